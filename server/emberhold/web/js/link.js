// The WebSocket, and getting it back when it is lost.

const FIRST_WAIT = 500; // milliseconds
const LONGEST_WAIT = 15_000;
const PATIENCE = 15_000; // for any answer, before the link is taken for dead
const QUIET = 45_000; // of silence, before asking for one

const encoder = new TextEncoder();

export class Link {
  #on;
  #socket = null;
  #failures = 0;
  #dismissed = false;
  #retry;
  #quiet;
  #overdue;

  /** `on` has opened(), message(name, body) and closed({ retrying, reason }). */
  constructor(on) {
    this.#on = on;
    // A phone that wakes, or finds its network again, should not sit out a long wait.
    const wake = () => {
      if (document.hidden || this.#dismissed) return;
      if (this.open) this.#probe();
      else if (!this.#socket) this.connect();
    };
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  }

  get open() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  connect() {
    this.#discard();
    this.#dismissed = false;
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address, "page.emberhold"));
    let opened = false;
    socket.onopen = () => {
      opened = true;
      this.#on.opened();
    };
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = () => this.#lose(opened);
    this.#expectAnswer();
  }

  type(line) {
    this.#socket.send(encoder.encode(`${line}\n`));
    this.#expectAnswer();
  }

  tell(name, body) {
    if (this.open) this.#socket.send(body === undefined ? name : `${name} ${JSON.stringify(body)}`);
  }

  #hear(data) {
    this.#failures = 0;
    this.#stopWaiting();
    this.#quiet = setTimeout(() => this.#probe(), QUIET);
    const gap = data.indexOf(" ");
    const [name, body] = gap < 0 ? [data] : [data.slice(0, gap), JSON.parse(data.slice(gap))];
    if (name === "Core.Goodbye") this.#dismissed = body === "Farewell.";
    this.#on.message(name, body);
  }

  #probe() {
    this.tell("Core.Ping");
    this.#expectAnswer();
  }

  #expectAnswer() {
    this.#overdue ??= setTimeout(() => this.#lose(true), PATIENCE);
  }

  #stopWaiting() {
    clearTimeout(this.#quiet);
    clearTimeout(this.#overdue);
    this.#overdue = undefined;
  }

  #discard() {
    this.#stopWaiting();
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  async #lose(hadOpened) {
    this.#discard();
    const retrying = !this.#dismissed;
    if (retrying) {
      // By chance, so that a restarted server does not meet everyone in the same instant.
      const wait = Math.min(FIRST_WAIT * 2 ** this.#failures++, LONGEST_WAIT);
      this.#retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random()));
    }
    const reason = hadOpened ? "" : await whyRefused();
    if (!this.open) this.#on.closed({ retrying, reason });
  }
}

/** Only a POST carries the page's origin, as the socket does. */
async function whyRefused() {
  const answer = await fetch("socket", { method: "POST" }).catch(() => null);
  const ours = answer?.headers.get("Content-Type")?.startsWith("text/plain");
  return ours && [403, 503].includes(answer.status) ? (await answer.text()).trim() : "";
}
