// Says in the element #notice why a game did not start, since a program that never loaded cannot speak for
// itself. Put it inline, before the module that starts the game. The engine sets the canvas's `data-state`.
{
  /** @param {unknown} reason */
  const isCrash = (reason) => reason instanceof (self.WebAssembly?.RuntimeError ?? RangeError) || reason instanceof RangeError;

  /** @param {unknown} reason */
  const messageFor = (reason) => {
    if (/Content.Security|CSP/.test(String(reason))) {
      return "This host's Content-Security-Policy blocks the game. It must allow script-src 'wasm-unsafe-eval'.";
    }
    const needs = "It needs WebAssembly with SIMD: Chrome 96, Firefox 98, Safari 16.4 or later.";
    if (typeof WebAssembly !== "object") return `This browser cannot run the game. ${needs}`;
    if (reason instanceof WebAssembly.CompileError) {
      return `The game could not be loaded: its download is damaged, or this browser is too old. ${needs}`;
    }
    if (isCrash(reason)) return "The game has stopped. Reload the page to start again.";
    if (blockedBy) return `This host's Content-Security-Policy blocks the game, by its ${blockedBy}.`;
    return "The game could not be loaded. Check your connection, then reload the page.";
  };

  let blockedBy = "";
  /** @type {Event | undefined} */
  let failure;

  /** @param {Event} event */
  const explain = (event) => {
    const notice = document.getElementById("notice");
    const canvas = document.getElementById("screen");
    const reason = event instanceof ErrorEvent ? event.error : /** @type {PromiseRejectionEvent} */ (event).reason;
    const state = canvas?.dataset.state;
    // A missing icon is no reason to stop, and nor is a stray error from a browser extension.
    if (!notice || !canvas || event.target instanceof HTMLLinkElement) return;
    if (state === "failed" || (state && event !== failure && !isCrash(reason))) return;
    failure = event;
    canvas.dataset.state = "unavailable";
    canvas.style.visibility = "hidden";
    notice.setAttribute("role", "alert");
    notice.textContent = messageFor(reason);
  };
  addEventListener("error", explain, true);
  addEventListener("unhandledrejection", explain);
  // A blocked download is reported as a failed one, before or after this event.
  document.addEventListener("securitypolicyviolation", (event) => {
    if (!/^(script|connect)/.test(event.effectiveDirective)) return;
    blockedBy = event.effectiveDirective;
    if (failure) explain(failure);
  });
}
