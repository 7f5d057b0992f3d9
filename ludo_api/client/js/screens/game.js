// #/game/ID: playing or watching. `?invite=` offers a seat, and `?watch=` opens a private game.

import { eventsAfter } from "../game/feed.js";
import { joinForm } from "../game/lobby.js";
import { Room } from "../game/room.js";
import { openingScene, sceneOf } from "../game/scene.js";
import { Problem, get } from "../net/api.js";
import { h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { go } from "../ui/routes.js";

const HISTORY_EVENTS = 60;

export async function gameScreen(context) {
  const { id, query, signal, answer } = context;
  // Whoever has just started a game sees it from the first throw.
  if (answer?.events?.some((event) => event.type === "game_started")) {
    return enter(new Room(context, answer, openingScene(answer), []), answer.events);
  }
  let game;
  try {
    game = await get(`games/${id}`, { watch_code: query.get("watch") }, signal);
  } catch (error) {
    if (error.status === 404 && query.has("invite")) return blindInvitation(context);
    throw error;
  }
  const after = Math.max(0, game.version - HISTORY_EVENTS);
  const recent = await eventsAfter(id, after, query.get("watch"), signal);
  const history = recent.filter((event) => event.seq <= game.version);
  return enter(new Room(context, game, sceneOf(game), history), []);
}

function enter(room, events) {
  room.run(events).catch((error) => {
    if (room.context.signal.aborted) return;
    if (!(error instanceof Problem)) throw error;
    // Opening it again either mends this or says what is wrong.
    go(location.hash);
  });
  return room.node;
}

/** An invite code gives a seat but no view, so without a watch code the table stays unseen. */
function blindInvitation({ id, query }) {
  setTitle("You are invited");
  return h(
    "section.card.narrow",
    h("h1", "You are invited to a game"),
    h("p", "Sit down to see the table."),
    joinForm(id, query.get("invite")),
  );
}
