// A card with a list that keeps itself current, and that grows on request.

import { keepFresh } from "../net/polling.js";
import { h, redrawer } from "./dom.js";

const MORE_ROWS = 20;

export class ListCard {
  /** Loads the list again at once. Whoever feeds the card sets it. */
  refresh;
  #draw;

  /** `count` is how many rows to show at first, and `extra` stands beside "Show more". */
  constructor({ title, whenEmpty, count, row, note, extra }) {
    this.count = count;
    const [body, buttons] = [h("div", h("p.empty", "Loading…")), h("div.actions", extra)];
    const drawRows = redrawer(body, ({ items, failure }) =>
      items?.length ? h("ul.rows", items.map(row)) : h("p.empty", failure ?? whenEmpty),
    );
    const drawButtons = redrawer(buttons, (label) => [label && this.#button(label), extra]);
    this.#draw = ({ items, next, failure }) => {
      drawRows({ items, failure });
      drawButtons(failure ? "Try again" : next && "Show more");
    };
    this.node = h(
      "section.card",
      { "aria-label": title, tabindex: -1 },
      h("h2", title),
      body,
      buttons,
      note && h("p.aside", note),
    );
  }

  show = (page) => this.#draw(page);
  fail = (problem) => this.#draw({ failure: problem.message });

  /** Shows what `load(count, signal)` answers, `{ items, next }`, until `screenSignal` aborts. */
  follow(screenSignal, load) {
    const show = async (signal) => this.show(await load(this.count, signal));
    this.refresh = keepFresh(screenSignal, show, { fail: this.fail });
    return this;
  }

  #button(label) {
    const onclick = () => {
      if (label === "Show more") this.count += MORE_ROWS;
      this.refresh();
    };
    return h("button.small", { type: "button", "data-key": label, onclick }, label);
  }
}
