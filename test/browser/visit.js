// Writes pages with the built commands, and visits them as a user would.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const { BIN: bin, BROWSER_PATH: executablePath } = process.env;
export const folder = mkdtempSync(join(tmpdir(), "tracecheck-pages-"));

const isFirefox = /firefox/i.test(executablePath);
const offline = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : []; // Chromium does not start otherwise
const browser = await puppeteer.launch({ executablePath, ...(isFirefox ? { browser: "firefox" } : { args: [...offline, ...asRoot] }) });

let open = [];
afterEach(async () => {
  const visits = open;
  open = [];
  for (const { page } of visits) await page.close();
  assert.deepEqual(visits.flatMap(({ faults }) => faults), []);
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function save(files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

export const jsonLines = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join("");

/** Saves a simulated Raft run, and returns its lines, by their numbers. */
export function simulate(name, flags) {
  const log = execFileSync(join(bin, "cluster"), ["sim", "raft", ...flags.split(" ")], { cwd: folder, encoding: "utf8", maxBuffer: Infinity });
  save({ [name]: log });
  return ["", ...log.trimEnd().split("\n")];
}

let pages = 0;

/** Runs tracecheck with --html. Returns the page's path, and what was printed. */
export function write(words) {
  const path = join(folder, `${++pages}.html`);
  const { stdout, stderr } = spawnSync(join(bin, "tracecheck"), [...words.split(" "), "--html", path], { cwd: folder, encoding: "utf8" });
  return { path, printed: stdout + stderr };
}

export async function visit({ path }, hash = "") {
  const visitor = new Visitor(await browser.newPage());
  open.push(visitor);
  await visitor.page.setViewport({ width: 1280, height: 720 });
  await visitor.page.goto(pathToFileURL(path) + hash);
  await visitor.page.waitForSelector("main", { visible: true });
  await visitor.settle();
  return visitor;
}

export const chosenRow = "#rows [aria-selected=true]";

class Visitor {
  faults = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || this.faults.push(`it asked for ${request.url()}`));
  }

  /** Waits until the page has drawn all that it was asked for. */
  async settle() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await this.page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  }

  texts(selector) {
    return this.page.$$eval(selector, (all) => all.filter((e) => e.checkVisibility()).map((e) => e.textContent));
  }

  async text(selector) {
    return (await this.texts(selector)).join("\n");
  }

  /** Waits for the visible text of some elements to match. */
  async sees(selector, pattern) {
    const matches = (text) => (typeof pattern === "string" ? text.includes(pattern) : pattern.test(text));
    let text;
    for (let tries = 0; tries < 600; tries++) {
      if (matches((text = await this.text(selector)))) return;
      await new Promise((done) => setTimeout(done, 25));
    }
    assert.fail(`${selector} should match ${pattern}, but has: ${text}`);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Clicks the first element that has a text, or the twisty beside it. */
  async click(selector, text = "", { twisty = false } = {}) {
    await this.sees(selector, text);
    const found = await this.page.evaluateHandle((selector, text, twisty) => {
      const all = [...document.querySelectorAll(selector)];
      const element = all.find((e) => e.textContent === text) ?? all.find((e) => e.textContent.includes(text));
      return twisty ? element.closest(".branch").querySelector(".twisty") : element;
    }, selector, text, twisty);
    await found.click();
    await this.settle();
  }

  async select(selector, option) {
    await this.page.select(selector, option);
    await this.settle();
  }

  /** Whether there are such elements, and each lies in the window and in every pane around it. */
  inView(selector) {
    return this.page.$$eval(selector, (all) => all.length > 0 && all.every((element) => {
      const box = element.getBoundingClientRect();
      const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
      for (let outer = element.parentElement; outer; outer = outer.parentElement) {
        if (getComputedStyle(outer).overflowY !== "visible") frames.push(outer.getBoundingClientRect());
      }
      const holds = (frame) => box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1 && box.left >= frame.left - 1 && box.right <= frame.right + 1;
      return box.height > 0 && frames.every(holds);
    }));
  }

  hash() {
    return this.page.evaluate(() => location.hash);
  }
}
