// Stored games, through the Games screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Player, lander, launch, storedReplays, trace, visit } from "./harness.js";
import { ROOT } from "./server.js";

const browser = await launch();
after(() => browser.close());

const released = (name) => readFileSync(join(ROOT, "tests/data/released", name), "utf8");
const GAME = released("game.replay");
const NAME = "replays/000001-2001-09-09.replay";

async function openFirstGame(player) {
  await player.choose("Games");
  await player.reaches(/^Games: \d/);
  await player.press("Enter");
  await player.reaches(/^Game: /);
}

async function reload(player) {
  await player.page.reload();
  await player.reaches(/^Title/);
}

/** Waits until the database holds this many games, and gives them. */
async function untilStored(player, count) {
  for (let tries = 0; ; tries++) {
    const games = await storedReplays(player.page);
    if (Object.keys(games).length === count) return games;
    assert.ok(tries < 200, `the database holds ${Object.keys(games)}`);
    await player.flyFor(0.1);
  }
}

test("what 1.0 stored opens whole, from a localStorage that it had filled", async (t) => {
  const { player, page } = await visit(t, browser);
  const small = Object.fromEntries(
    ["scores.tsv", "settings.conf"].map((name) => [name, released(name)]),
  );
  const count = await page.evaluate(
    ([files, game]) => {
      for (const name in files) localStorage.setItem(`lander/${name}`, files[name]);
      let games = 1;
      for (let padding = 1 << 18; padding > 0;) {
        try {
          const name = `lander/replays/${String(games + 1).padStart(6, "0")}-2001-09-09.replay`;
          localStorage.setItem(name, "\n".repeat(padding) + game);
          games++;
        } catch {
          padding >>= 1;
        }
      }
      return games;
    },
    [{ ...small, [NAME]: GAME }, GAME],
  );
  await reload(player);
  assert.equal((await untilStored(player, count))[NAME], GAME);
  await page.waitForFunction(() => localStorage.length === 2);
  assert.equal((await player.stored())["lander/scores.tsv"], small["scores.tsv"]);

  await reload(player);
  await player.choose("Games");
  await player.press("ArrowUp");
  await player.press("ArrowUp");
  await player.press("Enter");
  assert.equal(readFileSync(await player.download("Save replay", "moved.replay"), "utf8"), GAME);
  await player.choose("Watch");
  await player.reaches(/^watching/);
  assert.equal(await player.text("log"), "");
});

test("two tabs see each other's games, and never write the same one", async (t) => {
  const { player: first, context, server } = await visit(t, browser);
  const second = new Player(await context.newPage());
  await second.open(server.url);
  for (const player of [first, second]) {
    await player.page.bringToFront();
    await player.takeOff();
    await player.pause();
  }
  const games = await untilStored(second, 2);
  assert.deepEqual(
    Object.keys(games).map((name) => name.slice(8, 14)),
    ["000001", "000002"],
  );

  await second.choose("Title");
  await second.choose("Games");
  await second.press("ArrowDown");
  await second.press("Enter");
  await second.choose("Continue");
  await second.sees("log", /open in another window or tab/);

  await first.page.bringToFront();
  await first.choose("Resume");
  await first.reaches(/^flying/);
  await first.flyFor(0.4);
  // The database gets nothing more from this tab, as when a browser ends it at once.
  await first.page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("closing", "InvalidStateError");
    };
  });
  await first.page.close({ runBeforeUnload: true });
  await second.page.waitForFunction(async () => (await navigator.locks.query()).held.length === 0);
  for (let tries = 0; !/^Paused/.test(await second.text("status")); tries++) {
    assert.ok(tries < 50, "the closed tab's game stays claimed");
    await second.press("Enter");
    await second.flyFor(0.3);
  }
  const path = await second.download("Save replay", "taken-over.replay");
  lander("verify", path);
  const ticksIn = (text) => Number([...text.matchAll(/^check (\d+)/gm)].at(-1)[1]);
  assert.ok(ticksIn(readFileSync(path, "utf8")) > ticksIn(Object.values(games)[0]));
  await untilStored(second, 2);
});

/** Runs in the page, as another on the same host might. */
async function fillQuota() {
  const request = indexedDB.open("another");
  request.onupgradeneeded = () =>
    request.result.createObjectStore("noise", { autoIncrement: true });
  await new Promise((resolve) => (request.onsuccess = resolve));
  for (let size = 32768; size > 0;) {
    const transaction = request.result.transaction("noise", "readwrite");
    transaction.objectStore("noise").put(crypto.getRandomValues(new Uint8Array(size)));
    await new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    if (transaction.error) size >>= 2;
  }
}

test("with the quota full, the score is stored, and deleting a game makes room", async (t) => {
  const { player, page } = await visit(t, browser, { serviceWorkers: "block", quota: 1e6 });
  await page.evaluate(
    ([name, game]) => {
      const noise = () => crypto.getRandomValues(new Uint32Array(8)).join(" ");
      const comments = Array.from({ length: 4000 }, () => `# ${noise()}\n`).join("");
      localStorage.setItem(`lander/${name}`, game.replace("result", `${comments}result`));
    },
    [NAME, GAME],
  );
  await reload(player);
  await untilStored(player, 1);
  await page.evaluate(fillQuota);

  await player.takeOff();
  await player.pause();
  await player.sees("log", /Storage is full.*go to Games/);
  await player.choose("End game");
  await player.reaches(/^Game over/);
  assert.match((await player.stored())["lander/scores.tsv"], /\t000002-.*\.replay$/m);
  await reload(player);
  await untilStored(player, 1);

  await player.choose("Games");
  await player.choose(/2001-09-09/);
  await player.choose("Delete");
  await player.choose("Delete it");
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => /unsent/.test(key)));
  const [text] = Object.values(await untilStored(player, 1));
  await reload(player);
  await openFirstGame(player);
  const path = await player.download("Save replay", "squeezed.replay");
  assert.equal(readFileSync(path, "utf8"), text);
  assert.ok(trace(path).at(-1).height > 0.2);
});

test("games and downloads bear the player's own date, and storage is asked to last", async (t) => {
  const { player, page } = await visit(t, browser, {
    timezoneId: "Pacific/Auckland",
    prepare: () => {
      const RealDate = Date;
      window.time = RealDate.UTC(2030, 11, 28);
      window.Date = class extends RealDate {
        static now = () => window.time;
      };
      StorageManager.prototype.persist = async () => (window.isAsked = true);
    },
  });
  await page.evaluate(() => (window.time = Date.UTC(2030, 11, 31, 20, 30)));
  await player.takeOff();
  await player.pause();
  assert.deepEqual(Object.keys(await untilStored(player, 1)), ["replays/000001-2031-01-01.replay"]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    player.choose("Save replay"),
  ]);
  assert.match(download.suggestedFilename(), /^lander-2031-01-01-\d\d3000\.replay$/);
  assert.ok(await page.evaluate(() => window.isAsked));
});

/** Runs in the page. Only the oldest game is unfinished. */
async function fillDatabase([count, game]) {
  const request = indexedDB.open("lander");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction(["summaries", "pieces"], "readwrite");
  for (let i = 1; i <= count; i++) {
    const name = `replays/${String(i).padStart(6, "0")}-2001-09-09.replay`;
    const text = i === 1 ? game.slice(0, game.indexOf("check 90")) : game;
    transaction.objectStore("summaries").put({ name, revision: "1", modified: i, ends: text });
    transaction.objectStore("pieces").put(text, [name, 0]);
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

test("the title opens before 5,000 games are read, and then finds the oldest", async (t) => {
  const { player, page } = await visit(t, browser, {
    serviceWorkers: "block",
    prepare: () => {
      const getAll = IDBObjectStore.prototype.getAll;
      window.early = [];
      IDBObjectStore.prototype.getAll = function (range) {
        const request = getAll.call(this, range);
        if (!document.getElementById("status").textContent) window.early.push(request);
        return request;
      };
    },
  });
  await page.evaluate(fillDatabase, [5000, GAME]);
  await reload(player);
  const records = await page.evaluate(
    () => window.early.flatMap((request) => request.result).length,
  );
  assert.ok(records <= 300, `${records} records were read first`);
  await page.waitForFunction(() => {
    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowUp" }));
    dispatchEvent(new KeyboardEvent("keyup", { code: "ArrowUp" }));
    return document.getElementById("status").textContent === "Title: Continue";
  });
});
