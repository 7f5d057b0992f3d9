// The card under the player's thumb: the dice, what just happened, and what to do now.

import { h, redrawer } from "../ui/dom.js";

export class Tray {
  constructor(stage, chooser, seat, skip) {
    this.chooser = chooser;
    this.prompt = h("h2.prompt");
    this.onlooker = h("p.onlooker");
    const [skipping, comeback] = [h("div"), h("div.comeback")];
    // Well away from the moves, since it gives way to them just as a finger comes down on it.
    const skipButton = h("button.small", { onclick: skip }, "Skip");
    this.drawSkip = redrawer(skipping, (running) => running && skipButton);
    this.drawComeback = redrawer(comeback, (away) => away && seat.returnButton());
    const words = h("div", h("div.prompt-row", this.prompt, skipping), stage.line, chooser.tip);
    this.hand = h("div.hand", chooser.node, comeback);
    this.node = h(
      "section.card.tray",
      { tabindex: -1, "aria-label": "The turn" },
      h("div.throw", stage.dice.node, words),
      this.hand,
      this.onlooker,
    );
  }

  /**
   * `phase` is `choosing`, `sending`, `running` or `waiting`; `status` is the viewer's seat's.
   * `note` tells a player whose part is over why they only watch.
   */
  show(phase, prompt, status, note) {
    this.node.dataset.phase = phase;
    this.prompt.textContent = prompt;
    this.onlooker.textContent = note;
    this.hand.hidden = !status;
    this.drawSkip(phase === "running");
    this.drawComeback(status === "away");
    // The focus waits on the card between turns, so that a keyboard never has to find it again.
    if (phase === "choosing" && document.activeElement === this.node) {
      this.chooser.node.firstElementChild.focus({ preventScroll: true });
    }
  }
}
