// The host's choice of a house player for each open seat.

import { badges } from "../board/shapes.js";
import { select } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { fold } from "./panels.js";
import { capital, listed } from "./words.js";

export const STYLES = {
  "sisi-funmi": "easy-going",
  "bros-emeka": "the hunter",
  "aunty-ngozi": "careful",
  "baba-ludo": "the master",
};

export class HouseChoice {
  #wishes = new Map();
  #open = [];
  #free = [];
  #house;
  #rows = h("div.house-choice");
  node = fold("Choose the house players", this.#rows);

  constructor(house) {
    this.#house = house;
  }

  show(seats) {
    const open = seats.filter((seat) => seat.status === "open");
    if (JSON.stringify(open) === JSON.stringify(this.#open)) return;
    this.#open = open;
    this.#free = this.#house.filter(({ id }) => !seats.some((seat) => seat.player?.id === id));
    this.#draw();
  }

  /** The `house` of the start command, which goes by the order of the open seats. */
  get ids() {
    const wished = this.#open.map(({ color }) => this.#wishes.get(color));
    if (!wished.some(Boolean)) return [];
    const others = this.#free.map(({ id }) => id).filter((id) => !wished.includes(id));
    return wished.map((id) => id || others.shift());
  }

  /** A house player takes one seat, so choosing them again moves them. */
  #choose(color, id) {
    for (const [other, wish] of this.#wishes) if (wish === id) this.#wishes.delete(other);
    this.#wishes.set(color, id);
    for (const menu of this.#rows.querySelectorAll("select")) {
      menu.value = this.#wishes.get(menu.name) ?? "";
    }
  }

  #draw() {
    const named = this.#free.map(({ id, name }) => [
      id,
      [name, STYLES[id]].filter(Boolean).join(", "),
    ]);
    const row = ({ color, colors }) => {
      const choose = ({ target }) => this.#choose(color, target.value);
      const menu = select(color, [["", "Any of them"], ...named], this.#wishes.get(color), choose);
      menu.setAttribute("aria-label", `${capital(listed(colors))} seat`);
      menu.dataset.key = color;
      return h("div", badges(colors), menu);
    };
    refill(this.#rows, this.#open.map(row));
  }
}
