// The browser's stores. A player may have forbidden them, and then even naming one throws.

// Two games under one host name must not see each other's keys.
const full = (name) => `emberhold ${new URL(".", location.href).pathname} ${name}`;

export function load(store, name) {
  try {
    return JSON.parse(window[store].getItem(full(name)));
  } catch {
    return null;
  }
}

export function save(store, name, value) {
  try {
    window[store].setItem(full(name), JSON.stringify(value));
  } catch {
    // It lasts until the page is closed.
  }
}
