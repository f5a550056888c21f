// `vblank run --web` puts this in each page. The server holds each request until there is news of a build.
(async () => {
  const served = String(document.currentScript?.dataset.state);
  const banner = document.createElement("p");
  banner.textContent = "The build failed, so this is the last good one. See the terminal.";
  banner.setAttribute("role", "alert");
  banner.style.cssText = "position:fixed;inset:0 0 auto;margin:0;padding:4px;background:#a00;color:#fff;font:14px monospace";
  for (let known = served; ; ) {
    const [build, outcome] = known.split("-");
    if (build !== served.split("-")[0]) return location.reload();
    if (outcome === "failed") document.body.append(banner);
    else banner.remove();
    try {
      known = await (await fetch(`/.vblank/${known}`)).text();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
})();
