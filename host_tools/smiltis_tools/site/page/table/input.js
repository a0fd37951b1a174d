// Fingers and keys in the table view. The keys that it leaves alone are the keypad's.

import { byId } from "../dom.js";

const ECHO_MS = 600; // a click this soon after a finger has lifted is that finger's
// These act as the finger lands, as the gadget's buttons do. A list's wait, for it may be scrolled.
const QUICK = "[data-press], .tray [data-pick]";
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const table = byId("table");

/** @param {Event} event @param {string} selector */
const closest = ({ target }, selector) =>
  /** @type {HTMLButtonElement | null} */ (target instanceof Element ? target.closest(selector) : null);

/** @param {(command: "touch" | "pick", name: string) => void} send */
export function listenToTable(send) {
  /** @param {HTMLButtonElement} button */
  const act = ({ dataset: { press, pick }, disabled }) => {
    if (!disabled) send(press ? "touch" : "pick", String(press ?? pick));
  };

  let echoUntil = -Infinity;
  addEventListener("pointerdown", () => (echoUntil = -Infinity), true);
  table.addEventListener("pointerdown", (event) => {
    const button = closest(event, QUICK);
    if (!button || event.button) return;
    echoUntil = Infinity;
    act(button);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => {
      if (echoUntil === Infinity) echoUntil = event.timeStamp + ECHO_MS;
    });
  }
  // By then another screen may lie under the finger.
  for (const type of /** @type {const} */ (["mousedown", "click"])) {
    const swallow = (/** @type {MouseEvent} */ event) => {
      if (!event.detail || event.timeStamp > echoUntil) return;
      event.preventDefault();
      event.stopPropagation();
    };
    table.addEventListener(type, swallow, true);
  }
  table.addEventListener("click", (event) => {
    const button = closest(event, "[data-press], [data-pick]");
    if (button) act(button);
  });
  // The mouse gives no button the focus, so Space stays `ok`.
  table.addEventListener("mousedown", (event) => {
    if (!closest(event, "button")) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  });
  table.addEventListener("contextmenu", (event) => closest(event, QUICK) && event.preventDefault());
  addEventListener("keydown", onKey, true);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  if (altKey || ctrlKey || metaKey || !table.offsetParent) return;
  if (document.querySelector("dialog[open]")) return;
  const list = table.querySelector(".list");
  const confirms = key === " " || key === "Enter";
  if (target instanceof HTMLInputElement) {
    if (key === "Enter" || key === "Escape") target.blur();
  } else if (confirms && closest(event, "#table button")) {
    if (event.repeat) event.preventDefault();
  } else if (list && key in STEPS && !closest(event, ".scrolls[tabindex]")) {
    const all = [...list.querySelectorAll("button")];
    const at = all.findIndex((button) => button === target);
    all.at(at < 0 ? 0 : (at + STEPS[key]) % all.length)?.focus();
    event.preventDefault();
  } else return;
  event.stopPropagation();
}
