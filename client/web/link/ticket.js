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
    const ofDevice = ticketOfDevice();
    this.ticket = ofTab ?? ofDevice;
    this.lasting = ofDevice !== null && ofDevice.name === this.ticket?.name;
  }

  /** @param {Ticket} ticket */
  keep(ticket) {
    this.ticket = ticket;
    remember("sessionStorage", "ticket", ticket);
    if (this.lasting) remember("localStorage", "ticket", ticket);
  }

  /** Forgets this tab's ticket. The device's stays if it is a newer one, from another tab. */
  forget() {
    if (ticketOfDevice()?.token === this.ticket?.token) remember("localStorage", "ticket", null);
    remember("sessionStorage", "ticket", null);
    this.ticket = null;
  }

  /** Forgets every ticket of this player that the tab can reach, and returns them. */
  surrender() {
    const ofTab = this.ticket;
    this.forget();
    const ofDevice = ticketOfDevice();
    if (!ofTab) return [];
    if (ofDevice?.name !== ofTab.name) return [ofTab];
    remember("localStorage", "ticket", null);
    return [ofTab, ofDevice];
  }
}

function ticketOfDevice() {
  return /** @type {Ticket | null} */ (recall("localStorage", "ticket"));
}
