// The replay's controls: the scrubber, and buttons to play, pause and step.

import { tell } from "../game/words.js";
import { select } from "../ui/controls.js";
import { h, s } from "../ui/dom.js";
import { speak } from "../ui/notices.js";

const SPEEDS = [0.5, 1, 2, 4, 8].map((speed) => [speed, `${speed}×`]);
const ICONS = {
  first: "M6 5v14M19 5v14L9 12z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M5 5v14l10-7z",
};

/** The words, and the `callout` that may replace them, go last, where they move no button. */
export function transport(reel, callout, signal) {
  const { stage } = reel;
  const count = h("h2.prompt");
  const scrubber = h("input.scrubber", {
    type: "range",
    max: reel.last,
    "aria-label": "Moment of the game",
    oninput: () => reel.seek(Number(scrubber.value)),
  });
  reel.addEventListener("move", () => {
    const { throws } = reel.moment;
    const total = reel.moments.at(-1).throws;
    count.textContent = throws ? `Throw ${throws} of ${total}` : "The start";
    scrubber.value = reel.index;
    scrubber.setAttribute("aria-valuetext", `${count.textContent}. ${words(reel)}`);
  });
  document.addEventListener("keydown", (event) => press(event, reel), { signal });
  return h(
    "section.card.tray",
    { "aria-label": "Playback" },
    scrubber,
    buttons(reel),
    h("div.caption", callout, h("div.throw", stage.dice.node, h("div", count, stage.line))),
  );
}

function buttons(reel) {
  const button = (icon, label, move) =>
    h("button.icon", { "aria-label": label, onclick: () => moveAndSay(reel, move) }, picture(icon));
  const toggle = h("button.icon.primary", {
    onclick: () => reel[reel.playing ? "pause" : "play"](),
  });
  const showToggle = () => {
    toggle.setAttribute("aria-label", reel.playing ? "Pause" : "Play");
    toggle.replaceChildren(picture(reel.playing ? "pause" : "play"));
  };
  reel.addEventListener("playing", showToggle);
  showToggle();
  const speed = select("speed", SPEEDS, 1, () => (reel.speed = Number(speed.value)));
  speed.setAttribute("aria-label", "Speed");
  return h(
    "div.transport",
    button("first", "To the start", () => reel.seek(0)),
    button("back", "Step back", () => reel.seek(reel.index - 1)),
    toggle,
    button("forward", "Step forward", () => reel.step()),
    button("last", "To the end", () => reel.seek(reel.last)),
    speed,
  );
}

function picture(icon) {
  return s(
    `svg.${icon}`,
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    s("path", { d: ICONS[icon] }),
  );
}

function press(event, reel) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input, select"))
    return;
  if (event.key === "ArrowLeft") moveAndSay(reel, () => reel.seek(reel.index - 1));
  if (event.key === "ArrowRight") moveAndSay(reel, () => reel.step());
}

function moveAndSay(reel, move) {
  move();
  speak(words(reel));
}

function words(reel) {
  return tell(reel.moment.scene.story, reel.stage.cast);
}
