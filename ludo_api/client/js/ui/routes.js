// Addresses. They live in the fragment, which a browser never sends, so codes stay out of logs.

let handover;

/** `route("game/abc", { watch })` is `#/game/abc?watch=…`. Empty parameters are left out. */
export function route(path, parameters = {}) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
  return `#/${path}${String(query) && `?${query}`}`;
}

export function fullLink(fragment) {
  return new URL(fragment, location.href).href;
}

/** Goes to a screen, even the present one, and hands it an answer that it need not fetch again. */
export function go(fragment, answer) {
  handover = answer;
  if (location.hash === fragment) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = fragment;
}

/** Changes the address and leaves the screen alone. */
export function rewrite(fragment) {
  history.replaceState(null, "", fragment);
}

export function takeRoute() {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [screen, id] = path.split("/");
  const answer = handover;
  handover = undefined;
  return { screen, id, query: new URLSearchParams(query), answer };
}
