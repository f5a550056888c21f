// The strip of links under the game.
{
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const canvas = element("screen");

  // A page that embeds the game has sized the frame for the picture alone.
  document.body.classList.toggle("embedded", window.parent !== window);

  const controls = /** @type {HTMLDialogElement} */ (element("controls"));
  element("show-controls").addEventListener("click", (event) => {
    event.preventDefault();
    // The game pauses when it loses the keyboard, as it does here.
    window.dispatchEvent(new Event("blur"));
    controls.showModal();
  });
  controls.addEventListener("close", () => canvas.focus());

  const fullScreen = element("full-screen");
  fullScreen.hidden = !document.fullscreenEnabled || !canvas.requestFullscreen;
  fullScreen.addEventListener("click", () => {
    canvas.parentElement?.requestFullscreen().catch(() => {});
    canvas.focus();
  });
}
