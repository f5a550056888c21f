// Says in the element #notice why a game did not start, since a program that never loaded cannot speak for
// itself. Put it inline, before the module that starts the game. The engine sets the canvas's `data-state`.
{
  /** @param {Event} event */
  const explain = (event) => {
    const notice = document.getElementById("notice");
    const canvas = document.getElementById("screen");
    const reason = event instanceof ErrorEvent ? event.error : /** @type {PromiseRejectionEvent} */ (event).reason;
    const unsupported = typeof WebAssembly !== "object" || reason instanceof WebAssembly.CompileError;
    const crashed = !unsupported && (reason instanceof WebAssembly.RuntimeError || reason instanceof RangeError);
    const state = canvas?.dataset.state;
    // A missing icon is no reason to stop, and nor is a stray error from a browser extension.
    if (!notice || !canvas || event.target instanceof HTMLLinkElement) return;
    if (state === "failed" || (state && !crashed)) return;
    canvas.dataset.state = "unavailable";
    canvas.style.visibility = "hidden";
    notice.setAttribute("role", "alert");
    notice.textContent = unsupported
      ? "This browser cannot run the game. It needs WebAssembly with SIMD: Chrome 96, Firefox 89, Safari 16.4 or later."
      : crashed
        ? "The game has stopped. Reload the page to start again."
        : "The game could not be loaded. Check your connection, then reload the page.";
  };
  addEventListener("error", explain, true);
  addEventListener("unhandledrejection", explain);
}
