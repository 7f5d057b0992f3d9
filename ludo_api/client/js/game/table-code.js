// Finding a friend's table by its short code.

import { call } from "../net/api.js";
import { field, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { go, route } from "../ui/routes.js";

/** The server forgives case, spaces and look-alike letters, so the code goes as it was typed. */
export async function findTable(code, signal) {
  return (await call("POST", "tables/find", { json: { code }, signal, isGuess: true })).data;
}

export function codeForm(selector, typed) {
  const find = async (data) => {
    const game = await findTable(data.get("code"));
    go(route("join", { code: game.table_code }), game);
  };
  const input = h("input.code", {
    name: "code",
    value: typed,
    required: true,
    placeholder: "XXXX-XXXX",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const row = h("div.joined", field("Have a table code?", input), h("button", "Find table"));
  return form(selector, find, row);
}
