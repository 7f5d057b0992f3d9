// A live game, from its lobby to its result: joins the feed, the stage and the controls.

import { Stage } from "../board/stage.js";
import { mySeat } from "../net/account.js";
import { attempt, copyField } from "../ui/controls.js";
import { h, redrawer, refill } from "../ui/dom.js";
import { setTitle, speak, toast } from "../ui/notices.js";
import { fullLink, route } from "../ui/routes.js";
import { timeLeft } from "../ui/time.js";
import { Chooser } from "./chooser.js";
import { Feed, hasEnded } from "./feed.js";
import { latecomerNote } from "./latecomer.js";
import { lobby } from "./lobby.js";
import { outcome } from "./outcome.js";
import { Log, clockWords, fold, positionFold, presetName, rulesFold, sidesLine } from "./panels.js";
import { peopleFold } from "./people.js";
import { Playback, paceField } from "./playback.js";
import { extend, sceneOf } from "./scene.js";
import { Seat } from "./seat.js";
import { watchCodeOf } from "./sharing.js";
import { colorsOf } from "./sides.js";
import { Tray } from "./tray.js";
import { Cast, listed, ordinal, tell } from "./words.js";

const SPOKEN_STORIES = 8;

export class Room {
  #log = new Log();
  #position = positionFold();
  #sides = sidesLine();
  #lobby = null;
  #sending = null;
  #unspoken = new Map();
  #spokenVersion = null;

  /** Opens on `scene`, with the events of `history` already in the log. */
  constructor(context, game, scene, history) {
    this.context = context;
    this.feed = new Feed(game, context.query.get("watch"), (events) => this.hear(events));
    this.seat = new Seat(this.feed);
    this.stage = new Stage(this.#cast());
    this.chooser = new Chooser(this.stage, (move) => this.#choose(move));
    this.tray = new Tray(this.stage, this.chooser, this.seat, () => this.playback.skip());
    let story = [];
    for (const event of history) {
      story = extend(story, event);
      if (story.length) this.#log.write(story, this.stage.cast);
    }
    this.playback = new Playback(
      this.stage,
      { ...scene, story },
      {
        told: (latest) => this.#told(latest),
        changed: () => this.#render(),
      },
    );
    this.latecomer = latecomerNote(context);
    this.people = peopleFold(this.feed.watchCode);
    this.node = this.#build();
    this.stage.show(this.playback.scene);
  }

  /** Acts out `events`, then follows the game until it ends or the visitor leaves. */
  async run(events) {
    const { signal } = this.context;
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
    signal.addEventListener("abort", () => this.playback.skip());
    const { unsent } = this.seat;
    if (unsent) this.#send(this.seat.deliver(unsent));
    this.hear(events);
    this.seat.keep(signal);
    await this.feed.follow(signal);
  }

  hear(events) {
    if (this.context.signal.aborted) return;
    this.stage.cast = this.#cast();
    this.seat.notice(events);
    for (const { type, color } of events) {
      if (type === "player_joined") {
        const { cast } = this.stage;
        speak(`${cast.who(color)} sat down as ${listed(colorsOf(cast.rules, color))}.`);
      }
      // The poll may tell of a move while the answer to it is still stuck on the way.
      if (type === "piece_moved") this.#sending = null;
    }
    this.playback.add(events);
  }

  #cast() {
    return new Cast(this.feed.game, this.context, mySeat(this.feed.game)?.color);
  }

  #build() {
    const { game } = this.feed;
    const [lead, controls] = [h("div.lead", { tabindex: -1 }), h("div.actions")];
    this.drawLead = redrawer(lead, (part) => this.#lead(part));
    this.drawControls = redrawer(controls, ({ status }) => [
      status === "present" && this.seat.awayButton(),
      status && this.seat.resignButton(),
    ]);
    const title = presetName(game, this.context.presets);
    const notes = h(
      "section.card.notes",
      h("div.heading", h("h1", title), h("small", clockWords(game))),
      this.#sides.node,
      this.#log.node,
      rulesFold(game, this.context),
      this.#position.node,
      this.#watchFold(),
      this.people.node,
      h("div.settings", paceField(), controls),
      h("p.aside.keys", keys(game.rules)),
    );
    return h("div.room", this.stage.node, h("div.side", this.latecomer.node, lead, notes));
  }

  #lead(part) {
    if (part === "lobby") return (this.#lobby = lobby(this.feed, this.context)).node;
    if (part === "tray") return this.tray.node;
    return outcome(this.feed.game, this.stage.cast, this.feed.watchCode, this.context.signal);
  }

  #watchFold() {
    const content = h("div");
    const node = fold("Let others watch", content);
    const load = async () => {
      const watch = await watchCodeOf(this.feed.game, this.feed.watchCode);
      const link = fullLink(route(`game/${this.feed.game.id}`, { watch }));
      const allowed = watch || this.feed.game.visibility === "public";
      const refusal = h("p", "Only the players can share a private game.");
      refill(content, allowed ? copyField("A link to watch, not to play", link) : refusal);
    };
    node.addEventListener("toggle", () => node.open && attempt(content, load, toast));
    return node;
  }

  #told(story) {
    this.#log.write(story, this.stage.cast);
    this.#unspoken.set(story[0], story);
  }

  #choose(move) {
    const { turn } = this.feed.game;
    this.#send(this.seat.move(move));
    this.playback.anticipate({ type: "piece_moved", seat: turn.color, by: "player", ...move });
  }

  async #send(delivery) {
    this.#sending = delivery;
    this.#render();
    const played = await delivery;
    if (this.#sending !== delivery) return;
    if (!played) this.playback.retract();
    this.#sending = null;
    this.#render();
  }

  #phase() {
    const { game, caughtUp } = this.feed;
    if (this.playback.running || !caughtUp) return "running";
    if (this.#sending && !hasEnded(game)) return "sending";
    return this.seat.status && game.turn?.color === this.stage.cast.mine ? "choosing" : "waiting";
  }

  #render() {
    if (this.context.signal.aborted) return;
    const { game } = this.feed;
    const phase = this.#phase();
    const atRest = phase === "choosing" || phase === "waiting";
    const ended = atRest && hasEnded(game);
    const part = game.status === "waiting" ? "lobby" : ended ? "outcome" : "tray";
    this.node.dataset.part = part;
    this.drawLead(part);
    this.latecomer.show(game);
    this.people.show(game);
    this.drawControls({ status: this.seat.status });
    if (part === "lobby") this.#lobby.show(game);
    if (atRest) this.#settle(game);
    if (phase === "choosing") this.chooser.open(game);
    else this.chooser.close();
    const prompt = part === "lobby" ? "Waiting for players" : this.#prompt(phase);
    this.tray.show(phase, prompt, this.seat.status, this.#onlookerNote());
    this.#sides.show(this.stage.cast);
    if (!atRest) return;
    setTitle(prompt);
    this.#announce(phase, prompt);
  }

  /** At rest the server's word replaces whatever the events were folded into. */
  #settle(game) {
    this.playback.scene = sceneOf(game, this.playback.scene);
    this.stage.show(this.playback.scene);
    this.#position.show(this.playback.scene, this.stage.cast);
    this.node.dataset.version = game.version;
  }

  #prompt(phase) {
    const { game } = this.feed;
    if (phase === "sending") return "Sending…";
    if (phase === "running") return "In play…";
    if (!game.turn) return "Game over";
    const people = game.seats.filter((seat) => !seat.player.house).map((seat) => seat.status);
    if (people.includes("away") && !people.includes("present"))
      return "Paused until somebody is back";
    return phase === "choosing"
      ? "Your move"
      : `Waiting for ${this.stage.cast.name(game.turn.color)}`;
  }

  #onlookerNote() {
    const { cast } = this.stage;
    const { seats, places } = this.playback.scene;
    const { status, covered_by: cover } = seats[cast.mine] ?? {};
    if (places[cast.mine]) return `You took ${ordinal(places[cast.mine])} place. The rest play on.`;
    const covered = status === "resigned" && cover;
    return covered ? `You resigned. ${cast.housePlayer(cover).name} plays your pieces.` : "";
  }

  /** One announcement when play stops, since speech cannot keep up with the animation. */
  #announce(phase, prompt) {
    const { turn, version } = this.feed.game;
    if (version === this.#spokenVersion) return;
    this.#spokenVersion = version;
    const stories = [...this.#unspoken.values()].slice(-SPOKEN_STORIES);
    this.#unspoken.clear();
    const clock = turn?.deadline ? ` You have ${timeLeft(turn.deadline)}.` : "";
    const now =
      phase === "choosing" ? `${prompt}, with ${listed(turn.dice)}.${clock}` : `${prompt}.`;
    speak([...stories.map((story) => tell(story, this.stage.cast)), now].join(" "));
  }

  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.target.closest("input, select") || document.querySelector("dialog")) return;
    const key = event.key.toLowerCase();
    if (key === "s") this.playback.skip();
    else if (this.chooser.press(key)) event.preventDefault();
  }
}

function keys({ sides }) {
  const second = sides === "two_houses" ? " 5–8 one of your second color," : "";
  return `Keys: 1–4 move a piece,${second} D swaps the die, S skips.`;
}
