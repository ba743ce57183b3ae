/** Health, the phone's battery and money. */

import { find } from "../dom.js";

const LOW_SHARE = 0.25;

/** @param {import("../link/session.js").Session} session */
export function showGauges(session) {
  session.on("Char.Vitals", ({ hp, maxhp, energy, maxenergy, money }) => {
    fill(find("health"), hp, maxhp);
    fill(find("battery"), energy, maxenergy);
    find("money").textContent = `$${money}`;
  });
}

/** @param {HTMLElement} gauge @param {number} value @param {number} most */
function fill(gauge, value, most) {
  const share = most > 0 ? value / most : 0;
  gauge.ariaValueNow = String(value);
  gauge.ariaValueMax = String(most);
  gauge.querySelector("span")?.setAttribute("data-value", String(value));
  gauge.style.setProperty("--share", String(share));
  gauge.classList.toggle("low", share <= LOW_SHARE);
}
