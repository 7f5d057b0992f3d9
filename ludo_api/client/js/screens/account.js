// #/account: the name, the recovery code, and moving an account onto or off this device.

import { account, forgetAccount, keepAccount } from "../net/account.js";
import { call, get, post } from "../net/api.js";
import { isolated } from "../game/words.js";
import { action, copyField, field, form, option } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { nameInput, rename } from "../ui/identity.js";
import { ask, setTitle, toast } from "../ui/notices.js";
import { go } from "../ui/routes.js";

export function accountScreen({ query, signal }) {
  setTitle("Account");
  const cards = account()
    ? [nameCard(signal), codeCard(), leaveCard()]
    : recoverCard(query.get("then"));
  return h("div.narrow.stack", cards);
}

function nameCard(signal) {
  const submit = async (data) => {
    await rename(data.get("name"));
    toast("Your name is changed.");
  };
  const name = nameInput(account().name);
  // As the default value, so that it does not replace what the player is typing.
  const follow = () => (name.querySelector("input").defaultValue = account()?.name ?? "");
  addEventListener("accountchange", follow, { signal });
  return h(
    "section.card",
    h("h1", "Your account"),
    form("form.stack", submit, name, h("div.actions", h("button", "Change my name"))),
  );
}

function codeCard() {
  const code = h("div.secret");
  const reveal = () => {
    refill(code, copyField("Recovery code", account().recovery_code));
    code.querySelector("input").focus();
  };
  code.append(h("button.primary", { onclick: reveal }, "Show my recovery code"));
  return h(
    "section.card",
    h("h2", "Take your games to another device"),
    h(
      "p",
      "There is no password. On the other device, open Account and enter your recovery code. " +
        "Write it down in case this one is lost, and show it to nobody.",
    ),
    code,
  );
}

function leaveCard() {
  const signOut = async () => {
    const consequence = "Only your recovery code can bring this account back. Have you kept it?";
    if (!(await ask("Sign out on this device?", consequence, "Sign out"))) return;
    const tokens = await get("me/tokens");
    await call("DELETE", `me/tokens/${tokens.items.find((token) => token.current).id}`);
    forget();
  };
  const erase = async () => {
    const consequence = "You resign every open game, and your name is erased from finished ones.";
    if (!(await ask("Delete your account for good?", consequence, "Delete it"))) return;
    await call("DELETE", "me");
    forget();
  };
  return h(
    "section.card",
    h("h2", "Leaving"),
    h("p", "Sign out to let somebody else play here, or to enter another recovery code."),
    h("div.actions", action("Sign out", signOut), action("Delete my account", erase)),
  );
}

function forget() {
  forgetAccount();
  go("#/");
}

/** `then` is the screen to go on to, such as the invitation that sent the player here. */
function recoverCard(then) {
  const onward = `#/${then ?? ""}`;
  const recover = async (data) => {
    const code = data.get("code").trim();
    const player = await post("recover", {
      recovery_code: code,
      revoke_others: data.has("revoke"),
    });
    keepAccount({ ...player, recovery_code: player.recovery_code ?? code });
    toast(`Welcome back, ${isolated(player.name)}.`);
    go(onward);
  };
  const input = { name: "code", required: true, autocomplete: "off", autocapitalize: "none" };
  return form(
    "form.card.stack",
    recover,
    h("h1", "Bring your games here"),
    h("p", "Your recovery code is under Account on the device where you have been playing."),
    field("Recovery code", h("input", { ...input, spellcheck: "false" })),
    h("div.list", option("checkbox", "revoke", "on", false, "Sign out my other devices")),
    h(
      "div.actions.filled",
      h("button.primary", "Bring my games"),
      h("a.button", { href: onward }, "I am new here"),
    ),
  );
}
