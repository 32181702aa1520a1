// Clicks and keys that work anywhere on the page.

import { byId } from "./dom.js";
import * as entry from "./entry.js";
import * as story from "./story.js";

const CHOICE_KEYS = { KeyP: "press", KeyH: "hold" };

const wings = byId("show-wings");
const touch = matchMedia("(pointer: coarse)");
let awaitingAnswer = false;

export function noteAnswer() {
  awaitingAnswer = false;
}

function showWings(shown) {
  wings.setAttribute("aria-expanded", shown);
  document.body.classList.toggle("wings-shown", shown);
}

/** On a phone, focus would raise the keyboard over the story. */
function backToTheLine() {
  if (!touch.matches) entry.focus();
}

function obey(source, repeated) {
  if (source.getAttribute("aria-disabled") === "true") return;
  // Nobody should gamble on a stage whose odds they have not seen.
  if ("once" in source.dataset) {
    if (repeated || awaitingAnswer) return;
    awaitingAnswer = true;
  }
  entry.order(source.dataset.command);
}

document.addEventListener("click", (event) => {
  const source = event.target.closest("[data-command], [data-draft]");
  if (source?.dataset.draft) return entry.draft(source.dataset.draft);
  if (source) obey(source, event.detail === 2);
  const byMouse = event.detail > 0;
  if (source && byMouse) backToTheLine();
});

document.addEventListener("keydown", (event) => {
  if (event.target.closest("dialog") || event.ctrlKey || event.metaKey || event.isComposing) return;
  if (event.altKey) {
    const button = document.querySelector(`#attempt [data-command="${CHOICE_KEYS[event.code]}"]`);
    if (!button) return;
    event.preventDefault();
    obey(button, event.repeat);
  } else if (event.key === "Escape") {
    showWings(false);
    story.toNewest();
    entry.focus();
  } else if (event.target.matches("input")) {
    const way = { PageUp: -1, PageDown: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    story.turnPage(way);
  } else if (/^\S$/u.test(event.key)) {
    entry.focus(); // the letter follows the focus
  }
});

// A button held down with Enter would click again and again.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target.matches("button")) event.preventDefault();
});

document.addEventListener("focuslost", backToTheLine);
wings.addEventListener("click", () => showWings(!document.body.classList.contains("wings-shown")));
byId("entry").addEventListener("submit", () => showWings(false));

// Safari lays its keyboard over the page, where others shrink the page.
visualViewport.addEventListener("resize", () => {
  if (visualViewport.scale !== 1) return;
  document.documentElement.style.setProperty("--height", `${visualViewport.height}px`);
  scrollTo(0, 0);
});
