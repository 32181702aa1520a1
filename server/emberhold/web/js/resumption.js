// Getting back into the game after a lost link or a reload. The game gives a key at each login,
// good for one more. This tab keeps that, and never the password.

import { load, save } from "./storage.js";

export class Resumption {
  #link;
  #on;
  #key = load("sessionStorage", "key");
  #greeting = null; // the gate's words, which are not shown if the key lets us past

  /** `on` has message(name, body), and atGate() for when the player must log in. */
  constructor(link, on) {
    [this.#link, this.#on] = [link, on];
  }

  begin() {
    this.#greeting = this.#key && [];
    if (this.#key) this.#link.tell("Char.Login.Credentials", this.#key);
    else this.#on.atGate();
  }

  hear(name, body) {
    if (name === "Emberhold.Resume") return this.#keep({ account: body.account, password: body.key });
    if (name === "Char.Login.Result") return this.#settle(body.success);
    if (name === "Core.Goodbye" && body === "Farewell.") this.#keep(null);
    const atGate = this.#greeting && !this.#greeting.some(([each]) => each === "Emberhold.Prompt");
    if (atGate) this.#greeting.push([name, body]);
    else this.#on.message(name, body);
  }

  #settle(success) {
    const greeting = this.#greeting ?? [];
    this.#greeting = null;
    if (success) return;
    this.#keep(null);
    this.#on.atGate();
    for (const message of greeting) this.#on.message(...message);
  }

  #keep(key) {
    this.#key = key;
    save("sessionStorage", "key", key);
  }
}
