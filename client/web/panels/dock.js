/** On a phone the side panels share one space, and these buttons choose which one has it. */

import { find } from "../dom.js";

export function wireDock() {
  const tabs = find("dock-tabs").querySelectorAll("button");
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      find("side").dataset.showing = tab.value;
      for (const other of tabs) other.ariaPressed = String(other === tab);
    });
  }
}
