// From the cells of GET /v1/board to points in the drawing.

export const CELL = 40;
export const BASE = -1;

const STACKED_SCALE = 0.68;
// Three pieces stand along the foot of their triangle, and one towards its tip.
const HOME_PLACES = [
  [-26, -6],
  [0, -6],
  [26, -6],
  [0, 17],
];

export function centre([x, y]) {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}

export function baseCentre({ x, y, size }) {
  return { x: (x + size / 2) * CELL, y: (y + size / 2) * CELL };
}

export function homeProgress(board, color) {
  return board.colors[color].path.length - 1;
}

/** `{ x, y, scale }` of a piece that has its place to itself. */
export function spot(board, color, progress, piece) {
  const { base_places: places, path } = board.colors[color];
  if (progress === BASE) return { ...centre(places[piece]), scale: 1.15 };
  const { x, y } = centre(path[progress]);
  if (progress < homeProgress(board, color)) return { x, y, scale: 0.98 };
  const [across, inward] = HOME_PLACES[piece];
  const before = centre(path[progress - 1]);
  const [dx, dy] = [(x - before.x) / CELL, (y - before.y) / CELL];
  return { x: x + dy * across + dx * inward, y: y + dx * across + dy * inward, scale: 0.6 };
}

/** The spots that a move steps on, from where it starts to where the die takes it. */
export function trail(board, color, move) {
  const steps = move.lands_on - move.from + 1;
  return Array.from({ length: steps }, (_, n) => spot(board, color, move.from + n, move.piece));
}

/** `{ color, piece, x, y, scale }` of every piece, with those that share a square fanned out. */
export function layout(board, pieces) {
  const squares = new Map();
  for (const [color, places] of Object.entries(pieces)) {
    places.forEach((progress, piece) => {
      const at = { color, piece, ...spot(board, color, progress, piece) };
      const key = `${at.x},${at.y}`;
      squares.set(key, [...(squares.get(key) ?? []), at]);
    });
  }
  return [...squares.values()].flatMap((stack) => (stack.length > 1 ? fanned(stack) : stack));
}

function fanned(stack) {
  const radius = CELL * (stack.length === 2 ? 0.27 : 0.33);
  return stack.map((at, n) => {
    const angle = 2 * Math.PI * (n / stack.length - 3 / 8);
    const [x, y] = [at.x + radius * Math.cos(angle), at.y + radius * Math.sin(angle)];
    return { ...at, x, y, scale: STACKED_SCALE };
  });
}

/** The number of the track square at `progress`, or -1 in base, in the home column and at home. */
export function trackSquare(board, color, progress) {
  const cell = String(board.colors[color].path[progress]);
  return board.track.findIndex((each) => String(each) === cell);
}

/** Whether the pieces of `color`, which stand at `places`, make a block at `progress`. */
export function isBlock(board, rules, color, progress, places) {
  if (!rules.blocks || places.filter((at) => at === progress).length < 2) return false;
  const square = trackSquare(board, color, progress);
  const safe =
    rules.safe_squares === "own_start"
      ? progress === 0
      : board.safe_squares[rules.safe_squares]?.includes(square);
  return square >= 0 && !safe;
}

/** `{ color, progress, pieces }` of each block on the board. */
export function blocks(board, rules, position) {
  return Object.entries(position).flatMap(([color, places]) =>
    [...new Set(places)]
      .filter((progress) => isBlock(board, rules, color, progress, places))
      .map((progress) => {
        const pieces = [...places.keys()].filter((piece) => places[piece] === progress);
        return { color, progress, pieces };
      }),
  );
}

/** Whether two things that have a `color` and a `piece`, such as moves, concern one piece. */
export function samePiece(one, other) {
  return one.color === other.color && one.piece === other.piece;
}

export function transform({ x, y, scale = 1 }) {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

export function translate({ x, y }) {
  return `translate(${x} ${y})`;
}
