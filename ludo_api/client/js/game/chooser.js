// Choosing among the server's legal moves: by the board, by buttons or by keys.

import { CELL, layout, samePiece, spot } from "../board/geometry.js";
import { badge } from "../board/shapes.js";
import { h, refill } from "../ui/dom.js";
import { colorsOf, sideOf } from "./sides.js";
import { offer, pieceName } from "./words.js";

// On a phone a square is narrower than a finger, so a tap goes to the nearest thing in reach.
const REACH = 1.3 * CELL;

export class Chooser {
  node = h("div.moves", { role: "group", "aria-label": "Your moves" });
  tip = h("p.aside.tip");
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
    refill(this.tip);
  }

  /** Answers whether the key meant something. */
  press(key) {
    if (!this.#game) return false;
    const { rules } = this.#game;
    const keyOf = ({ color, piece }) => 4 * colorsOf(rules, color).indexOf(color) + piece + 1;
    const move = this.#moves.find((each) => String(keyOf(each)) === key);
    if (move) this.choose(move);
    else if (key === "d") this.#pick(this.#playable.find((die) => die !== this.#die) ?? this.#die);
    return Boolean(move) || key === "d";
  }

  get #advice() {
    const { cast } = this.stage;
    const [{ color }] = this.#game.turn.legal_moves;
    if (cast.role(color) === "partner") return `Yours are home. Move ${cast.whose(color)} pieces.`;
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
    this.#die = die;
    const choice = { chosen: die, playable: this.#playable, pick: (face) => this.#pick(face) };
    this.stage.dice.show(this.#game.turn, choice);
    this.stage.picture.classList.add("choosing");
    this.#offer(this.#moves, this.#advice);
  }

  #offer(moves, tip) {
    refill(this.tip, tip);
    this.stage.hints.show(this.#game.pieces, moves);
    // Pieces of one color that stand together make the same move, so one button does for them.
    const distinct = moves.filter(
      (move) =>
        move === moves.find(({ color, from }) => color === move.color && from === move.from),
    );
    refill(
      this.node,
      distinct.map((move) => this.#button(move)),
    );
  }

  #button(move) {
    const { cast, hints } = this.stage;
    const { label, detail } = offer(move, cast);
    const single = () => hints.single(move);
    const all = () => hints.single();
    const attributes = {
      "data-key": `${move.color}-${move.piece}`,
      onclick: () => this.choose(move),
      onpointermove: single,
      onpointerleave: all,
      onkeyup: single,
      onblur: all,
    };
    const selector = move.captures.length ? "button.move.capture" : "button.move";
    const name = pieceName(move, cast.mine, cast, true);
    const words = [h("span.unseen", `${name}: `), label, h("span.unseen", detail)];
    return h(selector, attributes, badge(move.color, move.piece), words);
  }

  #tap(point) {
    if (!this.#game) return;
    const { rules, turn, pieces } = this.#game;
    const { board } = this.stage;
    const moveOf = (at) => this.#moves.find((move) => samePiece(move, at));
    const target = ({ color, piece }, progress) => {
      const { x, y } = spot(board, color, progress, piece);
      return { color, piece, x, y, square: `${x},${y}` };
    };
    // A partner's pieces count too, so that a tap on one does not go to a neighbour of it.
    const own = layout(board, pieces)
      .filter((at) => sideOf(rules, turn.color).includes(at.color))
      .map((at) => ({ ...target(at, pieces[at.color][at.piece]), ...at }));
    const landings = this.#moves.map((move) => target(move, move.lands_on));
    // In this order, since of two things on one square the earlier wins.
    const live = [...own.filter(moveOf), ...landings];
    const nearest = nearestTo(point, [...live, ...own]);
    if (distance(point, nearest) > REACH) return;
    const here = (at) => at.square === nearest.square;
    const meant = live.filter(here);
    const touched = nearestTo(point, own.filter(here)) ?? nearest;
    const byOtherDie = turn.legal_moves.find((move) => samePiece(move, nearest));
    if (meant.some(({ color }) => color !== touched.color)) this.#ask(meant);
    else if (moveOf(nearest)) this.choose(moveOf(nearest));
    else if (byOtherDie) this.#pick(byOtherDie.die);
  }

  /** Where a tap could mean either color, only the moves that it could mean stay on offer. */
  #ask(meant) {
    const moves = this.#moves.filter((move) => meant.some((at) => samePiece(at, move)));
    this.#offer(moves, h("b", "Two colors meet there. Choose below."));
  }
}

function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** Of those equally near, the earliest. */
function nearestTo(point, targets) {
  return [...targets].sort((one, other) => distance(point, one) - distance(point, other))[0];
}
