// Whether the server can be reached, judged only by requests: a browser that calls itself
// offline can still reach localhost, and one that calls itself online often reaches nothing.

/** Fires `change` when `trouble()` may differ, and `back` when a lost connection returns. */
export const connection = new EventTarget();

const stuck = new Map();

/** `"lost"`, `"busy"`, or undefined when all is well. */
export function trouble() {
  const kinds = [...stuck.values()];
  return kinds.includes("lost") ? "lost" : kinds[0];
}

export function reportStuck(request, kind) {
  stuck.set(request, kind);
  connection.dispatchEvent(new Event("change"));
}

export function reportOver(request, answered) {
  const kind = stuck.get(request);
  if (!stuck.delete(request)) return;
  connection.dispatchEvent(new Event("change"));
  if (answered && kind === "lost") connection.dispatchEvent(new Event("back"));
}

/** Sleeps, but not past `signal` or any of the `[target, type]` events in `alarms`. */
export function sleep(ms, signal, alarms = []) {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const wake = () => {
      clearTimeout(timer);
      listening.abort();
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    for (const [target, type] of [[signal, "abort"], ...alarms]) {
      target?.addEventListener(type, wake, { signal: listening.signal });
    }
  });
}

/** Waits longer after each failure, and no longer once there is a sign of a network. */
export function backOff(failures, signal) {
  const ms = Math.min(250 * 2 ** failures, 8000) * (0.75 + Math.random() / 2);
  const signs = [
    [window, "online"],
    [document, "visibilitychange"],
    [connection, "back"],
  ];
  return sleep(ms, signal, signs);
}
