// Numbers and names as the game writes them.

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

export const amount = (number) => String(Math.round(number * 100) / 100);

/** Nothing is called impossible or certain unless it is. */
export function percent(share) {
  if (share > 0 && share < 0.005) return "<1%";
  if (share >= 0.995 && share < 1 - 1e-9) return ">99%";
  return `${Math.round(share * 100)}%`;
}

/** Each direction's short name, long name, arrow, and step on the map. */
const DIRECTIONS = [
  ["n", "north", "↑", [0, -1]],
  ["ne", "northeast", "↗\ufe0e", [1, -1]],
  ["e", "east", "→", [1, 0]],
  ["se", "southeast", "↘\ufe0e", [1, 1]],
  ["s", "south", "↓", [0, 1]],
  ["sw", "southwest", "↙\ufe0e", [-1, 1]],
  ["w", "west", "←", [-1, 0]],
  ["nw", "northwest", "↖\ufe0e", [-1, -1]],
  ["u", "up", "⇡"],
  ["d", "down", "⇣"],
].map(([short, name, arrow, step]) => ({ short, name, arrow, step }));

export const direction = (word) => DIRECTIONS.find(({ short, name }) => word === short || word === name);
