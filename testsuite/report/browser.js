// Usage: node browser.js PAGE <SCRIPT
// Opens the file PAGE in headless Chromium, and runs SCRIPT here, with the functions of `actions`
// below.  Clicks and keys are real input events.  Any exception, here or in the page, is a failure.
"use strict";
const { deepStrictEqual } = require("node:assert");
const { spawn } = require("node:child_process");
const { EventEmitter, once } = require("node:events");
const { readFileSync, writeFileSync } = require("node:fs");
const { resolve } = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { pathToFileURL } = require("node:url");

const CONTROL_KEY = 2;
const PATIENCE_MS = 90000;

// The DevTools protocol, on descriptors 3 and 4: JSON messages, each ended by a NUL.
const chromium = spawn("chromium", [
  "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--no-first-run",
  "--disable-component-update", "--disable-extensions", "--host-resolver-rules=MAP * ~NOTFOUND",
  "--remote-debugging-pipe", `--user-data-dir=${resolve("browser")}`, "about:blank",
], { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
const messages = new EventEmitter();
const pageErrors = [];
let [unread, lastId, sessionId] = ["", 0, undefined];

chromium.stdio[4].setEncoding("utf8").on("data", (text) => {
  const whole = (unread + text).split("\0");
  unread = whole.pop();
  for (const message of whole.map((each) => JSON.parse(each))) messages.emit(message.method ?? message.id, message);
});
messages.on("Runtime.exceptionThrown", ({ params }) => pageErrors.push(params.exceptionDetails.exception.description));
const next = async (name) => (await once(messages, name, { signal: AbortSignal.timeout(PATIENCE_MS) }))[0];

async function send(method, params = {}) {
  chromium.stdio[3].write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
  const { result, error } = await next(lastId);
  if (error) throw new Error(`${method}: ${error.message}`);
  return result;
}

// Calls ACTION in the page.  It may use all(SELECTOR) and find(SELECTOR, TEXT).
async function inPage(action, ...values) {
  const expression = `{
    const all = (selector) => [...document.querySelectorAll(selector)];
    const find = (selector, text = "") => {
      const found = all(selector).find((element) => element.textContent.includes(text));
      if (!found) throw new Error("no " + selector + " with '" + text + "' among: " + all(selector).map((e) => e.textContent));
      return found;
    };
    (${action})(...${JSON.stringify(values)})
  }`;
  const { result, exceptionDetails } = await send("Runtime.evaluate", { expression, returnByValue: true, awaitPromise: true });
  if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
  return result.value;
}

const painted = () => inPage(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
const tabs = async () => (await send("Target.getTargets")).targetInfos.filter((target) => target.type === "page");
const mouse = (type, [x, y], more) => send("Input.dispatchMouseEvent", { type, x, y, ...more });

async function loading(method, params) {
  await Promise.all([next("Page.loadEventFired"), send(method, params)]);
  await painted();
}

async function hover(point) {
  await mouse("mouseMoved", point);
  await painted();
}

async function clickAt(point, modifiers = 0) {
  await mouse("mouseMoved", point);
  for (const type of ["mousePressed", "mouseReleased"]) await mouse(type, point, { button: "left", clickCount: 1, modifiers });
  await painted();
}

// Scrolls the first match that holds TEXT into the middle, and gives a point on it.
const reach = (selector, text) => inPage((...wanted) => {
  const element = find(...wanted.filter(Boolean));
  element.scrollIntoView({ block: "center" });
  const box = [...element.getClientRects()].find(({ width }) => width > 0);
  return [box.x + box.width / 2, box.y + box.height / 2];
}, selector, text);

const click = async (selector, text) => clickAt(await reach(selector, text));
const resize = (width, height) => send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false });

const actions = {
  inPage, hover, clickAt, reach, click, resize,
  expect: (actual, wanted = true) => deepStrictEqual(actual, wanted),
  texts: (selector) => inPage((each) => all(each).map((element) => element.textContent), selector),
  address: () => inPage(() => location.href),
  reload: () => loading("Page.reload"),

  // As for a colleague who was sent ADDRESS.
  async open(address) {
    await loading("Page.navigate", { url: "about:blank" });
    await loading("Page.navigate", { url: address });
  },

  async back(steps = 1) {
    await inPage((by) => new Promise((done) => {
      addEventListener("popstate", () => done(), { once: true });
      history.go(-by);
    }), steps);
    await painted();
  },

  // Gives the address of the tab that opens.
  async controlClick(selector, text) {
    const known = (await tabs()).map((tab) => tab.targetId);
    await clickAt(await reach(selector, text), CONTROL_KEY);
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) {
      const opened = (await tabs()).find((tab) => !known.includes(tab.targetId) && tab.url.startsWith("file:"));
      if (!opened) continue;
      await send("Target.closeTarget", { targetId: opened.targetId });
      return opened.url;
    }
    throw new Error("no tab was opened");
  },

  async type(selector, text) {
    await click(selector);
    await inPage(() => document.activeElement.select());
    await send("Input.insertText", { text });
  },

  // Whether the first match that holds TEXT lies within the window, and nothing covers it.
  onScreen: (selector, text) => inPage((...wanted) => {
    const element = find(...wanted.filter(Boolean));
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const covered = ([x, y]) => !element.contains(document.elementFromPoint(x, y));
    return ![[left + 2, top + 2], [right - 2, bottom - 2]].some(covered);
  }, selector, text),

  screenshot: async (path) => writeFileSync(path, (await send("Page.captureScreenshot")).data, "base64"),
};

async function run() {
  const AsyncFunction = run.constructor;
  const script = new AsyncFunction(...Object.keys(actions), readFileSync(0, "utf8"));
  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  ({ sessionId } = await send("Target.attachToTarget", { targetId, flatten: true }));
  for (const domain of ["Page", "Runtime"]) await send(`${domain}.enable`);
  await resize(1400, 900);
  await loading("Page.navigate", { url: pathToFileURL(process.argv[2]).href });
  await script(...Object.values(actions));
}

run().catch((error) => pageErrors.push(error.stack)).finally(() => {
  for (const error of pageErrors) console.error(error);
  process.exitCode = pageErrors.length ? 1 : 0;
  // Chromium closes with its pipe.
  chromium.stdio[3].end();
});
