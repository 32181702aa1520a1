// Bars and boxes. Each stands beside the same thing in figures.

import { el } from "./dom.js";
import { amount } from "./words.js";

const MOST_BOXES = 20;

const share = (part) => Math.min(Math.max(part || 0, 0), 1);

export const reading = (name, value, most) =>
  el("p", { class: "reading" }, el("span", {}, name), " ", el("b", {}, `${amount(value)} of ${amount(most)}`));

export const bar = (value, most, kind = "") =>
  el("div", { class: `boxes bar ${kind}`, "aria-hidden": true }, el("i", { style: { "--full": share(value / most) } }));

export function boxes(value, size, kind) {
  if (size > MOST_BOXES) return bar(value, size, kind);
  const row = Array.from({ length: size }, (_, index) => el("i", { style: { "--full": share(value - index) } }));
  return el("div", { class: `boxes ${kind}`, "aria-hidden": true }, row);
}
