// Marks for moves not yet made: a glow on the piece, a dotted trail, and a ghost where it lands.

import { refill, s } from "../ui/dom.js";
import { layout, spot, trail, translate } from "./geometry.js";
import { numeral, outline, star } from "./shapes.js";

export class Hints {
  under = s("g.hints");
  over = s("g.hints");
  #board;

  constructor(board) {
    this.#board = board;
  }

  show(pieces, color, moves) {
    const spots = layout(this.#board, pieces).filter((at) => at.color === color);
    const hint = ({ piece }, ...marks) => s(`g.hint.${color}`, { "data-hint": piece }, marks);
    const glowAt = (move) => spots.find((at) => at.piece === move.piece);
    refill(this.under, moves.map((move) => hint(move, this.#trail(color, move), glow(glowAt(move)))));
    const landings = new Map([...moves].reverse().map((move) => [move.lands_on, move]));
    refill(this.over, [...landings.values()].map((move) => hint(move, this.#ghost(color, move))));
  }

  clear() {
    this.under.replaceChildren();
    this.over.replaceChildren();
  }

  /** Dims all but one piece's marks; `undefined` brings them back. */
  single(piece) {
    for (const node of [...this.under.children, ...this.over.children]) {
      node.classList.toggle("dim", piece !== undefined && Number(node.dataset.hint) !== piece);
    }
  }

  #trail(color, move) {
    const points = trail(this.#board, color, move).map(({ x, y }) => `${x},${y}`);
    return s("polyline.trail", { points: points.join(" ") });
  }

  #ghost(color, move) {
    const at = spot(this.#board, color, move.lands_on, move.piece);
    const marks = move.captures.length
      ? s("path.target", { d: star(12, 29, 22) })
      : [outline(color, "ghost"), numeral(move.piece)];
    return s("g.landing", { transform: translate(at) }, marks);
  }
}

function glow({ x, y, scale }) {
  return s("circle.glow", { cx: x, cy: y, r: 24 * scale + 2 });
}
