/** Ends a session for good, over a connection of its own, whatever state the game's is in. */

import { Connection } from "./connection.js";

/** @import { Ticket } from "./protocol.js" */

const PATIENCE_MS = 8000;

/**
 * @param {Ticket} ticket
 * @returns {Promise<"ended" | "stale" | "unreachable">} "stale" if the token was no longer good
 */
export function endSession(ticket) {
  return new Promise((resolve) => {
    /** @param {"ended" | "stale" | "unreachable"} outcome */
    const finish = (outcome) => {
      clearTimeout(timer);
      connection.close();
      resolve(outcome);
    };
    const timer = setTimeout(() => finish("unreachable"), PATIENCE_MS);
    const connection = new Connection({
      gmcpAgreed: () => connection.telnet.sendGmcp("Rookery.Logout", ticket),
      gmcp: (name, data) => {
        if (name !== "Rookery.Logout.Result") return;
        finish(/** @type {{ended: boolean}} */ (data).ended ? "ended" : "stale");
      },
      hideInput: () => {},
      text: () => {},
      lost: () => finish("unreachable"),
    });
  });
}
