// The ways out of the room, as buttons.

import { byId, el, order, redraw } from "./dom.js";
import { direction } from "./words.js";

let commands = new Map();

const bare = (name) => name.toLowerCase().replace(/^the /, "");

/** The command that takes the exit or climb which the game's text names. */
export const exitCommand = (name) => commands.get(bare(name));

export function showExits({ exits = {}, doors = {}, ways = [] }) {
  const walks = Object.keys(exits).map((key) => {
    const { name = key, arrow } = direction(key) ?? {};
    return { name, command: name, arrow, door: Object.hasOwn(doors, key) && doors[key] };
  });
  const all = [...walks, ...ways];
  commands = new Map(all.map(({ name, command }) => [bare(name), command]));
  const buttons = all.map(({ command, arrow, door }) =>
    order(
      command,
      {},
      arrow && el("i", { "aria-hidden": true }, arrow),
      command,
      door && door !== "open" && el("small", {}, ` ${door}`),
    ),
  );
  redraw(byId("exits"), buttons);
}
