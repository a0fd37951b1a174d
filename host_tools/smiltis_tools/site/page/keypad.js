// Fingers, the mouse, keys and assistive tools all end in one press, made as the button goes down.

import { byId } from "./dom.js";

const ECHO_MS = 600; // a click this soon after a pointer is that pointer's
const LIT_MS = 120;
const FIRST_REPEAT_MS = 450; // of an arrow that is held, as on the gadget
const NEXT_REPEAT_MS = 120;

export const buttons = /** @type {HTMLElement[]} */ ([...byId("keypad").children]);

/** @type {Map<string, HTMLElement>} */
const byKey = new Map();
for (const button of buttons) {
  button.dataset.label = `button.${button.dataset.button}`;
  for (const key of button.getAttribute("aria-keyshortcuts")?.split(" ") ?? []) {
    byKey.set(key.toLowerCase(), button);
  }
}

/** The button for a key, unless the key is the browser's. @param {KeyboardEvent} event */
function buttonFor({ key, code, target, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
  // A dialog that has just closed keeps the focus for a moment.
  const onButton = target instanceof HTMLButtonElement && !target.closest("dialog");
  // Enter presses the button in focus. Space is `ok`, as its label says, unless the game is covered.
  if (onButton && (key === "Enter" || (key === " " && target.matches("#cover:not([hidden]) *")))) {
    return buttons.includes(target) ? target : undefined;
  }
  return byKey.get(keyName(key, code));
}

/**
 * On a keyboard with no Latin letters, a key goes by its place.
 * @param {string} key @param {string} code
 */
export const keyName = (key, code) =>
  (/^[!-~]+$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();

/** @param {(button: string, repeated: boolean) => void} onPress */
export function listen(onPress) {
  /** @type {Map<number | string, HTMLElement>} by the pointer or key that holds it */
  const held = new Map();
  let pointedAt = -Infinity;
  let timer = 0;

  const light = () => {
    const down = [...held.values()];
    for (const button of buttons) button.classList.toggle("down", down.includes(button));
  };
  /** @param {number | string} holder @param {HTMLElement} button */
  const press = (holder, button) => {
    held.set(holder, button);
    light();
    const name = String(button.dataset.button);
    onPress(name, false);
    const repeat = () => {
      if (held.get(holder) !== button) return;
      onPress(name, true);
      timer = setTimeout(repeat, NEXT_REPEAT_MS);
    };
    clearTimeout(timer);
    if (name === "left" || name === "right") timer = setTimeout(repeat, FIRST_REPEAT_MS);
  };
  /** @param {number | string} holder */
  const release = (holder) => held.delete(holder) && light();

  for (const button of buttons) {
    button.addEventListener("pointerdown", (event) => {
      pointedAt = event.timeStamp;
      if (event.button === 0) press(event.pointerId, button);
    });
    button.addEventListener("click", (event) => {
      if (event.timeStamp - pointedAt < ECHO_MS) return;
      press("click", button);
      setTimeout(release, LIT_MS, "click");
    });
  }
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      if (release(event.pointerId) !== false) pointedAt = event.timeStamp;
    });
  }
  // No zoom, loupe or menu under a slap; and the mouse leaves the focus, so Space stays `ok`.
  for (const type of ["touchstart", "touchend", "mousedown", "contextmenu"]) {
    const prevent = (/** @type {Event} */ event) => event.cancelable && event.preventDefault();
    byId("keypad").addEventListener(type, prevent, { passive: false });
  }

  addEventListener("keydown", (event) => {
    const button = buttonFor(event);
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) press(event.code, button);
  });
  addEventListener("keyup", (event) => {
    if (release(event.code) !== false) event.preventDefault();
  });
  addEventListener("blur", () => {
    held.clear();
    light();
  });
}
