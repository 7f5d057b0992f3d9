// A row of the champions or of the leaderboard.

import { personButton } from "../game/people.js";
import { account } from "../net/account.js";
import { h } from "./dom.js";

/** `figures` stand after the name. */
export function rankRow({ player, rank }, ...figures) {
  return h(
    "li",
    h(rank === 1 ? "span.rank.first" : "span.rank", rank),
    h("bdi.grow", player.name),
    figures,
    player.id === account()?.id ? h("span.pill.you", "you") : personButton(player),
  );
}
