/** The name and token that resume a game: kept by this tab, and by the device if asked. */

import { recall, remember } from "../storage.js";

/** @import { Ticket } from "./protocol.js" */

export class TicketHolder {
  /** @type {Ticket | null} */
  ticket;
  /** Whether the ticket outlives the tab. */
  lasting;

  constructor() {
    const ofTab = /** @type {Ticket | null} */ (recall("sessionStorage", "ticket"));
    const ofDevice = /** @type {Ticket | null} */ (recall("localStorage", "ticket"));
    this.ticket = ofTab ?? ofDevice;
    this.lasting = ofDevice !== null && ofDevice.name === this.ticket?.name;
  }

  /** @param {Ticket | null} ticket */
  keep(ticket) {
    this.ticket = ticket;
    remember("sessionStorage", "ticket", ticket);
    if (this.lasting) remember("localStorage", "ticket", ticket);
  }
}
