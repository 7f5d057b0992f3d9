// Clocks and dates in words.

import { serverNow } from "../net/api.js";
import { h } from "./dom.js";

const URGENT_SECONDS = 15;
const UNITS = [
  { size: 86400, long: "day", short: "d" },
  { size: 3600, long: "hour", short: "h" },
  { size: 60, long: "minute", short: "min" },
  { size: 1, long: "second", short: "s" },
];

/** The time left until `deadline`, kept current by `tickCountdowns`. */
export function countdown(deadline) {
  const node = h("time.countdown", { datetime: deadline });
  tick(node);
  return node;
}

export function tickCountdowns() {
  document.querySelectorAll(".countdown").forEach(tick);
}

export function timeLeft(deadline) {
  return duration(secondsUntil(deadline));
}

export function duration(seconds) {
  const parts = largestUnits(seconds).map(({ count, long }) => counted(count, long));
  return parts.join(" ") || "0 seconds";
}

export function msUntil(deadline) {
  return Date.parse(deadline) - serverNow();
}

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function day(time) {
  return new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
}

/** The largest unit and the next. What is left over is dropped, so nobody counts on too much. */
function largestUnits(seconds) {
  const counts = UNITS.map((unit, at) => {
    const within = at ? seconds % UNITS[at - 1].size : seconds;
    return { ...unit, count: Math.floor(within / unit.size) };
  });
  const first = counts.findIndex(({ count }) => count);
  return counts.slice(first, first + 2).filter(({ count }) => count);
}

function secondsUntil(deadline) {
  return Math.max(0, Math.floor(msUntil(deadline) / 1000));
}

function tick(node) {
  const left = secondsUntil(node.dateTime);
  const digits = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const units = largestUnits(left).map(({ count, short }) => `${count} ${short}`);
  const text = `${left < 3600 ? digits : units.join(" ")} left`;
  if (node.textContent !== text) node.textContent = text;
  node.classList.toggle("urgent", left <= URGENT_SECONDS);
}
