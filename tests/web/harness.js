// Serves build/web on loopback, and opens it in real Chromium. CHROMIUM may name the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";
import { ROOT, serve } from "./server.js";

export const RESULTS = join(ROOT, "build/web-tests");
export const WIDE = { width: 960, height: 540 };
export const LANDER = join(ROOT, "build/release/lander");

mkdirSync(RESULTS, { recursive: true });

export const CHROMIUM =
  process.env.CHROMIUM ??
  execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();

export function launch() {
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

export const released = (name) => readFileSync(join(ROOT, "tests/data/released", name), "utf8");

export const fragmentOf = (replay) => `#replay=${deflateSync(replay).toString("base64url")}`;

/** Runs the desktop program, and gives what it printed. */
export function lander(...args) {
  return execFileSync(LANDER, args, { encoding: "utf8" });
}

/** A replay's ticks, as the desktop traces them. Lengths are in tiles, and height is above the start. */
export function trace(path) {
  const [header, ...lines] = lander("trace", path).trim().split("\n");
  const tiles = (hexadecimal) => (parseInt(hexadecimal, 16) | 0) / 2 ** 24;
  const rows = lines.map((line) => {
    const cells = line.split("\t");
    return Object.fromEntries(header.split("\t").map((name, i) => [name, cells[i]]));
  });
  return rows.map((row) => ({
    east: tiles(row.x) - tiles(rows[0].x),
    north: tiles(row.z) - tiles(rows[0].z),
    height: tiles(rows[0].y) - tiles(row.y),
    score: Number(row.score),
  }));
}

/** The text of each replay in the database, by its name. */
export function storedReplays(page) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
    const database = await answer(indexedDB.open("lander"));
    const pieces = database.transaction("pieces").objectStore("pieces");
    const [keys, values] = await Promise.all([pieces.getAllKeys(), pieces.getAll()].map(answer));
    database.close();
    const texts = {};
    keys.forEach(([name], i) => (texts[name] = (texts[name] ?? "") + values[i]));
    return texts;
  });
}

/** Stores these texts by their names, as 1.1 did, each with the revision "1-1". */
export function fillDatabase(page, games) {
  return page.evaluate(async (texts) => {
    const request = indexedDB.open("lander");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(["summaries", "pieces"], "readwrite");
    Object.entries(texts).forEach(([name, text], i) => {
      const ends = text.length > 512 ? text.slice(0, 256) + text.slice(-256) : text;
      transaction.objectStore("summaries").put({ name, revision: "1-1", modified: i + 1, ends });
      transaction.objectStore("pieces").put(text.slice(0, 2), [name, 0]);
      transaction.objectStore("pieces").put(text.slice(2), [name, 2]);
    });
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  }, games);
}

/** Gives a function that sets where the fingers are. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...fingers) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
}

const BEHIND_TITLE = {
  "Free flight": "The 1987 ship",
  Games: "Games and scores",
  "High scores": "Games and scores",
  "Open a file": "Games and scores",
  Help: "Settings",
};

/** The row that must be opened to reach an item from the title, if that is where the player is. */
export function rowHolding(label, status) {
  return status.startsWith("Title") ? BEHIND_TITLE[label] : undefined;
}

/** One tab, worked as a player would. */
export class Player {
  constructor(page) {
    this.page = page;
  }

  async open(url) {
    await this.page.goto(url);
    await this.reaches(/./);
  }

  text(id) {
    return this.page.locator(`#${id}`).textContent();
  }

  async sees(id, pattern) {
    const matches = ([name, source]) =>
      new RegExp(source).test(document.getElementById(name).textContent);
    await this.page.waitForFunction(matches, [id, pattern.source]).catch(async () => {
      assert.match(await this.text(id), pattern);
    });
  }

  reaches(status) {
    return this.sees("status", status);
  }

  nextFrame() {
    return this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.nextFrame();
  }

  /** Walks down a menu to an item, which is named whole or by a pattern. */
  async select(label) {
    const holder = rowHolding(label, await this.text("status"));
    if (holder) await this.choose(holder);
    const isThere = (status) => label.test?.(status) ?? status.endsWith(`: ${label}`);
    for (let moves = 0; !isThere(await this.text("status")); moves++) {
      assert.ok(moves < 40, `there is no "${label}" in the menu`);
      await this.press("ArrowDown");
    }
  }

  async choose(label) {
    await this.select(label);
    await this.press("Enter");
  }

  async takeOff(game = "Free flight") {
    await this.choose(game);
    await this.reaches(/^flying/);
    await this.page.keyboard.down("Space");
    await this.flyFor(1.2);
    await this.page.keyboard.up("Space");
  }

  /** Lets the game run for about this long. */
  async flyFor(seconds) {
    await this.nextFrame();
    await this.page.waitForTimeout(1000 * seconds);
    await this.nextFrame();
  }

  async pause() {
    await this.press("KeyP");
    await this.reaches(/^Paused/);
  }

  async download(label, name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(label)]);
    await download.saveAs(join(RESULTS, name));
    return join(RESULTS, name);
  }

  /** From the title. */
  async backUp(name) {
    await this.choose("Settings");
    await this.choose("Backup");
    return this.download("Make a backup", name);
  }

  async drop(files) {
    await this.page.evaluate((contents) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(contents))
        dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, files);
  }

  async reload() {
    await this.page.reload();
    await this.reaches(/^Title/);
  }

  /** Waits until the database holds this many games, and gives them. */
  async untilStored(count) {
    for (let tries = 0; ; tries++) {
      const games = await storedReplays(this.page);
      if (Object.keys(games).length === count) return games;
      assert.ok(tries < 200, `the database holds ${Object.keys(games)}`);
      await this.flyFor(0.1);
    }
  }

  /** All that a screen reader has been told in this visit, besides the status. */
  told() {
    return this.page.evaluate(() => self.told);
  }

  /** Whether closing the tab now would be met with a question. */
  isAskedToStay() {
    return this.page.evaluate(
      () => !dispatchEvent(new Event("beforeunload", { cancelable: true })),
    );
  }

  /** Turns to this tab as a player would, with a key that does nothing. */
  async turnTo() {
    await this.page.bringToFront();
    await this.page.keyboard.press("KeyJ");
    await this.sees("away", /^$/);
    await this.nextFrame();
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** The middle of the menu's chosen row, which is the overlay's longest run of amber, in points. */
  chosenRow() {
    return this.#withOverlay((overlay) => {
      const { width, height } = overlay;
      const { data } = overlay.getContext("2d").getImageData(0, 0, width, height);
      let best = { length: 0 };
      let length = 0;
      new Uint32Array(data.buffer).forEach((pixel, i) => {
        length = pixel === 0xff5eb4ff ? length + 1 : 0;
        if (length > best.length) best = { length, first: i, last: i };
        if (length === best.length) best.last = i;
      });
      const x = (best.first % width) - best.length / 2;
      return [x, (best.first + best.last) / 2 / width].map((pixels) => pixels / devicePixelRatio);
    });
  }

  /** The menus and gauges, as a PNG in a URL. */
  overlay() {
    return this.#withOverlay((overlay) => overlay.toDataURL());
  }

  /** Calls a function in the page, with the overlay's tiles that show as one canvas. */
  async #withOverlay(use) {
    const joined = await this.page.evaluateHandle(() => {
      const [width, height] = [innerWidth, innerHeight].map((side) => side * devicePixelRatio);
      const whole = Object.assign(document.createElement("canvas"), { width, height });
      for (const tile of document.querySelectorAll("#overlay canvas:not([hidden])")) {
        const { x, y } = tile.getBoundingClientRect();
        const corner = [x, y].map((points) => Math.round(points * devicePixelRatio));
        whole.getContext("2d").drawImage(tile, ...corner);
      }
      return whole;
    });
    return joined.evaluate(use);
  }

  picture() {
    return this.page.evaluate(() => document.getElementById("screen").toDataURL());
  }

  screenshot(name) {
    return this.page.screenshot({ path: join(RESULTS, `${name}.png`) });
  }
}

/** Runs in the page. */
function noteMessages() {
  self.told = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
      if (["notice", "log"].includes(target.id)) self.told.push(addedNodes[0]?.data);
  }).observe(document, { childList: true, subtree: true });
}

/**
 * Opens the site with empty storage. The test fails if the page throws, or asks anything of
 * another host, but for what `mayFail` allows. `prepare` runs in the page before the site does. `quota` is in bytes.
 */
export async function visit(
  test,
  browser,
  { prepare, isBroken, mayFail, site, quota, ...options } = {},
) {
  const server = await serve(site);
  // Most of a test's time goes on pixels, so the window is small unless the test needs more.
  const context = await browser.newContext({ viewport: { width: 480, height: 320 }, ...options });
  const faults = [];
  context.setDefaultTimeout(20000);
  context.on("weberror", (fault) => isBroken || faults.push(fault.error().message));
  context.on("request", (request) => {
    if (!request.url().replace("blob:", "").startsWith(new URL(server.url).origin))
      faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    server.stop();
    assert.deepEqual(
      faults.filter((fault) => !mayFail?.(fault)),
      [],
    );
  });
  await context.addInitScript(noteMessages);
  if (prepare) await context.addInitScript(`if (location.host) (${prepare})()`);
  const player = new Player(await context.newPage());
  if (quota) {
    const session = await context.newCDPSession(player.page);
    const { origin } = new URL(server.url);
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: quota });
  }
  await (isBroken ? player.page.goto(server.url) : player.open(server.url));
  async function newTab(fragment = "") {
    const other = new Player(await context.newPage());
    await other.open(server.url + fragment);
    return other;
  }
  return { player, page: player.page, context, server, newTab };
}
