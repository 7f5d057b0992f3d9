// What the server knows and the client does not: the board, the rules in words, the house.

import { get } from "./api.js";

let loading;

/** `{ board, presets, options, house }`, fetched once. */
export function catalog() {
  loading ??= Promise.all([get("board"), get("presets"), get("house-players")]).then(
    ([board, { items, options }, house]) => ({
      board,
      presets: items,
      options,
      house: house.items,
    }),
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}
