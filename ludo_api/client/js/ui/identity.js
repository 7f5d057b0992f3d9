// Asking a newcomer's name inside whatever form they first use.

import { account, keepAccount } from "../net/account.js";
import { post } from "../net/api.js";
import { field } from "./controls.js";
import { h } from "./dom.js";

// Kept from form to form, so that nobody types it twice.
let typed = "";

export function nameInput(value) {
  const attributes = { name: "name", value, required: true, autocomplete: "nickname", dir: "auto" };
  return field(
    "Your name",
    h("input", { ...attributes, oninput: (event) => (typed = event.target.value) }),
  );
}

export function nameIfNew() {
  return !account() && nameInput(typed);
}

export async function registerIfNew(data) {
  if (!account()) keepAccount(await post("players", { name: data.get("name") }));
}
