// Each color's own shape, so that nothing depends on telling colors apart.

import { h, s } from "../ui/dom.js";

const OUTLINES = {
  red: "M0-16a16 16 0 0 1 0 32 16 16 0 0 1 0-32z",
  green: "M-4.5-16q4.5-7 9 0l13 23q3.5 7.5-4.5 7.5h-26q-8 0-4.5-7.5z",
  yellow: "M-9-14.5h18q5.5 0 5.5 5.5v18q0 5.5-5.5 5.5h-18q-5.5 0-5.5-5.5v-18q0-5.5 5.5-5.5z",
  blue: "M-4-17q4-4 8 0l13 13q4 4 0 8l-13 13q-4 4-8 0l-13-13q-4-4 0-8z",
};

export function outline(color, className, attributes = {}) {
  return s(`path.${className}`, { d: OUTLINES[color], ...attributes });
}

/** People count pieces from 1, the API from 0. */
export function numeral(piece) {
  return s("text.numeral", { y: 6.5 }, piece + 1);
}

export function pieceFace(color, piece) {
  return [
    outline(color, "shadow", { transform: "translate(0 3)" }),
    outline(color, "rim"),
    outline(color, "body"),
    piece !== undefined && numeral(piece),
  ];
}

/** A color's shape beside text; with `piece`, that very piece. */
export function badge(color, piece) {
  const attributes = { viewBox: "-22 -22 44 44", "aria-hidden": "true" };
  return s(`svg.badge.${color}`, attributes, pieceFace(color, piece));
}

/** The shapes of one color or of a side, the first in front. */
export function badges(colors) {
  return h(
    "span.badges",
    colors.map((color) => badge(color)),
  );
}

export function star(points, outer, inner) {
  const corners = Array.from({ length: 2 * points }, (_, at) => {
    const [radius, angle] = [at % 2 ? inner : outer, (Math.PI * at) / points];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)].map((n) => n.toFixed(1));
  });
  return `M${corners.join("L")}z`;
}
