// Marks for moves not yet made: a glow on the piece, a dotted trail, and a ghost where it lands.
// They lie under the pieces, so that none hides what stands on the board.

import { refill, s } from "../ui/dom.js";
import { CELL, layout, spot, trail, translate } from "./geometry.js";
import { numeral, outline, star } from "./shapes.js";

export class Hints {
  node = s("g.hints");
  #board;

  constructor(board) {
    this.#board = board;
  }

  show(pieces, color, moves) {
    const standing = layout(this.#board, pieces);
    const startOf = (move) => standing.find((at) => at.color === color && at.piece === move.piece);
    const layer = (some, draw) =>
      some.map((move) => s(`g.hint.${color}`, { "data-hint": move.piece }, draw(move)));
    // Pieces that stand together land together, and the first of them speaks for all.
    const landings = new Map([...moves].reverse().map((move) => [move.lands_on, move]));
    refill(
      this.node,
      layer(moves, (move) => this.#trail(color, move)),
      layer(moves, (move) => glow(startOf(move))),
      layer([...landings.values()], (move) => this.#landing(color, move, standing)),
    );
  }

  clear() {
    this.node.replaceChildren();
  }

  /** Dims all but one piece's marks; `undefined` brings them back. */
  single(piece) {
    for (const node of this.node.children) {
      node.classList.toggle("dim", piece !== undefined && Number(node.dataset.hint) !== piece);
    }
  }

  #trail(color, move) {
    const points = trail(this.#board, color, move).map(({ x, y }) => `${x},${y}`);
    return s("polyline.trail", { points: points.join(" ") });
  }

  #landing(color, move, standing) {
    const at = spot(this.#board, color, move.lands_on, move.piece);
    const taken = standing.some(({ x, y }) => Math.hypot(x - at.x, y - at.y) < 0.4 * CELL);
    let marks = [outline(color, "ghost"), numeral(move.piece)];
    if (move.captures.length) marks = s("path.target", { d: star(12, 33, 24) });
    else if (taken) marks = s("circle.ghost.shared", { r: 25 });
    return s("g.landing", { transform: translate(at) }, marks);
  }
}

function glow({ x, y, scale }) {
  return s("circle.glow", { cx: x, cy: y, r: 22 * scale + 1 });
}
