// #/new: setting up a table. The rules and their words all come from GET /v1/presets.

import { badge } from "../board/shapes.js";
import { fold, sameValue } from "../game/panels.js";
import { capital } from "../game/words.js";
import { post, randomWord } from "../net/api.js";
import { recall, remember } from "../net/storage.js";
import { field, form, group, option, select } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { nameIfNew, registerIfNew } from "../ui/identity.js";
import { setTitle } from "../ui/notices.js";
import { go, route } from "../ui/routes.js";
import { counted, duration } from "../ui/time.js";

const CLOCKS = [30, 60, 300, 3600, 86_400, 259_200];
const USUAL = {
  preset: "naija",
  rules: {},
  seats: 2,
  color: "red",
  turn_seconds: 86_400,
  visibility: "private",
  auto_play: true,
};

export function setupScreen(context) {
  setTitle("Set up a table");
  const draft = { ...USUAL, ...recall("table") };
  const presetOf = (id) => context.presets.find((each) => each.id === id) ?? context.presets[0];
  const [houseRules, changes] = [h("div.house-rules"), h("span.pill")];
  const showRules = (rules) => refill(houseRules, ruleGroups(context.options, rules));
  const read = (data) => settings(data, presetOf(data.get("preset")), context.options);
  const submit = async (data) => {
    await registerIfNew(data);
    const game = await post("games", { ...read(data), entropy: randomWord() });
    go(route(`game/${game.id}`));
  };
  const node = form(
    "form.card.stack.setup",
    submit,
    h("h1", "Set up a table"),
    nameIfNew(),
    presetGroup(context.presets, presetOf(draft.preset)),
    fold(["House rules ", changes], houseRules),
    tableGroups(draft, Object.keys(context.board.colors)),
    h("button.primary.large", "Create the table"),
  );
  const keepDraft = () => {
    const latest = read(new FormData(node));
    const count = Object.keys(latest.rules).length;
    changes.textContent = count ? counted(count, "change") : "";
    remember("table", latest);
  };
  node.addEventListener("change", ({ target }) => {
    if (target.name === "preset") showRules(presetOf(target.value).rules);
    keepDraft();
  });
  showRules({ ...presetOf(draft.preset).rules, ...draft.rules });
  keepDraft();
  return node;
}

/** The body of POST /v1/games, naming only the options that differ from the preset. */
function settings(data, preset, options) {
  const chosen = options.map(({ id }) => [id, JSON.parse(data.get(`rule-${id}`))]);
  return {
    preset: preset.id,
    rules: Object.fromEntries(chosen.filter(([id, value]) => !sameValue(value, preset.rules[id]))),
    seats: Number(data.get("seats")),
    color: data.get("color"),
    turn_seconds: Number(data.get("turn_seconds")),
    visibility: data.get("visibility"),
    auto_play: data.has("auto_play"),
  };
}

function presetGroup(presets, chosen) {
  const cards = presets.map(({ id, name, description }) =>
    option("radio", "preset", id, id === chosen.id, h("strong", name), h("small", description)),
  );
  return group("div.tiles", "Rules", cards);
}

function ruleGroups(options, rules) {
  return options.map(({ id, name, values }) => {
    const choices = values.map(({ value, description }) =>
      option(
        "radio",
        `rule-${id}`,
        JSON.stringify(value),
        sameValue(value, rules[id]),
        description,
      ),
    );
    return group("div.list", name, choices);
  });
}

function tableGroups(draft, colors) {
  const radio = (name, value, ...label) =>
    option("radio", name, value, draft[name] === value, label);
  const clocks = [...CLOCKS.map((seconds) => [seconds, duration(seconds)]), [0, "No clock"]];
  const autoPlay = "Play a move for us when there is no real choice";
  return [
    h(
      "div.columns",
      group(
        "div.chips",
        "Seats",
        [2, 3, 4].map((count) => radio("seats", count, count)),
      ),
      field("Time for each move", select("turn_seconds", clocks, draft.turn_seconds)),
    ),
    group(
      "div.chips",
      "Your color",
      colors.map((color) => radio("color", color, badge(color), capital(color))),
    ),
    group(
      "div.tiles",
      "Who can come",
      radio("visibility", "private", h("strong", "Private"), h("small", "Only those you invite.")),
      radio(
        "visibility",
        "public",
        h("strong", "Public"),
        h("small", "Anybody can join or watch."),
      ),
    ),
    h("div.list", option("checkbox", "auto_play", "on", draft.auto_play, autoPlay)),
  ];
}
