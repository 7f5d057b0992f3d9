// Sides, the colors that win together, and the seats that play them. A seat is named by a color.

export const SIDES = [
  ["red", "yellow"],
  ["green", "blue"],
];

/** The colors that win with `color`, itself included, in color order. */
export function sideOf(rules, color) {
  return rules.sides === "solo" ? [color] : SIDES.find((side) => side.includes(color));
}

/** The other color of the side, if there is one. */
export function partnerOf(rules, color) {
  return sideOf(rules, color).find((each) => each !== color);
}

/** The colors of the seat that holds `color`. The first of them names the seat. */
export function colorsOf(rules, color) {
  return rules.sides === "two_houses" ? sideOf(rules, color) : [color];
}

export function seatOf(rules, color) {
  return colorsOf(rules, color)[0];
}

/** How many pieces a side must bring home. */
export function goal(rules) {
  return rules.pieces_to_win * (rules.sides === "solo" ? 1 : 2);
}
