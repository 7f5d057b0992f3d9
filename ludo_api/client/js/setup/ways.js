// The ways to play that one tap chooses: each preset, and Naija played on for places.

import { group, option } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const FOR_PLACES = {
  id: "places",
  name: "For places",
  description:
    "Naija rules for three or four. Whoever is home takes the next place, and the rest play on.",
};

/** `{ id, name, description, rules, preset }` of each way. Its rules may differ from its preset's. */
export function waysToPlay(presets) {
  const [naija] = presets;
  return [
    ...presets.map((preset) => ({ ...preset, preset })),
    { ...FOR_PLACES, preset: naija, rules: { ...naija.rules, play_for_places: true } },
  ];
}

export function wayGroup(ways, chosen) {
  const tiles = ways.map(({ id, name, rules }) =>
    option("radio", "way", id, id === chosen.id, h("strong", name), h("small", gist(rules))),
  );
  return group("div.chips.ways", "Way to play", tiles);
}

/** `wish` is chosen if it is among the `counts`. */
export function seatGroup(counts, wish) {
  const chosen = counts.includes(wish) ? wish : counts[0];
  const choices = counts.map((count) =>
    option(
      "radio",
      "seats",
      count,
      count === chosen,
      counts.length > 1 ? count : `Always ${count}`,
    ),
  );
  return group("div.chips", "Seats", choices);
}

/** What sets these rules apart, in the few words that fit a tile. */
function gist(rules) {
  if (rules.sides === "two_houses") return "Two colors each";
  if (rules.sides === "teams") return "Two against two";
  if (rules.play_for_places) return "First, second, third";
  if (rules.pieces_to_win === 1) return "First piece home wins";
  const marks = [
    rules.dice_count === 2 ? "Two dice" : "One die",
    rules.blocks && "blocks",
    rules.safe_squares === "starts_and_stars" && "stars",
  ];
  return marks.filter(Boolean).join(", ");
}
