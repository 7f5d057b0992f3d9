// What stands beside the board for looking up: the story so far, the rules, the position in words.

import { badge } from "../board/shapes.js";
import { h, redrawer } from "../ui/dom.js";
import { duration } from "../ui/time.js";
import { capital, place, tell } from "./words.js";

const LOG_LINES = 60;

/** The latest lines of a game, newest first. */
export class Log {
  node = h("ol.log", { tabindex: 0, "aria-label": "What happened, newest first" });
  #opening = null;

  /** A story that has grown replaces its shorter self. */
  write(story, cast) {
    const [first] = story;
    if (first === this.#opening) this.node.firstElementChild.remove();
    this.#opening = first;
    const color = first.color ?? first.first ?? first.winner;
    const selector = story.some((event) => event.captures?.length) ? "li.notable" : "li";
    this.node.prepend(h(selector, color && badge(color), h("span", tell(story, cast))));
    if (this.node.childElementCount > LOG_LINES) this.node.lastElementChild.remove();
  }
}

export function fold(summary, ...content) {
  return h("details.fold", h("summary", summary), content);
}

export function presetName(game, presets) {
  const name = presets.find(({ id }) => id === game.preset)?.name ?? capital(game.preset);
  return game.modified ? `${name}, with house rules` : name;
}

export function clockWords({ turn_seconds: seconds }) {
  return seconds ? `${duration(seconds)} a move` : "no clock";
}

export function sameValue(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Every option in the server's words. Those that differ from the preset come first, marked. */
export function rulesFold(game, { presets, options }) {
  const usual = presets.find(({ id }) => id === game.preset)?.rules ?? game.rules;
  const changed = ({ id }) => !sameValue(usual[id], game.rules[id]);
  const item = (option) => {
    const chosen = option.values.find(({ value }) => sameValue(value, game.rules[option.id]));
    const mark = changed(option) && [" ", h("span.pill", "house rule")];
    return h("li", h("strong", `${option.name}: `), chosen?.description, mark);
  };
  const ordered = [...options.filter(changed), ...options.filter((option) => !changed(option))];
  return fold("Rules at this table", h("ul.plain", ordered.map(item)));
}

/** The board for those who cannot see it. `show(scene, cast)` keeps it current. */
export function positionFold() {
  const list = h("ul.plain");
  const draw = redrawer(list, (sides) =>
    sides.map(([name, places]) => h("li", h("strong", `${name}. `), places)),
  );
  const note = h("p.aside", "Track squares are numbered clockwise from red’s start, which is 1.");
  const show = ({ pieces }, cast) =>
    draw(
      Object.entries(pieces).map(([color, places]) => [
        `${cast.name(color)}, ${color}`,
        places.map((at, piece) => `Piece ${piece + 1}: ${place(at, color, cast.board)}.`).join(" "),
      ]),
    );
  return { node: fold("Where the pieces are", list, note), show };
}
