// This browser's push subscription. What the player chose is remembered as `push`, and signing
// out forgets that with everything else, which ends the subscription.

import { account } from "../net/account.js";
import { Problem, call, get, post } from "../net/api.js";
import { recall, remember } from "../net/storage.js";
import { Mistake } from "../ui/controls.js";

export const BLOCKED =
  "This browser blocks notifications from this site. Allow them in its settings.";
const NOT_ALLOWED = "Notifications stay off until you allow them.";
const NO_SERVICE = "This browser could not reach its notification service. Try again later.";

let queue = Promise.resolve();
let sent; // `{ token, id }` of the subscription that this page has given the server

export function canPush() {
  return "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
}

export function isOn() {
  return canPush() && recall("push") === "on" && Notification.permission === "granted";
}

/** Call it straight from a tap: only then may a browser ask for permission. */
export async function turnOn() {
  const permission = await Notification.requestPermission();
  if (permission !== "granted") throw new Mistake(permission === "denied" ? BLOCKED : NOT_ALLOWED);
  remember("push", "on");
  try {
    await syncSubscription();
  } catch (error) {
    remember("push", null);
    throw error instanceof Problem ? error : new Mistake(NO_SERVICE);
  }
}

export function turnOff() {
  remember("push", "off");
  return syncSubscription();
}

/** Brings the browser and the server into line with the choice, one change at a time. */
export function syncSubscription() {
  queue = queue.catch(() => {}).then(() => canPush() && (isOn() ? subscribe() : unsubscribe()));
  return queue;
}

/** Once for each page, since a browser may have changed its subscription in the meantime. */
async function subscribe() {
  const { token, suspended } = account();
  if (suspended || sent?.token === token) return;
  await navigator.serviceWorker.register("sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = {
    userVisibleOnly: true,
    applicationServerKey: (await get("push-key")).public_key,
  };
  const subscription = await pushManager.subscribe(options).catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    // It holds one for another key, as after the server's database was replaced.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  if (account()?.token !== token) return;
  sent = { token, id: (await post("me/push-subscriptions", subscription.toJSON())).id };
}

/** Where the server is not told, it learns from the push service, or the token has ended. */
async function unsubscribe() {
  const ended = sent;
  sent = undefined;
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  if (!subscription) return;
  for (const each of await registration.getNotifications()) each.close();
  await subscription.unsubscribe();
  if (!ended || ended.token !== account()?.token) return;
  await call("DELETE", `me/push-subscriptions/${ended.id}`).catch((error) => {
    if (error.code !== "not_found") throw error;
  });
}
