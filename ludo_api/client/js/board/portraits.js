// Faces. The house players have drawn ones, and people get an initial.

import { s } from "../ui/dom.js";
import { outline } from "./shapes.js";

const DRAWN = ["sisi-funmi", "bros-emeka", "aunty-ngozi", "baba-ludo"];
const RADIUS = 44;

/** A round picture centred on the origin. Without a `player` it shows the color's shape. */
export function portrait(player, color) {
  const disc = s("circle.disc", { r: RADIUS });
  if (!player) return [disc, outline(color, "emblem", { transform: "scale(1.4)" })];
  if (!(player.house && DRAWN.includes(player.id))) {
    return [disc, s("text.initial", { y: 17 }, initial(player.name ?? color))];
  }
  const box = { x: -RADIUS, y: -RADIUS, width: 2 * RADIUS, height: 2 * RADIUS };
  return [disc, s("image.face", { href: `static/img/${player.id}.svg`, ...box })];
}

export function avatar(player, color) {
  const attributes = { viewBox: "-46 -46 92 92", "aria-hidden": "true" };
  return s(color ? `svg.avatar.${color}` : "svg.avatar", attributes, portrait(player, color));
}

/** The first letter with its tone marks, or else the first sign of any kind. */
function initial(name) {
  return (name.match(/[\p{L}\p{N}]\p{M}*/u)?.[0] ?? [...name][0] ?? "").toUpperCase();
}
