// The shell: shows the screen that the address names, and the state of the connection.

import { account } from "./net/account.js";
import { Problem } from "./net/api.js";
import { catalog } from "./net/catalog.js";
import { connection, trouble } from "./net/connection.js";
import { accountScreen } from "./screens/account.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { openScreen } from "./screens/open.js";
import { replayScreen } from "./screens/replay.js";
import { setupScreen } from "./screens/setup.js";
import { h } from "./ui/dom.js";
import { setTitle, toast } from "./ui/notices.js";
import { takeRoute } from "./ui/routes.js";
import { tickCountdowns } from "./ui/time.js";

const SCREENS = new Map([
  ["", homeScreen],
  ["new", setupScreen],
  ["open", openScreen],
  ["account", accountScreen],
  ["game", gameScreen],
  ["replay", replayScreen],
]);
const TROUBLES = {
  lost: "No connection. Trying again…",
  busy: "The server is busy. Trying again…",
};
const NOT_HERE = "The link may be cut short, or the game is private and needs its invitation.";

const main = document.getElementById("screen");
let visit;

async function showScreen(event) {
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  main.replaceChildren(h("p.loading", "Loading…"));
  const content = await build(takeRoute(), signal).catch((error) => {
    if (error instanceof Problem) return failure(error);
    if (!signal.aborted) throw error;
  });
  if (signal.aborted) return;
  main.replaceChildren(content);
  if (!event) return;
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
}

async function build(route, signal) {
  const screen = SCREENS.get(route.screen);
  const needsId = screen === gameScreen || screen === replayScreen;
  if (!screen || (needsId && !/^[\w-]+$/.test(route.id ?? ""))) throw new Problem(404);
  const known = await catalog();
  signal.throwIfAborted();
  return screen({ ...route, ...known, signal });
}

function failure(problem) {
  const missing = problem.status === 404;
  const title = missing ? "Nothing to see here" : "That did not work";
  setTitle(title);
  return h(
    "section.card.narrow",
    h("h1", title),
    h("p", missing ? NOT_HERE : problem.message),
    h(
      "div.actions",
      h("a.button.primary", { href: "#/" }, "Go to the start"),
      !missing && h("button", { onclick: showScreen }, "Try again"),
    ),
  );
}

function showAccount() {
  const name = account()?.name;
  const label = name ? [h("span.unseen", "Account: "), h("bdi", name)] : ["Account"];
  document.getElementById("account-link").replaceChildren(...label);
}

function showConnection() {
  const node = document.getElementById("connection");
  const text = TROUBLES[trouble()] ?? "";
  if (node.textContent !== text) node.textContent = text;
}

addEventListener("hashchange", showScreen);
addEventListener("accountchange", showAccount);
addEventListener("storage", showAccount);
addEventListener("signedout", (event) => {
  toast("This device was signed out. Your recovery code brings the account back.");
  showScreen(event);
});
connection.addEventListener("change", showConnection);
setInterval(tickCountdowns, 500);
showAccount();
showScreen();
