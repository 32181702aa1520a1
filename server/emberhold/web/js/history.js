// Earlier commands. They are kept in memory only.

const MOST = 500;

const typed = [];
let draft = "";
let at = null; // how far back the player has gone, if at all

export function remember(line) {
  const earlier = typed.indexOf(line);
  if (earlier >= 0) typed.splice(earlier, 1);
  typed.unshift(line);
  typed.length = Math.min(typed.length, MOST);
}

export function stopRecalling() {
  at = null;
}

/** One step back (1) or on (-1), among the commands that begin with what was being typed. */
export function recall(current, step) {
  if (at === null) [draft, at] = [current, 0];
  const fitting = [draft, ...typed.filter((line) => line.startsWith(draft) && line !== draft)];
  at = Math.min(Math.max(at + step, 0), fitting.length - 1);
  return fitting[at];
}

export function forget() {
  typed.length = 0;
}
