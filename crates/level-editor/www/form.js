// Shows in the page's controls what the editor says they hold.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A row of buttons of which one is down.
 * @param {HTMLElement} row
 * @param {import("./main.js").Control} control
 */
function showRow(row, { id, value, options }) {
  if (options.length > 0 && options.length !== row.childElementCount) {
    const buttons = options.map(([value, caption]) => {
      const button = Object.assign(document.createElement("button"), { value, textContent: caption });
      button.dataset.sends = id;
      button.setAttribute("aria-label", `${row.getAttribute("aria-label")} ${caption}`);
      return button;
    });
    row.replaceChildren(...buttons);
  }
  for (const button of document.querySelectorAll(`button[data-sends="${id}"]`)) {
    button.setAttribute("aria-pressed", String(button.getAttribute("value") === value));
  }
}

/** @param {import("./main.js").Control} control */
export function show(control) {
  const target = element(control.id);
  const { value } = control;
  (target.closest("label") ?? target).hidden = control.hidden;
  if ("disabled" in target) target.disabled = control.disabled;
  if (value === undefined) return;

  if (target.getAttribute("role") === "group") {
    showRow(target, control);
  } else if (target instanceof HTMLSelectElement) {
    target.replaceChildren(...control.options.map(([value, caption]) => new Option(caption, value)));
    target.value = value;
  } else if (target instanceof HTMLInputElement && target.type === "checkbox") {
    target.checked = value === "true";
  } else if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) {
    // The level keeps no space at the end of a name, and the next word needs one.
    const isBeingTyped = target === document.activeElement && target.value.trim().replace(/\s+/g, " ") === value;
    if (!isBeingTyped) target.value = value;
    const figure = target.closest("label")?.querySelector("output");
    if (figure) figure.textContent = value;
  } else {
    target.textContent = value;
  }
}

/**
 * Adds a brush's button to its drawer.
 * @param {import("./main.js").Brush} brush
 */
export function addBrush({ id, name, drawer, icon }) {
  const caption = name.replace("-", " ");
  const button = Object.assign(document.createElement("button"), { value: id, title: caption });
  button.dataset.sends = "brush";
  button.setAttribute("aria-label", caption);
  if (icon) {
    const picture = new ImageData(icon.pixels, icon.width);
    const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
    canvas.getContext("2d")?.putImageData(picture, 0, 0);
    const size = Math.max(picture.width, picture.height);
    canvas.style.width = `${picture.width * Math.min(2, 52 / size)}px`;
    button.append(canvas);
  } else {
    button.textContent = caption;
  }
  element(drawer).append(button);
}
