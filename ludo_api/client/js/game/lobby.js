// Before the first throw: sitting down, inviting, starting and leaving.

import { avatar } from "../board/portraits.js";
import { badges } from "../board/shapes.js";
import { account, mySeat } from "../net/account.js";
import { get, post } from "../net/api.js";
import { action, attempt, copyField, group, option } from "../ui/controls.js";
import { h, redrawer, refill } from "../ui/dom.js";
import { ask, toast } from "../ui/notices.js";
import { fullLink, go, route } from "../ui/routes.js";
import { counted } from "../ui/time.js";
import { joinForm } from "./joining.js";
import { clockWords, presetName } from "./panels.js";
import { SIDES, partnerOf } from "./sides.js";
import { capital, isolated, listed } from "./words.js";

const SUGGESTED_PLAYERS = 5;

/** The card of a waiting game. `show(game)` keeps it current. */
export function lobby(feed, context) {
  const seated = Boolean(mySeat(feed.game));
  const [seats, controls] = [h("div"), h("div.actions.filled")];
  const drawSeats = redrawer(seats, seatList);
  const drawControls = redrawer(controls, (count) => seated && tableControls(feed, count));
  const colors = h("div");
  const drawColors = redrawer(colors, colorChoice);
  const node = h(
    "section.card.lobby",
    h("h2", seated ? "Waiting for players" : "A seat is open"),
    h("p.aside", `${presetName(feed.game, context.presets)} · ${clockWords(feed.game)}`),
    seats,
    seated ? [invitations(feed.game), controls] : guestControls(feed.game, context, colors),
  );
  const show = (game) => {
    const open = game.seats.filter((seat) => seat.status === "open");
    drawSeats({ seats: game.seats, host_id: game.host_id, rules: game.rules });
    drawControls(game.seats.length - open.length);
    drawColors(open.map((seat) => seat.colors));
  };
  return { node, show };
}

/** Teams sit in two lists, so that a guest sees whose partner each open seat is. */
function seatList(game) {
  const rows = (seats) =>
    h(
      "ul.rows",
      seats.map((seat) => seatRow(seat, game)),
    );
  if (game.rules.sides !== "teams") return rows(game.seats);
  return SIDES.map((side) =>
    h(
      "div.team",
      h("h3", `Team ${listed(side)}`),
      rows(game.seats.filter(({ color }) => side.includes(color))),
    ),
  );
}

function seatRow({ color, colors, player }, game) {
  const mine = mySeat(game)?.color;
  const roles = [
    listed(colors),
    player && player.id === game.host_id && "host",
    color === mine && "you",
    mine && partnerOf(game.rules, mine) === color && "your partner",
  ];
  return h(
    player ? "li" : "li.vacant",
    badges(colors),
    h("span.grow", player ? h("bdi", player.name) : "Open seat"),
    h("small", roles.filter(Boolean).join(" · ")),
  );
}

/** `open` has the colors of each open seat. */
function colorChoice(open) {
  if (open.length < 2) return [];
  const choices = open.map((colors, at) =>
    option("radio", "color", colors[0], at === 0, badges(colors), capital(listed(colors))),
  );
  return group("div.chips", "Your color", choices);
}

function guestControls(game, { query }, colors) {
  const inviteCode = query.get("invite");
  const onlyWatching = game.visibility === "private" && !inviteCode && query.has("watch");
  if (onlyWatching) return h("p", "You are watching. The game appears here when it starts.");
  return joinForm(game.id, inviteCode, colors);
}

function tableControls(feed, seatedCount) {
  const hosting = feed.game.host_id === account()?.id;
  const leave = async () => {
    const consequence = "The game is cancelled for everybody at it.";
    if (hosting && !(await ask("Close this table?", consequence, "Close the table"))) return;
    await post(`games/${feed.game.id}/leave`);
    go("#/");
  };
  if (!hosting) {
    const starter = feed.game.host_id ? "the host" : "the app that opened it";
    const note = h("p.aside", `Play starts when the table is full, or when ${starter} says so.`);
    return [note, action("Leave the table", leave)];
  }
  const mayDropSeats = seatedCount > 1 && feed.game.rules.sides === "solo";
  const startAsIs = () => feed.command("start", { fill: false });
  return [
    action("Let the house fill in, and start", () => feed.command("start"), "button.indigo"),
    mayDropSeats && action(`Start with ${counted(seatedCount, "player")}`, startAsIs),
    action("Close the table", leave),
  ];
}

function invitations(game) {
  const node = h("div.stack");
  const load = async () => {
    const [codes, mine] = await Promise.all([get(`games/${game.id}/invitations`), get("me/games")]);
    const parameters = { invite: codes.invite_code, watch: codes.watch_code };
    const link = fullLink(route(`game/${game.id}`, parameters));
    const invited = codes.items.map(({ player }) => player);
    const others = acquaintances(game, invited, mine.items);
    const rows = others.map((player) => inviteRow(game, player, invited.includes(player)));
    refill(
      node,
      copyField("Send this link to your friends", link),
      rows.length > 0 && h("div", h("h3", "People you have played"), h("ul.rows", rows)),
    );
  };
  attempt(node, load, toast);
  return node;
}

/** Those invited already, then the latest opponents, leaving out whoever is at this table. */
function acquaintances(game, invited, games) {
  const met = games.flatMap(({ seats }) => seats.map((seat) => seat.player));
  const passed = new Set(game.seats.map((seat) => seat.player?.id));
  const people = [...invited, ...met].filter(
    (player) => player?.id && !player.house && !passed.has(player.id) && passed.add(player.id),
  );
  return people.slice(0, Math.max(SUGGESTED_PLAYERS, invited.length));
}

function inviteRow(game, player, invited) {
  const state = h("span");
  const showInvited = () => refill(state, h("span.pill", "invited"));
  const invite = async () => {
    await post(`games/${game.id}/invitations`, { player_id: player.id });
    showInvited();
    toast(`${isolated(player.name)} will find the invitation in their inbox.`);
  };
  if (invited) showInvited();
  else state.append(action("Invite", invite, "button.small"));
  return h("li", avatar(player), h("bdi.grow", player.name), state);
}
