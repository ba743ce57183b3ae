/** What staff do to their own account. */

import { Refusal, enter, forgetToken, request } from "./api.js";
import { ask } from "./ask.js";
import { clearSheet, hasSheet } from "./screens/sheet.js";

export function changePassword() {
  ask({
    title: "Change your password", verb: "Change",
    text: "It is your password in the game too. You are logged out everywhere else.",
    fields: [{ name: "password", label: "Old password", type: "password" },
      { name: "new", label: "New password", type: "password", hint: "8 characters or more." },
      { name: "again", label: "New password again", type: "password" }],
  }, async ({ again, ...passwords }) => {
    if (again !== passwords.new) throw new Refusal("The two new passwords differ.");
    await enter("password", passwords);
    return "Your password is changed.";
  });
}

async function leave() {
  clearSheet();
  await request("logout").finally(() => forgetToken(""));
  return "";
}

export async function logOut() {
  if (!hasSheet()) {
    await leave();
    return;
  }
  ask({
    title: "Have you printed the password sheet?", verb: "Log out", destroys: true,
    text: "Once you log out, those passwords can never be shown again.",
  }, leave);
}
