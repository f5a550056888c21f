// Joins the page's controls to the editor. A control with `data-sends` passes its value on under that name.

import { download } from "./download.js";
import { addBrush, element, show } from "./form.js";
import start, { brushes, Page } from "./main.js";

/** More than any level, and than any link to one. */
const LARGEST_FILE = 1_000_000;

await start();
const page = new Page(new URL("../index.html", location.href).href);
brushes().forEach(addBrush);

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (element(id));
const shareDialog = /** @type {HTMLDialogElement} */ (element("share-dialog"));

let shown = 0;
requestAnimationFrame(function follow() {
  requestAnimationFrame(follow);
  if (shown === page.revision()) return;
  shown = page.revision();
  page.form().forEach(show);
  document.body.classList.toggle("playing", !element("trial").hidden);
  if (!element("shows-link").hidden) showLink();
});

document.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (!button?.dataset.sends) return;
  page.send(button.dataset.sends, button.value);
  // The game pauses unless it has the keyboard.
  if (button.id === "play") element("screen").focus();
});

// If Play took the keyboard from the field, even for a moment, the game would begin paused.
element("play").addEventListener("mousedown", (event) => event.preventDefault());

document.addEventListener("input", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  if (control.dataset.sends) page.send(control.dataset.sends, control.type === "checkbox" ? String(control.checked) : control.value);
});

document.addEventListener(
  "keydown",
  (event) => {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (document.body.classList.contains("playing") || shareDialog.open) return;
    // Autofill sends an event with no key.
    const key = event.key?.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      page.send(key === "y" || event.shiftKey ? "redo" : "undo", "");
    } else if (!isTyping && (key === "delete" || key === "backspace")) {
      page.send("remove-item", "");
    } else {
      return;
    }
    event.preventDefault();
  },
  true,
);

for (const tab of document.querySelectorAll("[role=tab]")) {
  tab.addEventListener("click", () => {
    for (const other of document.querySelectorAll("[role=tab]")) {
      other.setAttribute("aria-selected", String(other === tab));
      element(other.getAttribute("aria-controls") ?? "").hidden = other !== tab;
    }
  });
}

element("delete").addEventListener("click", () => {
  if (confirm(`Delete "${field("name").value}" for good?`)) page.send("delete", "");
});

element("export").addEventListener("click", () => {
  const name = field("name").value.toLowerCase().match(/[a-z0-9]+/g)?.join("-") ?? "level";
  download(`${name}.level.txt`, field("text").value, "text/plain");
});

element("import").addEventListener("click", () => field("file").click());
field("file").addEventListener("change", async () => {
  for (const file of [...(field("file").files ?? [])]) {
    if (file.size > LARGEST_FILE) element("news").textContent = `${file.name} is too large to be a level.`;
    else page.send("import", await file.text());
  }
  field("file").value = "";
});

/** Shows the link for copying, where there is neither a share sheet nor a clipboard. */
function showLink() {
  if (!shareDialog.open) shareDialog.showModal();
  field("link").select();
  page.send("link-shown", "");
}

addEventListener("beforeunload", (event) => {
  if (!element("unsaved").hidden) event.preventDefault();
});
