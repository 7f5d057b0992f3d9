// Every option, folded away. A choice that conflicts with another changes that one, and says so.

import { fold, meaning, sameValue } from "../game/panels.js";
import { group, option } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { speak } from "../ui/notices.js";
import { counted } from "../ui/time.js";
import { givingWay } from "./conflicts.js";

export class HouseRules {
  /** The value of every option. They are always playable together. */
  rules = {};
  #usual = {};
  #options;
  #groups = h("div.house-rules", { onchange: ({ target }) => this.#choose(target) });
  #count = h("span.pill");
  #note = h("p.knock-on");
  node = fold(["House rules ", this.#count], this.#groups);

  constructor(options) {
    this.#options = options;
  }

  /** Starts again from the `usual` rules of a way to play, with `changes` made to them. */
  reset(usual, changes) {
    const wished = { ...usual, ...changes };
    this.#usual = usual;
    this.rules = { ...wished, ...givingWay(wished) };
    refill(this.#groups, this.#options.map(ruleGroup));
    this.#show();
  }

  /** The options that differ from `rules`, with their values here. */
  changesFrom(rules) {
    const differs = ([id, value]) => !sameValue(value, rules[id]);
    return Object.fromEntries(Object.entries(this.rules).filter(differs));
  }

  #choose(input) {
    const wished = { ...this.rules, [input.name]: JSON.parse(input.value) };
    const changes = givingWay(wished, input.name);
    this.rules = { ...wished, ...changes };
    this.#show();
    const words = this.#options
      .filter(({ id }) => id in changes)
      .map((each) => `“${each.name}” changed to fit: ${meaning(each, this.rules)}`);
    this.#note.textContent = words.join(" ");
    input.closest("fieldset").append(this.#note);
    if (words.length) speak(this.#note.textContent);
  }

  #show() {
    for (const input of this.#groups.querySelectorAll("input")) {
      input.checked = sameValue(JSON.parse(input.value), this.rules[input.name]);
    }
    const count = Object.keys(this.changesFrom(this.#usual)).length;
    this.#count.textContent = count ? counted(count, "change") : "";
  }
}

function ruleGroup({ id, name, values }) {
  const choices = values.map(({ value, description }) =>
    option("radio", id, JSON.stringify(value), false, description),
  );
  return group("div.list", name, choices);
}
