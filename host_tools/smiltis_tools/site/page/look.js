// Which face the page shows: the table view, or the gadget itself.

import { byId } from "./dom.js";
import { keepPreferences, preferences } from "./preferences.js";
import { label } from "./texts.js";

const other = () => (preferences.look === "table" ? "gadget" : "table");

export function showLook() {
  const root = document.documentElement;
  root.dataset.look = preferences.look;
  label(byId("look"), `look.${other()}`);
  const colour = getComputedStyle(root).getPropertyValue("--case");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

export function changeLook() {
  preferences.look = other();
  keepPreferences();
  showLook();
}

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", showLook);
