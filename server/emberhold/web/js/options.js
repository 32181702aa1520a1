// What the player has chosen for this browser.

import { byId } from "./dom.js";
import { load, save } from "./storage.js";

const dialog = byId("options");
const form = dialog.querySelector("form");
const { theme, size, reader } = form.elements;

export const usesReader = () => reader.checked;

function apply() {
  Object.assign(document.documentElement.dataset, { theme: theme.value, size: size.value });
}

const saved = load("localStorage", "options") ?? {};
[theme.value, size.value, reader.checked] = [saved.theme ?? "", saved.size ?? "", saved.reader];
apply();

form.addEventListener("change", () => {
  save("localStorage", "options", { theme: theme.value, size: size.value, reader: reader.checked });
  apply();
});
byId("show-options").addEventListener("click", () => dialog.showModal());
