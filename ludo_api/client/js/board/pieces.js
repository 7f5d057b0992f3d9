// The pieces on the board, at rest and on the move.

import { s } from "../ui/dom.js";
import { BASE, layout, spot, trail, transform } from "./geometry.js";
import { pieceFace, star } from "./shapes.js";

const STEP_MS = 85;
const ENTER_MS = 260;
const FLIGHT_MS = 480;

export class Pieces {
  node = s("g.pieces");
  #board;
  #nodes = new Map();

  constructor(board) {
    this.#board = board;
  }

  show(pieces) {
    const standing = new Set();
    for (const at of layout(this.#board, pieces)) {
      const node = this.#piece(at.color, at.piece);
      node.style.transform = transform(at);
      node.classList.toggle("small", at.scale < 0.9);
      node.dataset.progress = pieces[at.color][at.piece];
      standing.add(node);
    }
    for (const [key, node] of this.#nodes) {
      if (standing.has(node)) continue;
      node.remove();
      this.#nodes.delete(key);
    }
  }

  /** Walks the piece, sends its captures to base, then flies it on if it goes further. */
  async move(event, tempo) {
    const { color, piece, lands_on: landsOn, to } = event;
    const landing = spot(this.#board, color, landsOn, piece);
    await this.#walk(event, tempo);
    if (event.captures.length && !tempo.stopped) {
      const flights = event.captures.map((lost) => this.#fly(lost, landing, BASE, tempo));
      await Promise.all([this.#burst(landing, tempo), ...flights]);
    }
    if (to !== landsOn && !tempo.stopped) await this.#fly(event, landing, to, tempo);
  }

  #walk(event, tempo) {
    const spots = trail(this.#board, event.color, event);
    const hops = spots.flatMap((at, n) => (n ? [between(spots[n - 1], at, 1.25), at] : [at]));
    const ms = STEP_MS * (spots.length - 1) + (event.from === BASE ? ENTER_MS : STEP_MS);
    return this.#travel(event, hops, ms, tempo);
  }

  #fly(who, from, progress, tempo) {
    const to = spot(this.#board, who.color, progress, who.piece);
    return this.#travel(who, [from, between(from, to, 1.9), to], FLIGHT_MS, tempo, "ease-in-out");
  }

  #travel({ color, piece }, spots, ms, tempo, easing) {
    const node = this.#piece(color, piece);
    this.node.append(node);
    node.style.transform = transform(spots.at(-1));
    return tempo.animate(node, { transform: spots.map(transform) }, ms, easing);
  }

  async #burst(at, tempo) {
    const node = s("path.burst", { d: star(10, 22, 12) });
    const sizes = [0.6, 2.2].map((scale) => transform({ ...at, scale }));
    this.node.prepend(node);
    await tempo.animate(node, { transform: sizes, opacity: [1, 0] }, FLIGHT_MS, "ease-out");
    node.remove();
  }

  #piece(color, piece) {
    const key = `${color}-${piece}`;
    if (!this.#nodes.has(key)) {
      const node = s(`g.piece.${color}`, { "data-piece": key }, pieceFace(color, piece));
      this.#nodes.set(key, this.node.appendChild(node));
    }
    return this.#nodes.get(key);
  }
}

function between(from, to, lift) {
  const scale = (lift * (from.scale + to.scale)) / 2;
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 5, scale };
}
