// The winding board. It fills whatever room it gets, and its pawns hop to their new spaces.

import { mayMove } from "../dom.js";
import { html, render, svg } from "../lit-html.js";
import { text } from "../texts.js";
import { iconPath } from "./icons.js";
import { SHAPES } from "./teams.js";

const HOP_MS = 170;
const LONGEST_MOVE_MS = 2200;

/** The number of rows that makes the spaces largest.
 * @param {number} steps @param {number} width @param {number} height */
function layOut(steps, width, height) {
  const ways = Array.from({ length: 12 }, (_, at) => {
    const rows = at + 1;
    const pitch = Math.min(height / rows, width / 3);
    const straight = width - 1.86 * pitch;
    const bend = (Math.PI * pitch) / 2;
    const step = (rows * straight + (rows - 1) * bend + pitch) / steps;
    return { rows, pitch, straight, bend, step, size: Math.min(0.83 * step, 0.62 * pitch) };
  });
  const { rows, pitch, straight, bend, step, size } = ways.reduce((a, b) => (b.size > a.size ? b : a));
  /** The road begins and ends half a bend's width outside its straights. @param {number} space */
  const pointAt = (space) => {
    const way = space * step - pitch / 2;
    const row = Math.max(0, Math.min(rows - 1, Math.floor(way / (straight + bend))));
    const along = way - row * (straight + bend);
    const angle = row < rows - 1 ? (Math.max(0, along - straight) / bend) * Math.PI : 0;
    const x = (angle ? straight + (Math.sin(angle) * pitch) / 2 : along) - straight / 2;
    const y = (row - (rows - 1) / 2 + (1 - Math.cos(angle)) / 2) * pitch;
    return [width / 2 + (row % 2 ? -x : x), height / 2 + y];
  };
  return { pointAt, size };
}

const element = Object.assign(document.createElement("div"), { className: "board" });
/** @type {{ race: Race, team: number } | null} */
let wanted = null;
/** @type {number[]} the pawns' spaces, as they were last seen */
let seen = [];

function draw() {
  const { clientWidth: width, clientHeight: height } = element;
  if (!wanted || !width || !height) return;
  const { race, team: playing } = wanted;
  const finish = race.modes.length;
  const { pointAt, size } = layOut(finish, width, height);
  /** In a space's own units, in which it is 24 wide. @param {number} space */
  const placed = (space, lift = 0) => {
    const [x, y] = pointAt(space);
    return `translate(${x}px, ${y - lift * size}px) scale(${size / 24})`;
  };
  const road = Array.from({ length: 6 * finish + 1 }, (_, at) => pointAt(at / 6)).join(" ");
  /** @param {number} space */
  const taken = (space) => (race.teams.some((each) => each.space === space) ? "taken" : "");
  /** Pawns that share a space stand round it. @param {number} team */
  const aside = (team) => {
    const here = race.teams.flatMap((each, at) => (each.space === race.teams[team].space ? [at] : []));
    if (here.length === 1) return "scale(0.98)";
    const angle = Math.PI * (1 + (2 * here.indexOf(team)) / here.length);
    const reach = 5.5 + 0.7 * here.length;
    return `translate(${reach * Math.cos(angle)} ${reach * Math.sin(angle)}) scale(${1 - 0.07 * here.length})`;
  };
  render(
    html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${text("table.board", String(finish))}>
      <polyline class="verge" points=${road} stroke-width=${1.3 * size} />
      ${[...race.modes].map(
        (mode, space) => svg`<g class="space ${taken(space)}" data-mode=${mode} style="transform: ${placed(space)}">
          <circle r="12" /><text y="5">${mode}</text></g>`,
      )}
      <g class="space finish ${taken(finish)}" style="transform: ${placed(finish)}">
        <circle r="14.5" /><path d=${iconPath("flag")} transform="scale(.75) translate(-12 -12)" />
      </g>
      ${race.teams.map(
        ({ space, out }, team) => svg`<g class="piece ${out ? "out" : ""} ${team === playing ? "playing" : ""}"
          data-team=${team} data-space=${space} style="transform: ${placed(space)}">
          <g transform="${aside(team)} translate(-12 -12)">
            <path class="shade" d=${SHAPES[team]} /><path d=${SHAPES[team]} /></g></g>`,
      )}
    </svg>`,
    element,
  );
  element.querySelectorAll(".piece").forEach((piece, team) => {
    const [from, to] = [seen[team] ?? race.teams[team].space, race.teams[team].space];
    const hops = Math.abs(to - from);
    if (!hops || !mayMove() || from > finish) return;
    const frames = Array.from({ length: 2 * hops + 1 }, (_, half) => ({
      transform: placed(from + (Math.sign(to - from) * half) / 2, (half % 2) * 0.4),
    }));
    const duration = Math.min(LONGEST_MOVE_MS, hops * HOP_MS);
    piece.animate(frames, { duration, delay: 250, fill: "backwards" });
  });
  seen = race.teams.map((each) => each.space);
}

new ResizeObserver(draw).observe(element);

/** @param {Race} race @param {number} team whose turn it is */
export function board(race, team) {
  wanted = { race, team };
  requestAnimationFrame(draw);
  return element;
}
