// WebKitGTK's own small browser, as a player would use it. A WebDriver would answer the file dialogs itself, and
// its scripts count as gestures. So the input here is real, and a script in the page asks the server what to evaluate.

import { EventEmitter, once } from "node:events";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { json } from "node:stream/consumers";
import { files } from "../../../scripts/site/serve.js";
import { DIST, locate, running, serve, until } from "../harness.js";
import { eventually, openDisplay, pageFrom } from "./display.js";

const WINDOW = "Star Rustler";
/** The window is found and focused on this, because a game would pause. */
const BLANK = `<!doctype html><head><title>${WINDOW}</title>`;

/** Runs in the page. */
async function answerQuestions() {
  // A service worker would keep this script from the next page.
  delete Navigator.prototype.serviceWorker;
  window.problems = [];
  addEventListener("error", (event) => window.problems.push(event.message));
  console.error = (message) => window.problems.push(message);
  addEventListener("pointermove", (event) => (window.lastPointer = [event.clientX, event.clientY]));
  addEventListener("pointerup", () => (window.clicked = true));
  let answer = {};
  for (;;) {
    const question = await (await fetch("/question", { method: "POST", body: JSON.stringify(answer) })).text();
    try {
      answer = { value: await (0, eval)(question) };
    } catch (error) {
      answer = { error: [error, ...window.problems].join("\n") };
    }
  }
}

/** Opens `where`, a path in dist/, with `init` run before the page's own scripts. Gives the page and its display. */
export async function openInWebKit(t, where, init = () => {}) {
  const answers = new EventEmitter();
  let listener;
  const game = files(DIST);
  const url = await serve(t, async (request, response) => {
    const [file] = request.url.split("?");
    if (request.url === "/question") {
      const answer = await json(request);
      // A question that is sent on a connection just as it times out would be lost.
      response.setHeader("connection", "close");
      listener = response;
      answers.emit("answer", answer);
    } else if (request.url === "/blank" || file.endsWith("/index.html")) {
      const html = request.url === "/blank" ? BLANK : await readFile(path.join(DIST, file), "utf8");
      const script = `<script>(${init})(); (${answerQuestions})()</script>`;
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(html.replace("<head>", () => `<head>${script}`));
    } else {
      await game(request, response);
    }
  });

  const display = await openDisplay(t);
  const browser = display.launch(process.env.WEBKIT, ["--geometry=700x560", `${url}blank`], {
    WEBKIT_DISABLE_DMABUF_RENDERER: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    NO_AT_BRIDGE: "1",
    GSETTINGS_BACKEND: "memory",
  });
  browser.stdout.resume();
  let complaints = "";
  browser.stderr.on("data", (text) => (complaints += text));
  await eventually("the page", () => listener);

  const page = pageFrom(async (question) => {
    listener.end(question);
    const [{ value, error }] = await once(answers, "answer", { signal: AbortSignal.timeout(120_000) }).catch(() => {
      throw new Error(`WebKit did not answer: ${question}\nIt printed: ${complaints}`);
    });
    if (error) throw new Error(error);
    return value;
  });
  await display.focus(WINDOW);
  await display.xdotool("mousemove", 300, 300, "mousemove", 301, 301);
  await until(page, () => window.lastPointer);
  await display.xdotool("mousemove", 320, 320, "click", 1, "sleep", 0.3);
  const [left, top] = (await page.evaluate(() => window.lastPointer)).map((inPage) => 320 - inPage);

  /** Goes to another path in dist/. */
  const goTo = async (where) => {
    // The old page never answers, so the next to ask is the new one.
    await page.evaluate(`new Promise(() => (location.href = ${JSON.stringify(url + where)}))`);
    await running(page);
  };
  await goTo(where);

  /** The button stays down for a few frames, as under a finger. */
  const clickInPage = async ([across, down]) => {
    await display.xdotool("mousemove", Math.floor(left + across), Math.floor(top + down), "mousedown", 1, "sleep", 0.05, "mouseup", 1);
    await until(page, () => window.clicked && delete window.clicked);
  };

  /** For player.js. */
  const click = async (_, x, y) => clickInPage(await locate(page, x, y));
  const clickElement = async (id) => {
    const { x, y } = await page.evaluate((id) => document.getElementById(id).getBoundingClientRect().toJSON(), id);
    await clickInPage([x + 8, y + 8]);
  };

  /** Types a path into the system's file dialog. */
  const answerDialog = async (title, file) => {
    await display.focus(title);
    // A dialog that is still filling its lists can drop keys.
    await eventually("the dialog to close", async () => {
      await display.xdotool("sleep", 0.5, "key", "ctrl+l", "ctrl+a");
      await display.xdotool("type", file);
      await display.xdotool("sleep", 0.5, "key", "Return", "sleep", 1);
      return !(await display.find(title));
    });
    await display.focus(WINDOW);
  };
  return { page, display, click, clickElement, answerDialog, goTo };
}
