// The command line, and the password field that stands in for it at a secret prompt.

import { complete, stopCompleting } from "./completion.js";
import { byId, el, spoken } from "./dom.js";
import * as history from "./history.js";
import { plain } from "./marks.js";
import * as story from "./story.js";

const LONGEST = 5000; // letters; past the server's limit, so that the server explains it
const MOST_PASTED = 100; // lines
const MOST_CHOICES = 12;
const BEFORE_PASSWORD = /^(.*?(?:^|;)\s*(?:(?:create|connect)\s+\S+|passw\w*))\s+\S/i;
const MAY_ASK_A_SECRET = /(^|;)\s*(pas|del)/i;

const [form, label, line, secret, hint] = ["entry", "prompt", "line", "secret", "hint"].map(byId);
let link;
let prompt = "";
let playing = false;
let secretMayFollow = false; // what is typed ahead of the next prompt could be a password

const field = () => (secret.hidden ? line : secret);

export function attach(to) {
  link = to;
}

export function setPlaying(now) {
  playing = now;
  line.placeholder = now ? "What do you do?" : "";
}

export function focus() {
  field().focus({ preventScroll: true });
}

export function setPrompt({ text, secret: hidden }) {
  const words = plain(text).trim();
  if (words !== prompt) showPrompt(words);
  swapFields(hidden);
  secretMayFollow = false;
}

function showPrompt(words) {
  prompt = words;
  const shown = words.replace(/\s*>$/, "");
  label.replaceChildren(shown || spoken("Command"));
  if (!shown || shown !== words) label.append(el("b", { "aria-hidden": true }, "›"));
}

function swapFields(hidden) {
  secret.autocomplete = /^new|again/i.test(prompt) ? "new-password" : "current-password";
  if (hidden !== secret.hidden) return;
  secret.value = hidden && secretMayFollow ? line.value : "";
  line.value = "";
  [line.hidden, secret.hidden] = [hidden, !hidden];
  focus();
}

export function draft(text) {
  if (!secret.hidden) return;
  line.value = text;
  focus();
}

/** A command from a button. It must never be taken for the answer to a secret prompt. */
export function order(command) {
  if (secret.hidden) send(command, false);
}

function send(text, typed) {
  if (!link.open) {
    hint.textContent = "That was not sent, because there is no link to the game.";
    return false;
  }
  const hidden = !secret.hidden || secretMayFollow;
  const shown = hidden ? "" : withoutPassword(text);
  if (typed && playing && shown && shown === text) history.remember(text);
  if (!playing && !hidden && /^name/i.test(prompt)) byId("account").value = shown;
  story.echo(prompt.endsWith(">") ? "›" : prompt, shown === text ? text : `${shown} ••••••`);
  story.toNewest();
  secretMayFollow = hidden || !playing || MAY_ASK_A_SECRET.test(text);
  link.type(text.slice(0, LONGEST));
  hint.textContent = "";
  return true;
}

function withoutPassword(text) {
  // At the gate, any second word may be a password after a name or a mistyped shortcut.
  const atGate = playing ? null : text.match(/^(\s*\S+)\s+\S/);
  return (text.match(BEFORE_PASSWORD) ?? atGate)?.[1] ?? text;
}

function finishWord() {
  const after = line.value.slice(line.selectionEnd);
  const found = complete(line.value.slice(0, line.selectionStart));
  if (!found) return false;
  line.value = found.text + after;
  line.setSelectionRange(found.text.length, found.text.length);
  hint.textContent = found.choices.slice(0, MOST_CHOICES).join(" · ");
  return true;
}

function startAfresh() {
  history.stopRecalling();
  stopCompleting();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (send(field().value, true)) field().value = "";
  startAfresh();
  focus();
});

line.addEventListener("input", () => {
  hint.textContent = "";
  startAfresh();
});

line.addEventListener("keydown", (event) => {
  if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (step) line.value = history.recall(line.value, step);
  if (step || (event.key === "Tab" && finishWord())) event.preventDefault();
});

// As in a terminal, each finished line is sent. The field alone would run them all together.
line.addEventListener("paste", (event) => {
  const pasted = event.clipboardData.getData("text");
  if (!/[\r\n]./s.test(pasted.trimEnd())) return;
  event.preventDefault();
  const whole = line.value.slice(0, line.selectionStart) + pasted + line.value.slice(line.selectionEnd);
  const rows = whole.split(/\r\n?|\n/);
  const unfinished = rows.pop();
  if (rows.length > MOST_PASTED) {
    hint.textContent = `That was not sent: paste ${MOST_PASTED} lines at most.`;
  } else if (rows.every((row) => send(row, true))) {
    line.value = unfinished;
  }
});
