// The card of a game that has ended.

import { avatar } from "../board/portraits.js";
import { mySeat } from "../net/account.js";
import { post, randomWord } from "../net/api.js";
import { action } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { go, route } from "../ui/routes.js";
import { headline, howItEnded } from "./words.js";

export function outcome(game, cast, watchCode) {
  if (!game.result) {
    return h(
      "section.card.outcome",
      h("h2", "This table was closed"),
      h("p", "The game was cancelled before it began."),
      h("div.actions.filled", h("a.button.primary", { href: "#/new" }, "Set up a table")),
    );
  }
  const { winner } = game.result;
  const rematch = async () => {
    const next = await post(`games/${game.id}/rematch`, { entropy: randomWord() });
    go(route(`game/${next.id}`), next);
  };
  const replay = route(`replay/${game.id}`, { watch: watchCode });
  return h(
    "section.card.outcome",
    h(
      "div.verdict",
      winner && avatar(cast.player(winner), winner),
      h("div", h("h2", headline(game.result, cast)), h("p", howItEnded(game.result))),
    ),
    h(
      "div.actions.filled",
      mySeat(game) && action("Rematch", rematch, "button.primary"),
      h("a.button", { href: replay }, "Replay and review"),
    ),
  );
}
