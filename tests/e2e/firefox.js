// A page in headless Firefox, driven through geckodriver, with `manualDisplay` and real clicks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { files } from "../../scripts/site/serve.js";
import { DIST, locate, running, serve } from "./harness.js";
import { manualDisplay } from "./instruments.js";
import { pageFrom } from "./x11/display.js";

/** Opens the game with this fragment, in a fresh profile. Gives the page, and a `click` for player.js. */
export async function openInFirefox(t, fragment) {
  const game = files(DIST);
  const site = await serve(t, async (request, response) => {
    if (request.url !== "/index.html") return game(request, response);
    const html = await readFile(path.join(DIST, "index.html"), "utf8");
    const script = `<script>(${manualDisplay})()</script>`;
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(html.replace("<head>", () => `<head>${script}`));
  });

  const driver = spawn("geckodriver", ["--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const [greeting] = await once(driver.stdout, "data");
  driver.stdout.resume();
  const [address] = /127\.0\.0\.1:\d+/.exec(greeting);
  const headers = { "content-type": "application/json" };
  const send = async (route, body, method = "POST") => {
    const { value } = await (await fetch(`http://${address}/session${route}`, { method, headers, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const options = { "moz:firefoxOptions": { args: ["-headless", "--width=700", "--height=660"] } };
  const starting = send("", { capabilities: { alwaysMatch: options } });
  t.after(() => starting.then(({ sessionId }) => send(`/${sessionId}`, undefined, "DELETE")).finally(() => driver.kill()));
  const { sessionId } = await starting;

  await send(`/${sessionId}/url`, { url: `${site}index.html${fragment}` });
  const page = pageFrom((question) => send(`/${sessionId}/execute/sync`, { script: "return window.eval(arguments[0])", args: [question] }));
  await running(page);

  const click = async (_, x, y) => {
    const [across, down] = (await locate(page, x, y)).map(Math.floor);
    const press = [{ type: "pointerMove", x: across, y: down, duration: 0 }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await send(`/${sessionId}/actions`, { actions: [{ type: "pointer", id: "mouse", actions: press }] });
  };
  return { page, click };
}
