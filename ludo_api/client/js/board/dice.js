// The throw in hand.

import { h, refill, s } from "../ui/dom.js";

// Places on a three by three grid, by face.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const TUMBLE_MS = 260;

export class Dice {
  node = h("div.dice", { role: "group", "aria-label": "Dice" });

  /** With `choice` (`{ chosen, playable, pick }`), the dice that can be played are buttons. */
  show({ color, faces, dice }, choice) {
    const left = [...dice];
    // From the right, so that of a double it is the first that shows as played.
    const unplayed = [...faces]
      .reverse()
      .map((face) => take(left, face))
      .reverse();
    const chosenAt = faces.findIndex((face, at) => unplayed[at] && face === choice?.chosen);
    this.node.className = `dice ${color ?? ""}`;
    refill(
      this.node,
      faces.map((face, at) => {
        if (unplayed[at] && choice?.playable.includes(face)) {
          return dieButton(face, at, at === chosenAt, choice.pick);
        }
        const label = `Die: ${face}${unplayed[at] ? "" : ", spent"}`;
        const selector = unplayed[at] ? "span.die" : "span.die.spent";
        return h(selector, { role: "img", "aria-label": label }, pips(face));
      }),
    );
  }

  tumble(tempo) {
    const spins = [...this.node.children].map((die, at) => {
      const from = `translate(-14px, -12px) rotate(${at ? 230 : -200}deg) scale(.5)`;
      return tempo.animate(die, { transform: [from, "none"] }, TUMBLE_MS, "ease-out");
    });
    return Promise.all(spins);
  }
}

function take(dice, face) {
  return dice.includes(face) && Boolean(dice.splice(dice.indexOf(face), 1));
}

function dieButton(face, at, chosen, pick) {
  const attributes = {
    "aria-label": `Play the ${face}`,
    "aria-pressed": String(chosen),
    "data-key": `die-${at}`,
    onclick: () => pick(face),
  };
  return h("button.die", attributes, pips(face));
}

function pips(face) {
  const dots = PIPS[face].map((at) =>
    s("circle", { cx: 12 * (at % 3), cy: 12 * Math.floor(at / 3), r: face === 1 ? 6 : 4.4 }),
  );
  return s("svg", { viewBox: "-12 -12 48 48", "aria-hidden": "true" }, dots);
}
