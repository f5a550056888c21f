// What the game asks of its page: see src/page.rs.
Object.assign(window, {
  rustlerPage: {
    // The game in one file has its icon within it, and nothing beside it.
    hasTools: document.querySelector("link[rel=icon][href^='data:']") === null,

    /**
     * Shows text to copy by hand, where there is neither a share sheet nor a clipboard.
     * @param {string} text
     */
    showText(text) {
      const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("share-text"));
      const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("share"));
      dialog.addEventListener("close", () => document.getElementById("screen")?.focus(), { once: true });
      box.value = text;
      dialog.showModal();
      box.select();
    },

    /**
     * Saves the best catch of a link's flight. The encoder is loaded only now.
     * @param {string} link
     */
    async saveGif(link) {
      try {
        const tools = await import(new URL("editor/gif.js", location.href).href);
        await tools.saveBestCatch(link);
      } catch (error) {
        alert(`The GIF could not be made: ${error instanceof Error ? error.message : error}`);
      }
    },
  },
});
