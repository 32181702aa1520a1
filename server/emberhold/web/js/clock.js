// Deadlines, counted by the server's clock, since the player's own may be minutes out.

import { el } from "./dom.js";

let ahead = 0; // seconds by which the server's clock leads ours
let ticking;

const left = (ends) => Math.max(0, ends - ahead - Date.now() / 1000);

export async function setClock() {
  const asked = Date.now();
  const answer = await fetch("time").catch(() => null);
  if (!answer?.ok) return;
  const answered = Date.now();
  ahead = Number(await answer.text()) - (asked + answered) / 2000;
}

/** A fuse that burns down, with the seconds in words: "Holds in" 12 s. */
export function countdown(words, ends, whole) {
  if (!ends) return null;
  const fuse = el(
    "p",
    { class: "fuse", role: "timer", "data-ends": ends, "data-whole": whole ?? left(ends) },
    el("i", { "aria-hidden": true }),
    el("span", {}, `${words} `, el("b")),
  );
  burn(fuse);
  ticking ??= setInterval(tick, 250);
  return fuse;
}

function burn(fuse) {
  const seconds = left(Number(fuse.dataset.ends));
  fuse.style.setProperty("--left", Math.min(1, seconds / Number(fuse.dataset.whole) || 0));
  fuse.querySelector("b").textContent = `${Math.ceil(seconds)} s`;
}

function tick() {
  const fuses = document.querySelectorAll(".fuse");
  fuses.forEach(burn);
  if (!fuses.length) ticking = clearInterval(ticking);
}
