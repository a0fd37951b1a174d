// The sandglass, and the dune that rises behind the cards.

import { html, nothing, svg } from "../lit-html.js";

const GLASS = "M9 7C9 22 21 25 21 32S9 42 9 57h30c0-15-12-18-12-25s12-10 12-25z";
const BULB = 22; // the height of all the sand

/** @param {number} left the share of the sand that is still above @param {boolean} runs */
export const sandglass = (left, runs) => {
  const [top, heap] = [32 - BULB * Math.sqrt(left), 58 - 0.8 * BULB * (1 - left)];
  return html`<svg class="sandglass" viewBox="0 0 48 64" aria-hidden="true">
    <path class="glass" d=${GLASS} />
    <g class="grains" style="clip-path: path('${GLASS}') view-box">
      <path d="M0 ${top}h48V32H0zM0 64V${heap + 7}L24 ${heap - 1}L48 ${heap + 7}V64z" />
      ${runs ? svg`<path class="stream" d="M24 31V57" />` : nothing}
    </g>
    <path class="rim" d=${GLASS} />
    <path class="ends" d="M6 5h36M6 59h36" />
  </svg>`;
};

/** @param {number} fallen the share of the sand @param {boolean} runs */
export const dune = (fallen, runs) =>
  html`<div class="dune ${runs ? "runs" : ""}" style="--fallen: ${fallen.toFixed(3)}">
    <svg viewBox="0 0 100 120" preserveAspectRatio="none" aria-hidden="true">
      <path class="far" d="M0 5C12 1 22 3 36 7S76 0 100 3V120H0z" />
      <path d="M0 11C24 13 38 1 50 1s26 12 50 9V120H0z" />
    </svg>
  </div>`;
