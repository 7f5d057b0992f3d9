// Links that let other people see a game.

import { mySeat } from "../net/account.js";
import { get } from "../net/api.js";

/** The code that a link to this game needs: none if it is public, or if it is not ours to give. */
export async function watchCodeOf(game, known) {
  if (game.visibility === "public") return null;
  if (known || !mySeat(game)) return known;
  return (await get(`games/${game.id}/invitations`)).watch_code;
}
