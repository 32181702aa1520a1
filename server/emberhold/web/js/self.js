// The character: stamina, wounds and what they carry.

import { byId, el, redraw, svg } from "./dom.js";
import { bar, boxes, reading } from "./gauges.js";
import { amount, capital } from "./words.js";

// Seen from behind, so that the figure's left is the player's.
const FIGURE = {
  head: "M20 2a6.5 7 0 1 0 .01 0z",
  chest: "M12 19h16l-1.5 25h-13z",
  "left arm": "M10 19q-3.5 1-4.5 5L2 45l4 .5 4.5-16z",
  "right arm": "M30 19q3.5 1 4.5 5L38 45l-4 .5-4.5-16z",
  "left leg": "M13.3 46h5.9l-1.7 31h-5z",
  "right leg": "M26.7 46h-5.9l1.7 31h5z",
};
const USES = { l: "wielded", w: "worn" };

const now = { name: "", vitals: null, wounds: [], carried: { items: [], more: 0 } };

export function showSelf(news) {
  Object.assign(now, news);
  if (!now.vitals) return;
  const { hp, maxhp, mv, maxmv, penalty, state } = now.vitals;
  redraw(byId("glance"), `Stamina ${amount(mv)}/${maxmv}`, now.wounds.length > 0 && " · wounded");
  redraw(
    byId("self"),
    el("h2", { class: "label" }, now.name, state && ` · ${state}`),
    el(
      "div",
      { class: "body" },
      figure(),
      el("div", {}, reading("Stamina", mv, maxmv), bar(mv, maxmv), reading("Toughness", hp, maxhp), bar(hp, maxhp, "steel")),
    ),
    now.wounds.length > 0 && el("ul", {}, now.wounds.map(wound)),
    penalty > 0 && el("p", { class: "none" }, `Wounds take ${penalty} from your skills.`),
  );
  showPack();
}

function figure() {
  const hurt = new Set(now.wounds.map(({ part }) => part));
  const parts = Object.entries(FIGURE).map(([part, d]) => svg("path", { d, class: hurt.has(part) ? "hurt" : null }));
  return svg("svg", { viewBox: "0 0 40 79", "aria-hidden": true }, parts);
}

const wound = ({ name, value, size }) =>
  el("li", { class: "wound" }, reading(name, value, size), boxes(value, size, "threat"));

function showPack() {
  const { items, more } = now.carried;
  const counts = new Map();
  for (const { name, attrib = "" } of items) {
    const use = [...attrib].map((letter) => USES[letter]).find(Boolean);
    const label = capital(name) + (use ? ` (${use})` : "");
    counts.set(label, (counts.get(label) ?? 0) + 1);
  }
  const rows = [...counts].map(([label, count]) => el("li", {}, label, count > 1 && el("small", {}, ` × ${count}`)));
  redraw(
    byId("pack"),
    el("h2", { class: "label" }, "Carrying"),
    el("ul", {}, rows, more > 0 && el("li", {}, `and ${more} more`)),
    el("p", { class: "reading" }, el("span", {}, "Coins"), " ", el("b", {}, now.vitals.coins.toLocaleString("en"))),
    reading("Load", now.vitals.load, now.vitals.maxload),
  );
}
