/** The More menu, and the buttons of a tile game that is played by text. */

import { showText } from "../board/text.js";
import { carryOut } from "../dialogs.js";
import { find, showButtons } from "../dom.js";
import { focusGame } from "../focus.js";
import { offerActions } from "./action_menu.js";

/** @import { Account } from "../account.js" */
/** @import { Choice } from "../link/protocol.js" */
/** @import { Session } from "../link/session.js" */

const LOOK = { label: "Look around", command: "look" };
const WHO = { label: "Who is on", command: "who" };

/**
 * @param {Session} session
 * @param {import("../text/command_line.js").CommandLine} commandLine
 * @param {Account} account
 * @param {import("./talk.js").Talk} talk
 */
export function wireMore(session, commandLine, account, talk) {
  /** @type {Choice[]} */
  let choices = [];
  /** @param {Choice} choice */
  const choose = (choice) => carryOut(choice, () => {
    session.command(choice.command);
    // One that has no key and warns of nothing is answered in words, which a board may be hiding.
    showText(!choice.key && !choice.warning);
    focusGame();
  });
  session.on("Rookery.Actions", (actions) => {
    // A bare key means something only beside the drawn menu.
    choices = actions.filter(({ command }) => !command.startsWith("key "));
    showButtons(
      find("board-actions"),
      [LOOK, ...choices].map((choice) => ({
        label: choice.label,
        press: () => carryOut(choice, () => session.command(choice.command)),
      })),
    );
  });
  find("more").addEventListener("click", () => {
    offerActions(find("more"), [
      ...[...choices, LOOK, WHO].map((each) => ({ label: each.label, act: () => choose(each) })),
      { label: "Say…", act: () => commandLine.begin("say ") },
      { label: "Chat, mail and reports…", act: () => offerActions(find("more"), talk.actions) },
      ...account.actions,
    ]);
  });
}
