/** A view of what only the server knows, asked for again whenever the world changes. */

import { hint, live } from "../views.js";

/** @import { Editor } from "../editor.js" */
/** @import { Reply, View } from "../types.js" */

/**
 * @param {Editor} editor @param {string} op @param {object} fields
 * @param {(reply: Reply) => (Node | string)[]} draw
 * @returns {View}
 */
export function reading(editor, op, fields, draw) {
  /** @type {Reply} */
  let last = { ok: false, text: "Asking the server…" };
  const view = live(() => last, (reply) => (reply.ok ? draw(reply) : [hint(reply.text)]));
  let isAsking = false;
  let isStale = false;
  const refresh = async () => {
    isStale = true;
    if (isAsking) return;
    isAsking = true;
    while (isStale) {
      isStale = false;
      last = { ...(await editor.requests.ask(op, fields)), id: 0 };
      if (view.element.isConnected) view.refresh();
    }
    isAsking = false;
  };
  refresh();
  return { element: view.element, refresh };
}
