// Taking up or declining a seat, from the lobby, a link or the inbox.

import { account } from "../net/account.js";
import { call, post, randomWord } from "../net/api.js";
import { form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { nameIfNew, registerIfNew } from "../ui/identity.js";
import { go, rewrite, route } from "../ui/routes.js";

/** Takes a seat, and opens the game afresh as one of its players. */
export async function sitDown(id, inviteCode, color) {
  const body = { invite_code: inviteCode, color, entropy: randomWord() };
  const answer = await post(`games/${id}/join`, body);
  const address = route(`game/${id}`);
  // The codes have done their work, and should not stay in the history or be passed on by mistake.
  if ([address, route("join")].some((start) => location.hash.startsWith(start))) rewrite(address);
  go(address, answer);
}

export function joinForm(id, inviteCode, ...extras) {
  const submit = async (data) => {
    await registerIfNew(data);
    await sitDown(id, inviteCode, data.get("color") || null);
  };
  const wayIn = route("account", { then: location.hash.slice("#/".length) });
  const buttons = h(
    "div.stack.tight",
    h("button.primary.large", "Sit down"),
    !account() && h("a.more-ways", { href: wayIn }, "I already play on another device"),
  );
  return form("form.stack", submit, nameIfNew(), extras, buttons);
}

export function decline(id) {
  return call("DELETE", `games/${id}/invitations/${account().id}`);
}
