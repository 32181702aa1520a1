// The fight: who is against you, and your orders for the next exchange.

import { countdown } from "./clock.js";
import { byId, el, order, redraw } from "./dom.js";
import { capital } from "./words.js";

const STANCES = ["guarded", "steady", "bold", "reckless"];
const DEFENCES = ["block", "parry", "dodge"];

const panel = byId("fight");

export function showFight(fight) {
  panel.hidden = !fight.foes;
  if (!fight.foes) return redraw(panel);
  const { exchange, foes, stance, orders, momentum, burning, staggered, ready, ends } = fight;
  const defence = DEFENCES.find((each) => orders.includes(each));
  const standing = [
    `Momentum ${momentum}`,
    burning > 0 && `burning ${burning}`,
    staggered && "staggered",
    ready && "orders given",
  ];
  panel.classList.toggle("under-way", fight.under_way);
  redraw(
    panel,
    el(
      "div",
      { class: "card-head" },
      el(
        "div",
        {},
        el("p", { class: "label" }, standing.filter(Boolean).join(" · ")),
        el("h2", { id: "fight-name" }, `Exchange ${exchange}`),
      ),
      el("ul", { class: "foes", "aria-label": "Foes" }, foes.map(foe)),
    ),
    !fight.under_way && [
      el(
        "div",
        { class: "orders" },
        oneOf("Stance", "stance", STANCES, stance),
        oneOf("Defence", "defend", DEFENCES, defence),
      ),
      el("div", { class: "moves" }, moves(fight)),
      countdown("The exchange begins in", ends),
    ],
  );
}

function foe({ name, target, health, stance, momentum }) {
  const seen = [target && "your target", health, stance, momentum > 0 && `momentum ${momentum}`];
  return el("li", {}, el("b", {}, capital(name)), el("small", {}, seen.filter(Boolean).join(" · ")));
}

function oneOf(name, verb, options, chosen) {
  const buttons = options.map((each) => order(`${verb} ${each}`, { "aria-pressed": each === chosen }, capital(each)));
  return el("div", { role: "group", "aria-label": name }, el("p", { class: "label" }, name), buttons);
}

function moves({ choices }) {
  return choices
    .filter((command) => !STANCES.includes(command) && !DEFENCES.includes(command))
    .map((command, index) => order(command, { class: index ? null : "press", "data-once": "" }, capital(command)));
}
