// The timing of one run of animation, which can be hurried or stopped at any moment.

import { sleep } from "../net/connection.js";

export class Tempo {
  #stop = new AbortController();

  /** A `speed` of 2 takes half the time. */
  constructor(speed) {
    this.speed = speed;
  }

  get stopped() {
    return this.#stop.signal.aborted;
  }

  stop() {
    this.#stop.abort();
  }

  pause(ms) {
    return sleep(ms / this.speed, this.#stop.signal);
  }

  /** Under reduced motion nothing travels, but the time still passes, for reading. */
  async animate(node, keyframes, ms, easing = "linear") {
    const still = this.stopped || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const timing = { duration: ms / this.speed, easing };
    const animation = still ? null : node.animate(keyframes, timing);
    await this.pause(ms);
    animation?.cancel();
  }
}
