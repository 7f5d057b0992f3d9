// Clocks and dates in words.

import { serverNow } from "../net/api.js";
import { h } from "./dom.js";

const URGENT_SECONDS = 15;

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
  const units = [
    ["day", 86400],
    ["hour", 3600],
    ["minute", 60],
    ["second", 1],
  ];
  const [unit, size] = units.find(([, each]) => seconds >= each) ?? units.at(-1);
  return counted(Math.round(seconds / size), unit);
}

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function day(time) {
  return new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
}

function secondsUntil(deadline) {
  return Math.max(0, Math.ceil((Date.parse(deadline) - serverNow()) / 1000));
}

function tick(node) {
  const left = secondsUntil(node.dateTime);
  const digits = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const text = `${left < 3600 ? digits : duration(left)} left`;
  if (node.textContent !== text) node.textContent = text;
  node.classList.toggle("urgent", left <= URGENT_SECONDS);
}
