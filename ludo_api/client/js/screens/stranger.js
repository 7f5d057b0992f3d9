// #/stranger?preset=ID: a quick match with other rules or more seats than the start screen's.

import { paceButtons, playStranger } from "../game/quick-match.js";
import { seatCounts } from "../setup/conflicts.js";
import { seatGroup, wayGroup } from "../setup/ways.js";
import { form, option } from "../ui/controls.js";
import { h, redrawer } from "../ui/dom.js";
import { nameIfNew, registerIfNew } from "../ui/identity.js";
import { setTitle } from "../ui/notices.js";

const PEOPLE_ONLY = "Wait for people. Otherwise the house joins a live game after 30 seconds.";

export function strangerScreen({ presets, query }) {
  setTitle("Play a stranger");
  const presetOf = (id) => presets.find((each) => each.id === id) ?? presets[0];
  const first = presetOf(query.get("preset"));
  const submit = async (data) => {
    await registerIfNew(data);
    await playStranger({
      preset: data.get("way"),
      seats: Number(data.get("seats")),
      pace: data.get("pace"),
      house_after_seconds: data.has("people") ? 0 : undefined,
    });
  };
  const seats = h("div");
  const drawSeats = redrawer(seats, (counts) => seatGroup(counts));
  const node = form(
    "form.card.stack.setup",
    submit,
    h("h1", "Play a stranger"),
    h("p", "You meet whoever asks for the same game. Each way to play has its own rating."),
    nameIfNew(),
    wayGroup(presets, first),
    seats,
    h("div.list", option("checkbox", "people", "on", false, PEOPLE_ONLY)),
    paceButtons("button.primary"),
  );
  node.addEventListener("change", ({ target: { name, value } }) => {
    if (name === "way") drawSeats(seatCounts(presetOf(value).rules));
  });
  drawSeats(seatCounts(first.rules));
  return node;
}
