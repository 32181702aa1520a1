// The ways out of the room, as buttons.

import { byId, el, order, redraw } from "./dom.js";
import { direction } from "./words.js";

let commands = new Map();

/** The command that takes the exit or climb which the game's text names. */
export const exitCommand = (name) => commands.get(name.toLowerCase().replace(/^the /, ""));

export function showExits({ exits = {}, doors = {}, ways = [] }) {
  const walks = Object.keys(exits).map((key) => {
    const { name = key, arrow } = direction(key) ?? {};
    return { name, command: name, arrow, door: Object.hasOwn(doors, key) && doors[key] };
  });
  const all = [...walks, ...ways];
  commands = new Map(all.map(({ name, command }) => [name.toLowerCase().replace(/^the /, ""), command]));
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
