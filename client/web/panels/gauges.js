/** The world's own gauges: a bar for each number that has a greatest value, and else a count. */

import { find, make } from "../dom.js";

/** @import { Gauge, Vitals } from "../link/protocol.js" */

const LOW_SHARE = 0.25;

/** @param {import("../link/session.js").Session} session */
export function showGauges(session) {
  /** @type {Gauge[]} */
  let gauges = [];
  /** @type {Vitals} */
  let vitals = {};
  const show = () => find("gauges").replaceChildren(...gauges.map((gauge) => draw(gauge, vitals)));
  session.on("Rookery.Gauges", (data) => {
    gauges = data;
    show();
  });
  session.on("Char.Vitals", (data) => {
    vitals = data;
    show();
  });
}

/** @param {Gauge} gauge @param {Vitals} vitals */
function draw({ key, max, label, prefix = "" }, vitals) {
  const value = vitals[key] ?? 0;
  const name = make("span", "", label);
  if (!max) return make("p", "", name, " ", make("b", "", `${prefix}${value}`));
  const most = vitals[max] ?? 0;
  const share = most > 0 ? value / most : 0;
  const bar = make("div", share <= LOW_SHARE ? "low" : "", name);
  name.dataset.value = `${prefix}${value}`;
  bar.role = "meter";
  bar.ariaLabel = label;
  bar.ariaValueNow = String(value);
  bar.ariaValueMax = String(most);
  bar.style.setProperty("--share", String(share));
  return bar;
}
