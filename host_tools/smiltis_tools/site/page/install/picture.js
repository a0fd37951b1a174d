// Draws the board with the wires of its wiring.

import { byId } from "../dom.js";
import { SYMBOLS } from "./sayings.js";

// A Pico's two rows of pins, from the USB end. Its supply pin 3V3 and the GND above it feed the panel.
const PICO = [
  "0 1 GND 2 3 4 5 GND 6 7 8 9 GND 10 11 12 13 GND 14 15",
  "VBUS VSYS GND EN 3V3 VREF 28 GND 27 26 RUN 22 GND 21 20 19 18 GND 17 16",
].map((side) => side.split(" ").map((pin) => (/^\d+$/.test(pin) ? `GP${pin}` : pin)));
const [WIDTH, BOARD, TOP, ROW, WIRE] = [360, 124, 34, 19, 20];

/** @param {string} tag @param {Record<string, string | number>} attributes @param {string} [text] */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/** @param {string} name */
function label(name) {
  if (name in SYMBOLS) return SYMBOLS[name];
  return name === "buzzer" ? "♪" : ["USB", "VSYS/3"].includes(name) ? name : `OLED ${name}`;
}

/**
 * @param {[name: string, gpio: number][]} wires
 * @param {boolean} isPico if not, only the pins in use are drawn, in the order of their numbers
 */
export function drawWiring(wires, isPico) {
  const inOrder = [...wires].sort((a, b) => a[1] - b[1]);
  const names = new Map(inOrder.map(([name, gpio]) => [`GP${gpio}`, name]));
  const half = Math.ceil(names.size / 2) + 1;
  const used = [...names.keys()];
  const sides = isPico ? PICO : [used.slice(0, half), ["GND", "3V3", ...used.slice(half)]];
  const height = TOP + ROW * Math.max(...sides.map((side) => side.length));
  const left = (WIDTH - BOARD) / 2;
  const shapes = [
    shape("rect", { class: "body", x: left, y: 8, width: BOARD, height: height - 8, rx: 8 }),
    shape("rect", { class: "plug", x: WIDTH / 2 - 20, y: 0, width: 40, height: 22, rx: 3 }),
    shape("text", { class: "dark", x: WIDTH / 2, y: 12, "text-anchor": "middle" }, "USB"),
  ];
  sides.forEach((side, isRight) => {
    const [x, out] = isRight ? [left + BOARD, 1] : [left, -1];
    const [inwards, outwards] = isRight ? ["end", "start"] : ["start", "end"];
    side.forEach((pin, row) => {
      const y = TOP + ROW * row;
      const isPanelGround = isRight && row === side.indexOf("GND");
      const name = pin === "3V3" ? "VCC" : isPanelGround ? "GND" : names.get(pin);
      const group = shape("g", name ? { class: "wire", "data-pin": pin, "data-name": name } : {});
      if (name) {
        const end = x + out * (WIRE + 8);
        group.append(
          shape("line", { x1: x - out * 8, x2: x + out * WIRE, y1: y, y2: y }),
          shape("text", { class: "part", x: end, y, "text-anchor": outwards }, label(name)),
        );
      }
      group.append(
        shape("circle", { cx: x - out * 8, cy: y, r: 5 }),
        shape("text", { x: x - out * 18, y, "text-anchor": inwards }, pin),
      );
      shapes.push(group);
    });
  });
  byId("picture").setAttribute("viewBox", `0 0 ${WIDTH} ${height}`);
  byId("picture").replaceChildren(...shapes);
}

/** @param {string} mark @param {(wire: DOMStringMap) => boolean} applies */
export function markWires(mark, applies) {
  for (const wire of byId("picture").querySelectorAll("g")) {
    wire.classList.toggle(mark, Boolean(wire.dataset.pin) && applies(wire.dataset));
  }
}
