// The card under the player's thumb: the dice, what just happened, and what to do now.

import { h, redrawer } from "../ui/dom.js";

export class Tray {
  constructor(stage, chooser, seat, skip) {
    this.prompt = h("h2.prompt");
    const extra = h("div.tray-actions");
    this.drawExtra = redrawer(extra, ({ running, away }) => [
      away && seat.returnButton(),
      running && h("button", { "data-key": "skip", onclick: skip }, "Skip ahead"),
    ]);
    this.chooser = chooser;
    this.node = h(
      "section.card.tray",
      { tabindex: -1, "aria-label": "The turn" },
      h("div.throw", stage.dice.node, h("div", this.prompt, stage.line)),
      h("div.hand", chooser.node, extra),
    );
  }

  /** `phase` is `choosing`, `sending`, `running` or `waiting`. */
  show(phase, prompt, away) {
    this.node.dataset.phase = phase;
    this.prompt.textContent = prompt;
    this.drawExtra({ running: phase === "running", away });
    // The focus waits on the card between turns, so that a keyboard never has to find it again.
    if (phase === "choosing" && document.activeElement === this.node) {
      this.chooser.node.firstElementChild.focus({ preventScroll: true });
    }
  }
}
