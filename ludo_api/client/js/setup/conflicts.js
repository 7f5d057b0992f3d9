// What a choice of rules implies for the other rules, and for the seats.

// The server refuses each of these. Either of the two `cures` is enough, and causes no other.
const CONFLICTS = [
  {
    holds: (rules) => rules.must_use_both_dice && rules.dice_count !== 2,
    cures: { must_use_both_dice: false, dice_count: 2 },
  },
  {
    holds: (rules) => rules.lone_piece_plays_sum && rules.dice_count !== 2,
    cures: { lone_piece_plays_sum: false, dice_count: 2 },
  },
  {
    holds: (rules) => rules.play_for_places && rules.sides !== "solo",
    cures: { play_for_places: false, sides: "solo" },
  },
  {
    holds: (rules) => rules.play_for_places && rules.pieces_to_win !== 4,
    cures: { play_for_places: false, pieces_to_win: 4 },
  },
  {
    holds: (rules) => rules.pieces_out > rules.stack_limit,
    cures: { pieces_out: 1, stack_limit: 2 },
  },
];

/** The changes that make `rules` playable without touching `kept`, the option chosen last. */
export function givingWay(rules, kept) {
  const changes = {};
  for (const { holds, cures } of CONFLICTS) {
    if (!holds({ ...rules, ...changes })) continue;
    const id = Object.keys(cures).find((each) => each !== kept);
    changes[id] = cures[id];
  }
  return changes;
}

/** The numbers of seats that suit `rules`. Two players have no further place to play for. */
export function seatCounts(rules) {
  return (
    { two_houses: [2], teams: [4] }[rules.sides] ?? (rules.play_for_places ? [3, 4] : [2, 3, 4])
  );
}
