// Choosing among the server's legal moves: by the board, by buttons or by keys.

import { CELL, layout, spot } from "../board/geometry.js";
import { badge } from "../board/shapes.js";
import { h, refill } from "../ui/dom.js";
import { offer } from "./words.js";

// On a phone a square is narrower than a finger, so a tap goes to the nearest thing in reach.
const REACH = 1.3 * CELL;

export class Chooser {
  node = h("div.moves", { role: "group", "aria-label": "Your moves" });
  #game = null;
  #die = null;

  constructor(stage, choose) {
    this.stage = stage;
    this.choose = choose;
    stage.picture.addEventListener("click", (event) => this.#tap(stage.pointOf(event)));
  }

  /** Offers the moves of `game.turn`. The chosen die stays chosen while the throw is the same. */
  open(game) {
    const same = String(this.#game?.turn.dice) === String(game.turn.dice);
    this.#game = game;
    this.#pick(same && this.#playable.includes(this.#die) ? this.#die : this.#playable.at(-1));
  }

  close() {
    this.#game = null;
    this.stage.picture.classList.remove("choosing");
    refill(this.node);
  }

  /** Answers whether the key meant something. */
  press(key) {
    if (!this.#game) return false;
    const move = this.#moves.find(({ piece }) => String(piece + 1) === key);
    if (move) this.choose(move);
    else if (key === "d") this.#pick(this.#playable.find((die) => die !== this.#die) ?? this.#die);
    return Boolean(move) || key === "d";
  }

  get tip() {
    return this.#playable.length > 1
      ? "Pick a die, then a glowing piece."
      : "Pick a glowing piece.";
  }

  get #playable() {
    return [...new Set(this.#game.turn.legal_moves.map((move) => move.die))];
  }

  get #moves() {
    return this.#game.turn.legal_moves.filter((move) => move.die === this.#die);
  }

  #pick(die) {
    const { turn, pieces } = this.#game;
    this.#die = die;
    const choice = { chosen: die, playable: this.#playable, pick: (face) => this.#pick(face) };
    this.stage.dice.show(turn, choice);
    this.stage.hints.show(pieces, turn.color, this.#moves);
    this.stage.picture.classList.add("choosing");
    // Pieces that stand together make the same move, so one button does for them.
    const distinct = this.#moves.filter(
      (move, at, moves) => moves.findIndex((other) => other.from === move.from) === at,
    );
    refill(
      this.node,
      distinct.map((move) => this.#button(move, turn.color)),
    );
  }

  #button(move, color) {
    const { label, detail } = offer(move, color, this.stage.cast);
    const single = () => this.stage.hints.single(move.piece);
    const all = () => this.stage.hints.single();
    const attributes = {
      "data-key": `piece-${move.piece}`,
      onclick: () => this.choose(move),
      onpointermove: single,
      onpointerleave: all,
      onkeyup: single,
      onblur: all,
    };
    const selector = move.captures.length ? "button.move.capture" : "button.move";
    const words = [h("span.unseen", `Piece ${move.piece + 1}: `), label, h("span.unseen", detail)];
    return h(selector, attributes, badge(color, move.piece), words);
  }

  #tap(point) {
    if (!this.#game) return;
    const { turn, pieces } = this.#game;
    const { board } = this.stage;
    const moveOf = (piece) => this.#moves.find((move) => move.piece === piece);
    const own = layout(board, pieces).filter((at) => at.color === turn.color);
    const landings = this.#moves.map(({ piece, lands_on: landsOn }) => ({
      piece,
      ...spot(board, turn.color, landsOn, piece),
    }));
    // In this order, since of two things on one square the earlier wins.
    const targets = [...own.filter((at) => moveOf(at.piece)), ...landings, ...own];
    const distance = ({ x, y }) => Math.hypot(x - point.x, y - point.y);
    const nearest = targets.reduce((best, at) => (distance(at) < distance(best) ? at : best));
    if (distance(nearest) > REACH) return;
    const byOtherDie = turn.legal_moves.find((move) => move.piece === nearest.piece);
    if (moveOf(nearest.piece)) this.choose(moveOf(nearest.piece));
    else if (byOtherDie) this.#pick(byOtherDie.die);
  }
}
