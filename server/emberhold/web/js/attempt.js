// The open attempt: its stages so far, and what pressing or holding would bring.

import { countdown } from "./clock.js";
import { byId, el, order, redraw, spoken } from "./dom.js";
import { oddsBar, oddsList } from "./odds.js";
import { capital, percent, signed } from "./words.js";

const panel = byId("attempt");

export function showAttempt(attempt) {
  panel.hidden = !attempt.skill;
  if (!attempt.skill) return redraw(panel);
  const { doing, skill, points, paced, ends, wait } = attempt;
  redraw(
    panel,
    el(
      "div",
      { class: "card-head" },
      el("div", {}, el("p", { class: "label" }, skill), el("h2", { id: "attempt-name" }, capital(doing))),
      el("ol", { class: "stages", "aria-label": "Stages" }, stages(attempt)),
      el("p", { class: "total" }, el("b", {}, String(points).replace("-", "−")), " SP"),
    ),
    el("div", { class: "choices" }, pressing(attempt), holding(attempt)),
    countdown(paced ? "Next stage in" : "Holds by itself in", ends, wait),
  );
}

function stages({ stages: count, rolls, against }) {
  return Array.from({ length: Math.max(count, rolls.length) }, (_, index) => {
    const stage = (kind, face, ...caption) =>
      el("li", { class: kind }, el("b", { class: "die" }, face), el("small", {}, caption));
    if (index >= rolls.length) {
      const next = index === rolls.length && against !== null;
      return next ? stage("next", "?", `${against} or less`) : stage("later", "", `stage ${index + 1}`);
    }
    const { roll, result, points } = rolls[index];
    const critical = result.includes("critical");
    const kind = `${points > 0 ? "won" : "lost"} ${critical ? "critical" : ""}`;
    const words = critical ? "critical" : result;
    return stage(kind, String(roll), spoken(`, ${result} `), el("span", { "aria-hidden": true }, `${words} `), signed(points));
  });
}

function choice(command, works, key) {
  const attributes = { class: command, "aria-disabled": !works, "aria-keyshortcuts": `Alt+${key}`, "data-once": "" };
  return order(command, attributes, capital(command), el("kbd", { "aria-hidden": true }, `Alt ${key}`));
}

function pressing({ asking, paced, cost, press, better, worse, stages: count, rolls }) {
  const further = count - rolls.length > 1 && better !== null;
  return el(
    "div",
    { class: "choice" },
    el(
      "div",
      { class: "offer" },
      paced ? el("p", { class: "onward" }, "Going on") : choice("press", asking, "P"),
      cost && el("small", {}, `costs ${cost}`),
    ),
    press.length > 0 && [oddsBar(press), oddsList(press)],
    further && el("small", { class: "outlook" }, `To the last stage: ${percent(better)} better, ${percent(worse)} worse.`),
  );
}

function holding({ asking, paced, hold }) {
  const waiting = !asking && !paced;
  return el(
    "div",
    { class: "choice" },
    el("div", { class: "offer" }, choice("hold", !waiting, "H")),
    hold.length === 1 && el("p", { class: "certain" }, el("small", {}, "For certain"), `${capital(hold[0].outcome)}.`),
    hold.length > 1 && [oddsBar(hold), oddsList(hold)],
    waiting && el("p", { class: "certain" }, "Waiting for the other side."),
  );
}
