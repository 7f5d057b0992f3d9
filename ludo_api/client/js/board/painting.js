// The printed board: what never changes during a game.

import { s } from "../ui/dom.js";
import { CELL, baseCentre, centre, translate } from "./geometry.js";
import { star } from "./shapes.js";

// Each base is dyed in a motif of its own shape, after adire cloth.
const MOTIFS = {
  red: "M20 5a15 15 0 1 0 .01 0M20 12a8 8 0 1 0 .01 0M20 19a1 1 0 1 0 .01 0M0-3a3 3 0 1 0 .01 0M40-3a3 3 0 1 0 .01 0M0 37a3 3 0 1 0 .01 0M40 37a3 3 0 1 0 .01 0",
  green:
    "M0 17L10 3l10 14L30 3l10 14zM0 23l10 14 10-14 10 14 10-14M10 12v1M30 12v1M20 32v1M0 32v1M40 32v1",
  yellow:
    "M4 4h12v12H4zM24 24h12v12H24zM24 4h12M24 10h12M24 16h12M4 24v12M10 24v12M16 24v12M10 10h.1M30 30h.1",
  blue: "M20 0l20 20-20 20L0 20zM20 10l10 10-10 10-10-10zM20 19v2M0-5l5 5-5 5M40-5l-5 5 5 5M0 35l5 5M40 35l-5 5",
};

const SHIELD = "M0-13l11 4v8q0 10-11 15-11-5-11-15v-8z";

/** `safety` is the value of the option `safe_squares`. A star protects all, a shield one color. */
export function paintBoard(board, safety) {
  const shielded = safety === "own_start";
  const safeSquares = shielded ? [] : (board.safe_squares[safety] ?? []);
  const side = board.size * CELL;
  const colors = Object.entries(board.colors);
  const starts = colors.map(([, own]) => own.start_square);
  return s(
    "g",
    s("rect.paper", { width: side, height: side }),
    board.track.map((cell) => square(cell, "plain")),
    colors.map(([color, own]) => s(`g.${color}`, base(color, own), lane(board, own))),
    safeSquares.map((at) =>
      s(`path.safe${starts.includes(at) ? ".on-start" : ""}`, {
        d: star(5, 14, 6.2),
        transform: translate(centre(board.track[at])),
      }),
    ),
    colors.map(([color, { path, start_square: start }]) =>
      s(
        `g.${color}`,
        shielded
          ? shield(path[0])
          : !safeSquares.includes(start) && arrow(path[0], path[1], "on-color"),
      ),
    ),
    s("circle.hub", { cx: side / 2, cy: side / 2, r: 12 }),
    s("path.hub-star", { d: star(8, 9, 4), transform: translate({ x: side / 2, y: side / 2 }) }),
  );
}

function square([x, y], kind) {
  const inset = 1.25;
  const size = CELL - 2 * inset;
  const corner = { x: x * CELL + inset, y: y * CELL + inset };
  return s(`rect.square.${kind}`, { ...corner, width: size, height: size, rx: 5 });
}

function base(color, { base: area, base_places: places }) {
  const size = area.size * CELL - 4;
  const box = { x: area.x * CELL + 2, y: area.y * CELL + 2, width: size, height: size, rx: 12 };
  const tile = { id: `motif-${color}`, width: CELL, height: CELL, patternUnits: "userSpaceOnUse" };
  const middle = baseCentre(area);
  return [
    s("pattern", tile, s("path.motif", { d: MOTIFS[color] })),
    s("rect.yard", box),
    s("rect", { ...box, fill: `url(#motif-${color})` }),
    s("circle.ring", { cx: middle.x, cy: middle.y, r: 85 }),
    places.map(centre).map(({ x, y }) => s("circle.well", { cx: x, cy: y, r: 30 })),
  ];
}

/** A color's start square, the turn off the track, its home column and its home. */
function lane(board, { path }) {
  const onTrack = (cell) => board.track.some(([x, y]) => x === cell[0] && y === cell[1]);
  const turnOff = path.findLastIndex(onTrack);
  const column = path.slice(turnOff + 1, -1);
  return [
    [path[0], ...column].map((cell) => square(cell, "dyed")),
    column.map(centre).map(({ x, y }) => s("circle.stitch", { cx: x, cy: y, r: 3.5 })),
    arrow(path[turnOff], path[turnOff + 1], "on-paper"),
    s("path.home", { d: "M-17-54v108L37 0z", transform: facing(path.at(-2), path.at(-1), 1) }),
  ];
}

function shield(cell) {
  return s("path.shield", { d: SHIELD, transform: translate(centre(cell)) });
}

function arrow(from, to, kind) {
  return s(`path.arrow.${kind}`, { d: "M-9 0H9M2-7l7 7-7 7", transform: facing(from, to, 0) });
}

/** Puts the origin `steps` cells from `from` towards `to`, with x pointing that way. */
function facing(from, to, steps) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const origin = centre([from[0] + steps * dx, from[1] + steps * dy]);
  return `${translate(origin)} rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
}
