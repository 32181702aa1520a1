// Joins the link to the page: each message from the game goes to the part that shows it.

import { showAttempt } from "./attempt.js";
import { setClock } from "./clock.js";
import { known } from "./completion.js";
import { noteAnswer } from "./controls.js";
import { byId } from "./dom.js";
import * as entry from "./entry.js";
import { exitCommand, showExits } from "./exits.js";
import { showFight } from "./fight.js";
import * as history from "./history.js";
import { Link } from "./link.js";
import { showPlace } from "./map.js";
import { usesReader } from "./options.js";
import { Resumption } from "./resumption.js";
import { showSelf } from "./self.js";
import * as story from "./story.js";
import { showTracks } from "./tracks.js";

const PACKAGES = ["Char 1", "Room 1", "Emberhold 1", "Emberhold.Resume 1"];
const NARROWEST_TABLE = 40; // letters

let roomNumber;
let lastWindow;
let wasOpen = false;

const HANDLERS = {
  "Emberhold.Text": ({ text }) => story.tell(text, exitCommand),
  "Emberhold.Prompt": (prompt) => {
    entry.setPrompt(prompt);
    noteAnswer();
  },
  "Char.Name": ({ name }) => {
    setPlaying(name);
    showSelf({ name });
  },
  "Char.Vitals": (vitals) => showSelf({ vitals }),
  "Char.Items.List": (list) => {
    known[list.location] = list.items.map(({ name }) => name);
    if (list.location === "inv") showSelf({ carried: list });
  },
  "Emberhold.Wounds": ({ wounds }) => showSelf({ wounds }),
  "Room.Info": (room) => {
    if (room.num !== roomNumber) story.withdrawExits();
    roomNumber = room.num;
    showExits(room);
    showPlace({ room });
  },
  "Emberhold.Map": ({ rooms }) => showPlace({ rooms }),
  "Emberhold.Attempt": showAttempt,
  "Emberhold.Fight": showFight,
  "Emberhold.Tracks": showTracks,
  "Emberhold.Commands": (body) => Object.assign(known, body),
  "Core.Goodbye": (words) => {
    if (words !== "Farewell.") return;
    history.forget(); // the next at this keyboard may be someone else
    setPlaying("");
  },
};

const link = new Link({
  opened() {
    wasOpen = true;
    lastWindow = null;
    showLinkState("");
    setClock();
    link.tell("Core.Hello", { client: "Emberhold browser", version: "1" });
    describeWindow();
    link.tell("Core.Supports.Set", PACKAGES);
    resumption.begin();
  },
  message: (name, body) => resumption.hear(name, body),
  closed({ retrying, reason }) {
    if (wasOpen) story.note(retrying ? "The link was lost" : "The link is closed");
    wasOpen = false;
    entry.setPrompt({ text: "", secret: false });
    showAttempt({});
    showFight({});
    showLinkState(retrying ? `${reason || "The game cannot be reached."} Trying again…` : "You are not connected.");
  },
});

const resumption = new Resumption(link, {
  message: (name, body) => HANDLERS[name]?.(body),
  atGate: () => setPlaying(""),
});

function setPlaying(name) {
  document.body.classList.toggle("in-game", Boolean(name));
  document.title = name ? `${name} · Emberhold` : "Emberhold";
  entry.setPlaying(Boolean(name));
}

function showLinkState(words) {
  if (byId("link-state").textContent !== words) byId("link-state").textContent = words;
  byId("link-retry").hidden = !words;
}

function describeWindow() {
  const columns = story.columns();
  if (!link.open || !Number.isFinite(columns)) return;
  const now = { width: Math.max(columns, NARROWEST_TABLE), height: 0, reader: usesReader() };
  if (JSON.stringify(now) !== lastWindow) link.tell("Emberhold.Window", now);
  lastWindow = JSON.stringify(now);
}

let resizing;
new ResizeObserver(() => {
  clearTimeout(resizing);
  resizing = setTimeout(describeWindow, 300);
}).observe(byId("log"));
byId("options").addEventListener("change", describeWindow);
byId("link-retry").addEventListener("click", () => {
  link.connect();
  entry.focus();
});

entry.attach(link);
link.connect();
