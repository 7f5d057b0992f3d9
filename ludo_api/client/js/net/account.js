// Who is playing on this device.

import { recall, remember } from "./storage.js";

/** `{ id, name, token, recovery_code }`, or null for a visitor. */
export function account() {
  return recall("account");
}

export function keepAccount(value) {
  remember("account", value);
  dispatchEvent(new Event("accountchange"));
}

export function mySeat(game) {
  const id = account()?.id;
  return id ? game.seats.find((seat) => seat.player?.id === id) : undefined;
}
