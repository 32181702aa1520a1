// Chances, drawn. Better, same and worse each have a sign and a texture as well as a colour.

import { el, spoken } from "./dom.js";
import { capital, percent } from "./words.js";

const TRENDS = new Map([
  [1, { name: "better", sign: "▲" }],
  [0, { name: "same", sign: "=" }],
  [-1, { name: "worse", sign: "▼" }],
]);

const possible = (outcomes) => outcomes.filter(({ chance }) => chance > 0);

export function oddsBar(outcomes) {
  const parts = possible(outcomes).map(({ chance, trend }) =>
    el("i", { class: TRENDS.get(trend).name, style: { "flex-grow": chance * 100 } }),
  );
  return el("div", { class: "odds-bar", "aria-hidden": true }, parts);
}

export function oddsList(outcomes) {
  const rows = possible(outcomes).map(({ outcome, chance, trend }) => {
    const { name, sign } = TRENDS.get(trend);
    return el(
      "li",
      { class: name },
      el("i", { "aria-hidden": true }, sign),
      el("b", {}, percent(chance)),
      el("span", {}, capital(outcome), spoken(` (${name})`)),
    );
  });
  return el("ul", { class: "odds-list" }, rows);
}
