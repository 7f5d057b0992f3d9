// How far a record can be trusted. Dice that follow from a secret prove nothing of a file by
// themselves, since whoever edits the file can choose its moves, its names and the secret too.

const ORIGINS = {
  played: { verdict: "good" },
  copy: { verdict: "good", note: "This file matches the game that was played on this server." },
  opening: {
    verdict: "good",
    note: "This file matches the game played on this server, but stops before its end.",
  },
  edited: {
    verdict: "bad",
    title: "This is not the game that was played.",
    note: "The file differs from the game that this server has under its id.",
  },
  renamed: {
    verdict: "doubt",
    title: "The names do not match.",
    note: "The moves are as played here, but the file was edited or a player has a new name.",
  },
  unknown: {
    verdict: "unknown",
    note:
      "This record keeps to the rules. It was not compared with a game played on this server, " +
      "so nothing shows that it really happened.",
  },
};

/** `{ verdict, title, note }` for a stored game, or a file with the server's `comparison`. */
export function originOf({ game, record, comparison }) {
  if (!comparison) return game.imported ? ORIGINS.unknown : ORIGINS.played;
  if (comparison.matches === false) return ORIGINS.edited;
  if (comparison.namesMatch === false) return ORIGINS.renamed;
  if (!comparison.matches || comparison.imported) return ORIGINS.unknown;
  return tellsTheEnd(record.events) ? ORIGINS.copy : ORIGINS.opening;
}

export function tellsTheEnd(events) {
  return ["game_finished", "game_cancelled"].includes(events.at(-1).type);
}
