// Acting out a live game's events in order, at the pace that the viewer likes.

import { Tempo } from "../board/tempo.js";
import { recall, remember } from "../net/storage.js";
import { field, select } from "../ui/controls.js";
import { advance } from "./scene.js";
import { isTold } from "./words.js";

const PACES = [
  ["0.6", "Slow"],
  ["1", "Normal"],
  ["2", "Fast"],
  ["0", "No animation"],
];
// The further behind the game, the faster; past this many events there is nothing to enjoy.
const HOPELESS_BACKLOG = 150;

export function paceField() {
  const keep = (event) => remember("pace", event.target.value);
  return field("Pace", select("pace", PACES, recall("pace") ?? "1", keep));
}

export class Playback {
  #queue = [];
  #tempo = null;
  #early = null;

  /** `told(story)` follows each event; `changed()` the start and the end of a run. */
  constructor(stage, scene, { told, changed }) {
    Object.assign(this, { stage, scene, told, changed });
  }

  get running() {
    return this.#tempo !== null;
  }

  add(events) {
    this.#queue.push(...events);
    if (this.running) return;
    if (this.#queue.length) this.#run();
    else this.changed();
  }

  skip() {
    this.#tempo?.stop();
    this.#early?.tempo.stop();
  }

  /** Shows the player's own move at once, without waiting for a slow network to confirm it. */
  anticipate(event) {
    const scene = advance(this.scene, event);
    const tempo = this.#paced(new Tempo(1));
    if (tempo.stopped) this.stage.show(scene);
    this.#early = { event, tempo, done: tempo.stopped || this.stage.perform(event, scene, tempo) };
  }

  /** Takes an anticipated move back off the board. */
  retract() {
    this.#early?.tempo.stop();
    this.#early = null;
  }

  async #run() {
    const tempo = (this.#tempo = new Tempo(1));
    this.changed();
    while (this.#queue.length) {
      const event = this.#queue.shift();
      const shown = isTold(event) && this.#early && (await this.#wasAnticipated(event));
      this.scene = advance(this.scene, event);
      if (!isTold(event)) continue;
      this.told(this.scene.story);
      if (shown) this.stage.show(this.scene);
      else if (!this.#paced(tempo).stopped) await this.stage.perform(event, this.scene, tempo);
    }
    this.#tempo = null;
    this.changed();
  }

  async #wasAnticipated({ type, color, die, piece }) {
    const { event, done } = this.#early;
    await done;
    this.#early = null;
    const same = type === event.type && color === event.color;
    if (same && die === event.die && piece === event.piece) return true;
    this.stage.show(this.scene);
    return false;
  }

  #paced(tempo) {
    const pace = Number(recall("pace") ?? 1);
    if (!pace || document.hidden || this.#queue.length > HOPELESS_BACKLOG) tempo.stop();
    else tempo.speed = pace * Math.min(1 + this.#queue.length / 24, 2.5);
    return tempo;
  }
}
