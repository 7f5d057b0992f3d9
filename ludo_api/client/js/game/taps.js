// What a tap on the board points at, and which taps and key presses were not meant at all.

import { CELL, layout, spot } from "../board/geometry.js";

// On a phone a square is narrower than a finger, so a tap goes to the nearest thing in reach.
const REACH = 1.3 * CELL;
// A tap that misses every square could mean anything that is no more than this further off.
const DOUBT = 0.3 * CELL;
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

/**
 * `{ pieces, landings }`: the pieces, nearest first, and the landings of `moves` that a tap at
 * `point` could mean. The pieces of colors outside `side` count only when they are hit squarely.
 */
export function underTap(point, board, position, moves, side) {
  const distance = ({ x, y }) => Math.hypot(point.x - x, point.y - y);
  const isHit = ({ x, y }) => Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) <= CELL / 2;
  const pieces = layout(board, position)
    .sort((one, other) => distance(one) - distance(other))
    .map(({ color, piece }) => ({ color, piece, from: position[color][piece] }))
    .map((piece) => ({ piece, ...spot(board, piece.color, piece.from, piece.piece) }))
    .filter((at) => side.includes(at.piece.color) || isHit(at));
  const landings = moves.map((move) => ({
    move,
    ...spot(board, move.color, move.lands_on, move.piece),
  }));
  const near = [...pieces, ...landings].filter((at) => distance(at) <= REACH);
  const limit = Math.min(...near.map(distance)) + (near.some(isHit) ? 0 : DOUBT);
  const meant = near.filter((at) => distance(at) <= limit);
  return {
    pieces: meant.flatMap((at) => at.piece ?? []),
    landings: meant.flatMap((at) => at.move ?? []),
  };
}

/**
 * Drops the second half of a double tap, and the repeats of a held Enter or space bar, inside
 * `nodes`. Each would act on whatever the first press had just put in its way.
 */
export class RepeatGuard {
  #last = null;
  #heldUntil = 0;

  constructor(...nodes) {
    for (const node of nodes) {
      node.addEventListener("click", (event) => this.#click(event), { capture: true });
      node.addEventListener("keydown", (event) => {
        if (event.repeat && ["Enter", " "].includes(event.key)) event.preventDefault();
      });
    }
  }

  /** Drops every press for a moment, when a button is about to vanish under a finger. */
  hold() {
    this.#heldUntil = performance.now() + DOUBLE_TAP_MS;
  }

  #click(event) {
    const last = this.#last;
    const again =
      last &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_PX;
    // A click by the keyboard has a `detail` of 0, and no place.
    const byPointer = event.detail > 0;
    if ((byPointer && again) || event.timeStamp < this.#heldUntil) event.stopPropagation();
    else this.#last = byPointer ? event : null;
  }
}
