// The lists of the start screen: the inbox, my games, open tables and today's champions.

import { avatar } from "../board/portraits.js";
import { decline, sitDown } from "../game/joining.js";
import { clockWords, presetName } from "../game/panels.js";
import { sideOf } from "../game/sides.js";
import { isolated, listed, ordinal } from "../game/words.js";
import { account, mySeat } from "../net/account.js";
import { Problem, call, get } from "../net/api.js";
import { sleep } from "../net/connection.js";
import { action } from "../ui/controls.js";
import { h, redrawer } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { route } from "../ui/routes.js";
import { countdown, counted, day } from "../ui/time.js";

const ROWS = 6;
const REFRESH_MS = 20_000;
const NEEDS = {
  your_turn: "Your move",
  invited: "You are invited",
  away: "The house has your seat",
};

export function boards(context) {
  const signedIn = Boolean(account());
  return h(
    "div.boards",
    signedIn && [inbox(context), myGames(context)],
    publicTables(context),
    champions(context),
  );
}

function inbox({ presets, signal }) {
  const card = listCard("Inbox", "Nothing is waiting for you.", (item) => inboxRow(item, presets));
  let tag;
  keepFresh(card, signal, async () => {
    const headers = tag && { "If-None-Match": tag };
    const answer = await call("GET", "me/inbox", { headers, signal, wait: Boolean(tag) });
    tag = answer.tag ?? tag;
    if (answer.data) {
      card.show(answer.data.items);
      setTitle(answer.data.total > 0 && `${answer.data.total} waiting for you`);
    }
    return Boolean(tag);
  });
  return card.node;
}

function inboxRow({ kind, deadline, game }, presets) {
  const note = [
    h("b", NEEDS[kind] ?? kind),
    " · ",
    deadline ? countdown(deadline) : presetName(game, presets),
  ];
  if (kind !== "invited") return gameRow(game, presets, note, "Play", route(`game/${game.id}`));
  const row = gameRow(game, presets, note, null, route(`game/${game.id}`));
  const join = action("Join", () => sitDown(game.id), "button.small.primary");
  row.append(
    h(
      "span.pair",
      join,
      action("Decline", () => decline(game.id), "button.small"),
    ),
  );
  return row;
}

function myGames({ presets, signal }) {
  const row = (game) => {
    const note = [
      standing(game),
      presetName(game, presets),
      game.updated_at && day(game.updated_at),
    ];
    const [verb, screen] = game.result ? ["Replay", "replay"] : ["Open", "game"];
    return gameRow(
      game,
      presets,
      note.filter(Boolean).join(" · "),
      verb,
      route(`${screen}/${game.id}`),
    );
  };
  let limit = ROWS;
  const load = async () => {
    const items = [];
    let cursor = null;
    do {
      const page = await get("me/games", { limit: Math.min(limit, 200), cursor }, signal);
      items.push(...page.items);
      cursor = page.next;
    } while (cursor && items.length < limit);
    card.show(items);
    more.hidden = !cursor;
  };
  const more = action("Show more", () => load((limit *= 4)), "button.small");
  more.hidden = true;
  const card = listCard("Your games", "Your games will be kept here.", row, more);
  keepFresh(card, signal, load);
  return card.node;
}

function standing(game) {
  if (game.imported) return "From a record";
  const mine = mySeat(game);
  if (!game.result) {
    if (mine?.status === "finished") return "You are home, the rest play on";
    return { waiting: "Waiting for players", playing: "In play" }[game.status] ?? "Cancelled";
  }
  if (!game.result.winner) return "No winner";
  const place = mine?.status !== "resigned" && game.result.places[mine?.color];
  if (place === 1) return "You won";
  const forPlaces = game.seats.some((seat) => seat.status === "finished");
  return place && forPlaces ? `You came ${ordinal(place)}` : "You lost";
}

function publicTables({ presets, signal }) {
  const row = (game) => {
    const open = game.seats.filter((seat) => seat.status === "open").length;
    const state = open ? `${counted(open, "seat")} open` : "In play";
    const note = `${state} · ${presetName(game, presets)} · ${clockWords(game)}`;
    const verb = mySeat(game) ? "Open" : open ? "Join" : "Watch";
    return gameRow(game, presets, note, verb, route(`game/${game.id}`));
  };
  const setUp = h("a.button.small", { href: "#/new" }, "Set up a table");
  const card = listCard("Open tables", "No public table is open just now.", row, setUp);
  keepFresh(card, signal, async () => {
    const list = (status) => get("games", { status, limit: ROWS }, signal);
    const pages = await Promise.all(["waiting", "playing"].map(list));
    card.show(pages.flatMap((page) => page.items));
  });
  return card.node;
}

function champions({ signal }) {
  const row = ({ player, wins, rank }) =>
    h(
      "li",
      h(rank === 1 ? "span.rank.first" : "span.rank", rank),
      h("bdi.grow", player.name),
      h("small", counted(wins, "win")),
    );
  const card = listCard("Today’s champions", "Nobody yet. Beat another person to get here.", row);
  keepFresh(card, signal, async () => {
    card.show((await get("champions", { limit: 10 }, signal)).items);
  });
  return card.node;
}

/** Who is at a table. A list gives no rules, so teams are known by their unchanged preset. */
function company(game, presets) {
  const mine = mySeat(game);
  const others = game.seats.filter((seat) => seat.player && seat !== mine);
  const names = (seats) => listed(seats.map(({ player, color }) => isolated(player.name ?? color)));
  if (!others.length) return mine ? "Your table" : "An empty table";
  const rules = !game.modified && presets.find(({ id }) => id === game.preset)?.rules;
  const inTeams = rules?.sides === "teams" && game.seats.every((seat) => seat.player);
  const side = inTeams && sideOf(rules, (mine ?? others[0]).color);
  const on = (near) => names(others.filter(({ color }) => side.includes(color) === near));
  return (mine ? "With " : "") + (side ? `${on(true)} against ${on(false)}` : names(others));
}

function gameRow(game, presets, note, verb, href) {
  const others = game.seats.filter((seat) => seat.player && seat !== mySeat(game));
  const [face] = [...others, ...game.seats];
  return h(
    "li",
    h(
      "a.row-link",
      { href, "data-key": game.id },
      avatar(face.player, face.color),
      h("span.grow", h("strong", company(game, presets)), h("small", note)),
      verb && h("span.verb", verb),
    ),
  );
}

function listCard(title, whenEmpty, row, ...footer) {
  const body = h("div", h("p.empty", "Loading…"));
  const draw = redrawer(body, ({ items, failure }) =>
    items?.length ? h("ul.rows", items.map(row)) : h("p.empty", failure ?? whenEmpty),
  );
  return {
    node: h(
      "section.card",
      { "aria-label": title },
      h("h2", title),
      body,
      footer.length > 0 && h("div.actions", footer),
    ),
    show: (items) => draw({ items }),
    fail: (failure) => draw({ failure }),
  };
}

/** Calls `load` until the visitor leaves: again at once if it is a long poll and answers true. */
async function keepFresh(card, signal, load) {
  while (!signal.aborted) {
    try {
      if (await load()) continue;
    } catch (error) {
      if (error instanceof Problem) card.fail(error.message);
      else if (!signal.aborted) throw error;
    }
    do await sleep(REFRESH_MS, signal, [[document, "visibilitychange"]]);
    while (document.hidden && !signal.aborted);
  }
}
