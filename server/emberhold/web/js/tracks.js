// Quests, clocks and the rest, as they stand.

import { byId, el, redraw } from "./dom.js";
import { boxes, reading } from "./gauges.js";
import { oddsBar } from "./odds.js";
import { capital, percent } from "./words.js";

const SCOPES = { own: "Your tracks", here: "Here", world: "The world" };

export function showTracks({ tracks }) {
  const sections = Object.entries(SCOPES).map(([scope, heading]) => {
    const rows = tracks.filter((each) => each.scope === scope).map(track);
    if (!rows.length && scope !== "own") return null;
    const none = el("p", { class: "none" }, "None yet. Talk to people to find work.");
    return el("section", {}, el("h2", { class: "label" }, heading), rows.length ? el("ul", {}, rows) : none);
  });
  redraw(byId("tracks"), sections);
}

function track({ name, kind, rank, value, size, good, fulfill }) {
  const sort = capital([rank, kind].filter(Boolean).join(" "));
  return el(
    "li",
    { class: "track" },
    el("h3", {}, name),
    boxes(value, size, good ? "" : "threat"),
    reading(good ? sort : `${sort}, a threat`, value, size),
    fulfill && value > 0 && chances(fulfill),
  );
}

function chances({ strong, weak, miss }) {
  return el(
    "div",
    { class: "fulfill" },
    oddsBar([strong, weak, miss].map((chance, index) => ({ chance, trend: 1 - index }))),
    el("small", {}, `To fulfill now: ${percent(strong)} strong, ${percent(weak)} weak, ${percent(miss)} miss.`),
  );
}
