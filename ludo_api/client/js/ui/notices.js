// Telling the user something: a toast, a line for screen readers, a question.

import { h } from "./dom.js";

const TOAST_MS = 6000;
const SPOKEN_LINES = 10;
let toastTimer;

export function toast(text) {
  const node = document.getElementById("toast");
  node.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => node.replaceChildren(), TOAST_MS);
}

export function speak(text) {
  const log = document.getElementById("spoken");
  log.append(h("p", text));
  if (log.childElementCount > SPOKEN_LINES) log.firstElementChild.remove();
}

export function setTitle(text) {
  document.title = text ? `${text} · Ludo` : "Ludo";
}

/** Opens a modal card, which is gone once it is closed. */
export function showDialog(title, ...content) {
  const heading = h("h2", { id: "question" }, title);
  const dialog = h("dialog.card", { "aria-labelledby": "question" }, heading, content);
  dialog.addEventListener("close", () => dialog.remove());
  // Inside the screen, so that leaving the screen withdraws it.
  document.getElementById("screen").append(dialog);
  dialog.showModal();
  return dialog;
}

/** Whether the user agrees to something that cannot be undone. */
export function ask(question, consequence, verb) {
  const dialog = showDialog(
    question,
    h("p", { id: "consequence" }, consequence),
    h(
      "div.actions",
      h("button", { autofocus: true, onclick: () => dialog.close() }, "Cancel"),
      h("button.danger", { onclick: () => dialog.close("yes") }, verb),
    ),
  );
  dialog.setAttribute("aria-describedby", "consequence");
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
