// boardgame.io with a game of Ludo's size: node server.js '{"port", "database", "pool", "delta"}'.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server, SocketIO } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const { port, database, pool, delta } = JSON.parse(process.argv[2]);
const BASE = -1;
const LAST_TRACK = 50;
const HOME = 56;
const square = (seat, progress) => (13 * seat + progress) % 52;
const onTrack = (progress) => progress >= 0 && progress <= LAST_TRACK;

// Any die enters and a piece that gets home starts again, so every move is legal and no game ends.
function move({ G, playerID, random }, piece) {
  if (!Number.isInteger(piece) || piece < 0 || piece > 3) return INVALID_MOVE;
  const seat = Number(playerID);
  const reached = G.pieces[seat][piece] + G.die;
  G.pieces[seat][piece] = reached >= HOME ? BASE : reached;
  G.pieces.forEach((places, rival) => {
    places.forEach((progress, number) => {
      const shared = onTrack(reached) && square(rival, progress) === square(seat, reached);
      if (rival !== seat && onTrack(progress) && shared) places[number] = BASE;
    });
  });
  G.die = random.D6();
  return undefined;
}

const ludo = {
  name: "ludo",
  setup: ({ ctx, random }) => ({
    pieces: ctx.playOrder.map(() => [BASE, BASE, BASE, BASE]),
    die: random.D6(),
  }),
  moves: { move },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  deltaState: delta,
};

const server = Server({
  games: [ludo],
  origins: false,
  db: database ? new PostgresStore(database, { logging: false, pool: { max: pool } }) : undefined,
  transport: new SocketIO({ socketOpts: { transports: ["websocket"], perMessageDeflate: false } }),
});

// `run` takes no host, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (_port, ready) => listen(port, "127.0.0.1", ready);
server.run(port);
