// The game's styled text as elements. Players cannot write the marks, so whatever is marked as a
// command or an exit is the game's own.

import { el } from "./dom.js";

const MARK = /(\x02.|\x03)/;
const STYLES = {
  t: "title", x: "exit", p: "person", i: "thing", s: "speech",
  g: "good", b: "bad", n: "notice", c: "command", f: "faint",
};
const BLANK_TO_FILL = /<|\[|\.\.\.|…|\b[A-Z]{2,}\b/;
const COLUMNS = /\S {2,}\S|^ +[|/\\][ |/\\]*$/m;
const TITLE_ALONE = /^\x02t[^\x03]*\x03$/;

export const plain = (text) => text.replace(/\x02.|\x03/g, "");

/** One element a line. `exitCommand` gives the command that takes a named exit, if any does. */
export function lines(text, exitCommand) {
  const open = []; // a style may run over several lines
  return text.split("\n\n").flatMap((paragraph, index) => {
    const tabular = !paragraph.includes("\x02s") && COLUMNS.test(plain(paragraph));
    const drawn = paragraph.split("\n").map((each) => line(each, open, tabular, exitCommand));
    return index ? [el("p", { class: "gap" }), ...drawn] : drawn;
  });
}

function line(text, open, tabular, exitCommand) {
  const words = plain(text);
  const row = el("p", { class: words ? kind(text, words, tabular) : "gap" });
  const nest = [row];
  const enter = (style) => nest.push(nest.at(-1).appendChild(el("span", { class: style })));
  open.forEach(enter);
  for (const piece of text.split(MARK)) {
    if (piece[0] === "\x02") {
      open.push(STYLES[piece[1]]);
      enter(open.at(-1));
    } else if (piece !== "\x03") {
      nest.at(-1).append(piece);
    } else if (open.length) {
      open.pop();
      nest.pop();
    }
  }
  for (const span of row.querySelectorAll(".command")) offerCommand(span);
  for (const span of row.querySelectorAll(".exit")) offer(span, "command", exitCommand(span.textContent));
  return row;
}

function kind(text, words, tabular) {
  if (tabular) return "columns";
  if (TITLE_ALONE.test(text)) return "heading";
  if (words.startsWith(" ")) return "listed";
  return text.includes("\x02s") ? "said" : null;
}

/** A quoted command is advice, and runs. A bare one is an example, and is only begun. */
function offerCommand(span) {
  const command = span.textContent.trim();
  const blank = command.search(BLANK_TO_FILL);
  if (blank >= 0) offer(span, "draft", command.slice(0, blank));
  else if (span.previousSibling?.textContent.endsWith("'")) offer(span, "command", command);
  else offer(span, "draft", command);
}

function offer(span, how, command) {
  if (!command) return;
  span.dataset[how] = command;
  span.setAttribute("role", "link");
  span.tabIndex = -1; // it can be typed, and Tab would have thousands to get through
}

export function withdraw(span) {
  for (const name of ["data-command", "role", "tabindex"]) span.removeAttribute(name);
}
