// Telling somebody who came for a seat that there is none, and why they see the game all the same.

import { mySeat } from "../net/account.js";
import { h, redrawer } from "../ui/dom.js";

const TOO_LATE = {
  playing: "This table is full, and the game has begun without you. You can watch it.",
  finished: "This game was played without you, and is over.",
};

/** `show(game)` keeps it current, since the last seat may go while a guest types their name. */
export function latecomerNote({ query }) {
  const node = h("div.latecomer", { role: "status" });
  const setUp = h("a", { href: "#/new" }, "Set up your own table");
  const draw = redrawer(node, (words) => words && h("p.card", `${words} `, setUp, "."));
  let cameToSit = query.has("invite");
  const show = (game) => {
    cameToSit ||= game.status === "waiting" && !query.has("watch");
    draw((cameToSit && !mySeat(game) && TOO_LATE[game.status]) || null);
  };
  return { node, show };
}
