// The scrollback. It follows the newest text, unless the player has gone back to read.

import { byId, el } from "./dom.js";
import { lines, withdraw } from "./marks.js";

const MOST_LINES = 3000;
const NEAR_THE_END = 24; // pixels

const log = byId("log");
const newer = byId("newer");
let following = true;
let lastTop = 0;
let settling = false;

export function tell(text, exitCommand) {
  add(lines(text, exitCommand));
}

export function echo(prompt, typed) {
  add([el("p", { class: "typed", "aria-live": "off" }, el("span", {}, prompt), " ", typed)]);
}

/** The page's own remarks, such as where the link broke. */
export function note(words) {
  add([el("p", { class: "note" }, words)]);
}

/** The exits of a room that has been left lead somewhere else now. */
export function withdrawExits() {
  log.querySelectorAll(".exit[data-command]").forEach(withdraw);
}

export function toNewest() {
  following = true;
  newer.hidden = true;
  log.scrollTop = log.scrollHeight;
  lastTop = log.scrollTop;
}

export function turnPage(way) {
  log.scrollBy(0, way * log.clientHeight * 0.85);
  noteScroll();
}

/** How many letters of a table fit across. */
export function columns() {
  const ruler = el("span", {}, "0".repeat(10));
  const row = log.appendChild(el("p", { class: "columns", "aria-hidden": true }, ruler));
  const fitting = Math.floor((row.clientWidth * 10) / ruler.getBoundingClientRect().width);
  row.remove();
  return fitting - 1;
}

function add(rows) {
  log.append(...rows);
  if (settling) return;
  settling = true;
  setTimeout(settle); // once for a burst of messages, because measuring is slow
}

function settle() {
  settling = false;
  noteScroll();
  if (log.childElementCount > MOST_LINES) trim();
  if (following) toNewest();
  else newer.hidden = false;
}

function trim() {
  const kept = log.children[log.childElementCount - MOST_LINES];
  const [top, offset] = [log.scrollTop, kept.offsetTop];
  while (log.firstChild !== kept) log.firstChild.remove();
  log.scrollTop = top - (offset - kept.offsetTop);
  lastTop = log.scrollTop;
}

function noteScroll() {
  if (log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END) {
    following = true;
    newer.hidden = true;
  } else if (log.scrollTop < lastTop - 1) {
    following = false;
  }
  lastTop = log.scrollTop;
}

log.addEventListener("scroll", noteScroll);
newer.addEventListener("click", () => {
  toNewest();
  document.dispatchEvent(new Event("focuslost"));
});
new ResizeObserver(() => following && toNewest()).observe(log);
