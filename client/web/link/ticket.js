/** The name and token that resume a game: kept by this tab, and by the device if asked. */

import { recall, remember } from "../storage.js";

/** @import { Ticket } from "./protocol.js" */

export class TicketHolder {
  ticket = recallTicket("sessionStorage") ?? recallTicket("localStorage");
  /** Whether the next ticket is to outlive the tab. */
  lasting = false;

  /** The device's follows only if it was this one, not another tab's. @param {Ticket} next */
  keep({ name, token }) {
    if (this.lasting || this.#isOnDevice) remember("localStorage", "ticket", { name, token });
    this.lasting = false;
    this.ticket = { name, token };
    remember("sessionStorage", "ticket", this.ticket);
  }

  /** Forgets this tab's ticket. The device's stays if it is a newer one, from another tab. */
  forget() {
    if (this.#isOnDevice) remember("localStorage", "ticket", null);
    remember("sessionStorage", "ticket", null);
    this.ticket = null;
  }

  /** In place of one that was refused, takes the same player's from the device, if it differs. */
  renew() {
    const name = this.ticket?.name;
    this.forget();
    const ofDevice = recallTicket("localStorage");
    if (ofDevice && ofDevice.name === name) this.ticket = ofDevice;
    return this.ticket !== null;
  }

  /** Forgets every ticket of this player that the tab can reach, and returns them. */
  surrender() {
    const tickets = [];
    for (; this.ticket; this.renew()) tickets.push(this.ticket);
    return tickets;
  }

  get #isOnDevice() {
    return this.ticket !== null && recallTicket("localStorage")?.token === this.ticket.token;
  }
}

/** @param {import("../storage.js").Shelf} shelf */
function recallTicket(shelf) {
  return /** @type {Ticket | null} */ (recall(shelf, "ticket"));
}
