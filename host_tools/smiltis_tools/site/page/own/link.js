// A link that carries own words. Its fragment, which no host is sent, is the gadget's own file,
// in URL-safe Base64 without padding. The file's checksum shows up a link that was cut short.

import { fromBase64, fromHex, toBase64, toHex } from "../dom.js";

const START = "#words=";
const LONGEST = 20_000; // 500 words of 24 letters take under 19,000 characters

export const hasWords = () => location.hash.startsWith(START);

export const forgetLink = () => history.replaceState(history.state, "", location.pathname + location.search);

/** @param {string} file */
export function linkTo(file) {
  const digits = toBase64(fromHex(file)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return location.origin + location.pathname + START + digits;
}

/** @param {Bridge} bridge @returns {WordList | "long" | "damaged"} */
export function linkedWords(bridge) {
  const digits = location.hash.slice(START.length);
  if (digits.length > LONGEST) return "long";
  if (!/^[\w-]*$/.test(digits) || digits.length % 4 === 1) return "damaged";
  const list = bridge.openWords(toHex(fromBase64(digits.replaceAll("-", "+").replaceAll("_", "/"))));
  return list?.count ? list : "damaged";
}
