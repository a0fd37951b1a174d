// Draws the glass, each of its pixels a square of whole pixels of the screen.

import { byId, fromHex } from "./dom.js";

const WIDTH = 128;
const HEIGHT = 64;
const LIT = [214, 238, 255, 255];
const MARGIN = 3; // the least, in CSS pixels: it keeps the corners inside the bezel

const canvas = /** @type {HTMLCanvasElement} */ (byId("panel"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const bezel = byId("bezel");
let shown = "";

function fit() {
  const ratio = devicePixelRatio;
  const room = bezel.getBoundingClientRect();
  const most = Math.min((room.width - 2 * MARGIN) / WIDTH, (room.height - 2 * MARGIN) / HEIGHT);
  const scale = Math.max(1, Math.floor(most * ratio)) / ratio;
  const left = Math.round((room.left + (room.width - WIDTH * scale) / 2) * ratio) / ratio;
  const top = Math.round((room.top + (room.height - HEIGHT * scale) / 2) * ratio) / ratio;
  // Unlike a width, a transform is not rounded to CSS pixels.
  canvas.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
}

function repaint() {
  const picture = pen.createImageData(WIDTH, HEIGHT);
  fromHex(shown).forEach((column, at) => {
    for (let bit = 0; bit < 8; bit++) {
      const y = Math.floor(at / WIDTH) * 8 + bit;
      if ((column >> bit) & 1) picture.data.set(LIT, 4 * (y * WIDTH + (at % WIDTH)));
    }
  });
  pen.putImageData(picture, 0, 0);
}

/** @param {GadgetReport} report */
export function draw({ glass, contrast }) {
  // The lowest contrast of an OLED is dim, not dark.
  canvas.style.opacity = (0.5 + 0.5 * Math.sqrt(contrast / 255)).toFixed(2);
  if (glass === shown) return;
  shown = glass;
  repaint();
}

// A notice moves the bezel without resizing it.
const watcher = new ResizeObserver(fit);
for (const element of [bezel, byId("notice")]) watcher.observe(element);
addEventListener("resize", fit);
canvas.addEventListener("contextrestored", repaint);
