// Asking a newcomer's name inside whatever form they first use.

import { account, keepAccount } from "../net/account.js";
import { post } from "../net/api.js";
import { field } from "./controls.js";
import { h } from "./dom.js";

export function nameInput(value) {
  const attributes = { name: "name", value, required: true, autocomplete: "nickname", dir: "auto" };
  return field("Your name", h("input", attributes));
}

export function nameIfNew() {
  return !account() && nameInput();
}

export async function registerIfNew(data) {
  if (!account()) keepAccount(await post("players", { name: data.get("name") }));
}
