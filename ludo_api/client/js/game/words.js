// Events, moves and positions in plain words.

import { BASE, homeProgress } from "../board/geometry.js";
import { counted } from "../ui/time.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LIST = new Intl.ListFormat("en-GB");

/** Who is who at a table. The player of the color `mine`, if any, is called "you". */
export class Cast {
  constructor(game, { board, house }, mine) {
    this.seats = game.seats;
    this.board = board;
    this.house = house;
    this.mine = mine;
  }

  player(color) {
    return this.seats.find((seat) => seat.color === color)?.player;
  }

  housePlayer(id) {
    return { id, name: "The house", house: true, ...this.house.find((each) => each.id === id) };
  }

  name(color) {
    const name = this.player(color)?.name;
    if (!name) return capital(color);
    const shared = this.seats.filter((seat) => seat.player?.name === name).length > 1;
    return isolated(name) + (shared ? ` (${color})` : "");
  }

  who(color) {
    return color === this.mine ? "You" : this.name(color);
  }

  /** In the middle of a sentence, or with `opening` at its start. */
  whose(color, opening) {
    if (color !== this.mine) return `${this.name(color)}’s`;
    return opening ? "Your" : "your";
  }
}

export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listed(items) {
  return LIST.format(items.map(String));
}

/** Keeps a name in Arabic or Hebrew from reordering the sentence round it. */
export function isolated(name) {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export function isTold(event) {
  return Object.hasOwn(SENTENCES, event.type);
}

export function tell(story, cast) {
  return story.map((event, at) => SENTENCES[event.type](event, cast, at === 0)).join(" ");
}

const SENTENCES = {
  game_started: ({ first, opening_throws: throws }, cast) =>
    `${cast.who(first)} ${throws.length ? "threw highest" : "won the draw"} for the first throw.`,
  dice_thrown: ({ color, faces }, cast) => `${cast.who(color)} threw ${listed(faces)}.`,
  dice_wasted: ({ dice, reason }) =>
    reason === "third_six"
      ? "A third six in a row is not played."
      : `No piece could play ${dice.length > 1 ? "them" : `the ${dice[0]}`}.`,
  piece_moved: (event, cast, opening) => {
    const piece = opening ? `${cast.whose(event.color, true)} piece` : "Piece";
    const forced = event.by === "auto" ? " (forced)" : "";
    return `${piece} ${event.piece + 1} ${deeds(event, cast)}${forced}.`;
  },
  player_away: ({ color, reason, covered_by: cover }, cast) =>
    `${cast.who(color)} ${reason === "timeout" ? "ran out of time" : "stepped away"}, ` +
    `so ${cast.housePlayer(cover).name} is keeping the seat.`,
  player_returned: ({ color }, cast) => `${cast.who(color)} came back.`,
  player_resigned: ({ color }, cast) => `${cast.who(color)} resigned.`,
  game_finished: (result, cast) => `${headline(result, cast)}. ${howItEnded(result)}`,
};

function deeds(move, cast) {
  const home = homeProgress(cast.board, move.color);
  const done = [move.from === BASE ? "came out" : `moved ${move.die}`];
  if (move.captures.length) done.push(`captured ${victims(move, cast)}`);
  if (move.to === home) done.push(move.lands_on === home ? "reached home" : "went straight home");
  return listed(done);
}

function victims({ captures }, cast) {
  const colors = [...new Set(captures.map(({ color }) => color))];
  return listed(
    colors.map((color) => {
      const numbers = captures.filter((lost) => lost.color === color).map((lost) => lost.piece + 1);
      return `${cast.whose(color)} piece${numbers.length > 1 ? "s" : ""} ${listed(numbers)}`;
    }),
  );
}

export function headline({ winner }, cast) {
  return winner ? `${cast.who(winner)} won` : "Nobody won";
}

export function howItEnded({ reason }) {
  const reasons = {
    all_home: "All four pieces are home.",
    last_standing: "Everybody else resigned.",
    abandoned: "The game was abandoned.",
    unfinished: "The record stops before the end.",
  };
  return reasons[reason] ?? "";
}

/** A move on offer: `label` fits a small button, and `detail` completes it for the ear. */
export function offer(move, color, cast) {
  const home = homeProgress(cast.board, color);
  if (move.captures.length) {
    const then = move.to === home ? " and go straight home" : "";
    return { label: "Capture", detail: ` ${victims(move, cast)} with the ${move.die}${then}` };
  }
  if (move.to === home) return { label: "Go home", detail: ` with the ${move.die}` };
  if (move.from === BASE) return { label: "Come out", detail: ` with the ${move.die}` };
  return { label: `Move ${move.die}`, detail: ` to ${place(move.to, color, cast.board)}` };
}

/** Track squares go by one numbering for all colors, so that a listener can judge distances. */
export function place(progress, color, board) {
  const left = homeProgress(board, color) - progress;
  if (progress === BASE) return "base";
  if (left === 0) return "home";
  const [x, y] = board.colors[color].path[progress];
  const square = board.track.findIndex((cell) => cell[0] === x && cell[1] === y);
  const where = square < 0 ? "the home column" : `square ${square + 1}`;
  return `${where}, ${counted(left, "step")} from home`;
}
