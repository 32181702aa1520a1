// The rooms that the character knows nearby, with north at the top.

import { byId, el, redraw, svg } from "./dom.js";
import { direction } from "./words.js";

const CELL = 52;
const ROOM = 22;
const [WIDTH, HEIGHT] = [250, 190];

const now = { room: null, rooms: [] };

export function showPlace(news) {
  Object.assign(now, news);
  if (!now.room) return;
  const { name, area } = now.room;
  redraw(byId("place"), el("p", { class: "label" }, area), el("h2", {}, name), drawing());
}

function drawing() {
  const { rooms } = now;
  const byNumber = new Map(rooms.map((room) => [room.num, room]));
  const [here] = rooms;
  const words = (here?.exits ?? []).map(({ name, to }) => `${name}, ${byNumber.get(to)?.name ?? (to ? "known" : "unexplored")}`);
  return svg(
    "svg",
    { class: "map", viewBox: `${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `Map. ${words.join("; ")}` },
    rooms.map((room) => room.exits.map((exit) => way(room, exit, byNumber.get(exit.to), room === here))),
    rooms.map((room) => box(room, room === here, here.exits.find(({ to }) => to === room.num))),
    svg("text", { x: WIDTH / 2 - 18, y: -HEIGHT / 2 + 14 }, "N↑"),
  );
}

function way(room, { name, to, door }, beyond, fromHere) {
  const { step } = direction(name) ?? {};
  if (!step) return null;
  const [x, y] = [room.x * CELL, room.y * CELL];
  const joined = beyond?.x === room.x + step[0] && beyond?.y === room.y + step[1];
  const along = (part) => [x + step[0] * CELL * part, y + step[1] * CELL * part];
  const [endX, endY] = along(joined ? 1 : to ? 0.55 : 0.62);
  const [doorX, doorY] = along(joined ? 0.5 : 0.36);
  return svg(
    "g",
    { class: joined ? "way" : "way loose", "data-command": fromHere ? name : null },
    svg("line", { x1: x, y1: y, x2: endX, y2: endY }),
    door && svg("line", { class: "door", x1: doorX - step[1] * 5, y1: doorY + step[0] * 5, x2: doorX + step[1] * 5, y2: doorY - step[0] * 5 }),
    !to && [svg("circle", { cx: endX, cy: endY, r: 7.5 }), svg("text", { x: endX, y: endY }, "?")],
  );
}

function box({ name, x, y, exits }, isHere, leadingThere) {
  const others = exits.filter((exit) => !direction(exit.name)?.step);
  return svg(
    "g",
    { class: isHere ? "room here" : "room", transform: `translate(${x * CELL} ${y * CELL})`, "data-command": leadingThere?.name },
    svg("title", {}, others.length ? `${name} (${others.map((exit) => exit.name).join(", ")})` : name),
    svg("rect", { x: -ROOM / 2, y: -ROOM / 2, width: ROOM, height: ROOM, rx: 4 }),
    isHere && svg("circle", { r: 4 }),
    others.length > 0 && svg("text", { x: ROOM / 2 + 6, y: -ROOM / 2 }, "↕\ufe0e"),
  );
}
