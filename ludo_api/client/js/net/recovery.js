// Replacing the recovery code. The account's `replacing` names the step that is under way, so
// that a page which closes before an answer arrives leaves the next one to finish the job.

import { account, keepAccount } from "./account.js";
import { Problem, call, get, post } from "./api.js";

let finishing;

/** Also signs the other devices out, since they hold the old code, and one may be a thief's. */
export function replaceRecoveryCode() {
  keepAccount({ ...account(), replacing: account().replacing ?? "code" });
  return finishReplacing();
}

export async function finishReplacing() {
  if (!account()?.replacing) return;
  finishing ??= takeSteps(account().id).finally(() => (finishing = undefined));
  await finishing;
}

async function takeSteps(id) {
  const update = (changes) => account()?.id === id && keepAccount({ ...account(), ...changes });
  try {
    if (account().replacing === "code") {
      // For an hour the server takes the old code again from the token that traded it.
      const traded = await post("me/recovery-code", { recovery_code: account().recovery_code });
      update({ ...traded, replacing: "devices" });
    }
    await signOutOtherDevices();
    update({ replacing: undefined });
  } catch (error) {
    if (error instanceof Problem && error.status < 500) update({ replacing: undefined });
    throw error;
  }
}

async function signOutOtherDevices() {
  const { items } = await get("me/tokens");
  for (const { id } of items.filter((token) => !token.current)) {
    await call("DELETE", `me/tokens/${id}`).catch((error) => {
      if (error.code !== "not_found") throw error;
    });
  }
}
