// Finishing a word: a verb at the start of a command, and something nearby after that.

import { byId } from "./dom.js";

const MOST_NAMES = 60; // of those that the story showed last

export const known = { verbs: [], inv: [], room: [] };

function nouns() {
  const shown = [...byId("log").querySelectorAll(".person, .thing, .exit")].slice(-MOST_NAMES).reverse();
  const names = [...known.room, ...known.inv, ...shown.map((span) => span.textContent)];
  return (names.join(" ").toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}'-]*/gu) ?? []).filter(
    (word) => !["a", "an", "the", "of"].includes(word),
  );
}

let round = null;

export function stopCompleting() {
  round = null;
}

/** The text before the cursor with its last word finished, and the choices. Again gives the next. */
export function complete(before) {
  if (round?.last !== before) {
    const begun = before.match(/[^\s;]*$/)[0];
    const stem = before.slice(0, before.length - begun.length);
    const first = /(^|;)\s*$|^\s*(help|assess)\s+$/i.test(stem);
    const choices = [...new Set(first ? [...known.verbs, ...nouns()] : nouns())].filter(
      (word) => word.toLowerCase().startsWith(begun.toLowerCase()),
    );
    if (!begun || !choices.length) return null;
    round = { stem, choices, next: 0 };
  }
  const { stem, choices } = round;
  const text = stem + choices[round.next++ % choices.length];
  if (choices.length === 1) return { text: `${text} `, choices: [] };
  round.last = text;
  return { text, choices };
}
