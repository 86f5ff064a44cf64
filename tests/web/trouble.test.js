// Storage that is full, blocked or late: what is kept, and what the player is told.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fillDatabase, launch, released, trace, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const GAME = released("game.replay");
const UNFINISHED = GAME.slice(0, GAME.indexOf("check 90"));
const NAME = "replays/000001-2001-09-09.replay";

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

/** Likewise. */
function fillLocalStorage() {
  for (let size = 1 << 22, key = 0; size > 0; key++) {
    try {
      localStorage.setItem(`another ${key}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

const emptyLocalStorage = () =>
  Object.keys(localStorage).forEach((key) => key.startsWith("another") && delete localStorage[key]);

async function untilSafeToClose(player) {
  for (let tries = 0; await player.isAskedToStay(); tries++) {
    assert.ok(tries < 200, "something stays unsaved");
    await player.flyFor(0.1);
  }
}

test("with the quota full, it says so once, stores the score, and deleting a game makes room", async (t) => {
  const { player, page } = await visit(t, browser, { serviceWorkers: "block", quota: 1e6 });
  await page.evaluate(
    ([name, game]) => {
      const noise = () => crypto.getRandomValues(new Uint32Array(8)).join(" ");
      const comments = Array.from({ length: 4000 }, () => `# ${noise()}\n`).join("");
      localStorage.setItem(`lander/${name}`, game.replace("result", `${comments}result`));
    },
    [NAME, GAME],
  );
  await player.reload();
  await player.untilStored(1);
  await page.evaluate(fillQuota);

  await player.takeOff();
  await player.pause();
  await player.sees("log", /Storage is full.*go to Games/);
  await player.choose("Title");
  await player.choose("Continue");
  await player.reaches(/^Paused/);
  await player.choose("Resume");
  await player.flyFor(2.5);
  await player.pause();
  assert.equal((await player.told()).length, 1);
  assert.equal(await player.isAskedToStay(), false);
  await player.choose("End game");
  await player.reaches(/^Game over/);
  assert.match((await player.stored())["lander/scores.tsv"], /\t000002-.*\.replay$/m);
  await player.reload();
  await player.untilStored(1);

  await player.choose("Games");
  await player.press("ArrowDown"); // to the older of the two
  await player.press("Enter");
  await player.choose("Delete");
  await player.choose("Delete it");
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => /unsent/.test(key)));
  const [text] = Object.values(await player.untilStored(1));
  await player.reload();
  await player.choose("Games");
  await player.reaches(/^Games: Free flight/);
  await player.press("Enter");
  const path = await player.download("Save replay", "squeezed.replay");
  assert.equal(readFileSync(path, "utf8"), text);
  assert.ok(trace(path).at(-1).height > 0.2);
});

test("with no room anywhere, the warning stands through Title, Continue and Resume", async (t) => {
  const { player, page } = await visit(t, browser, { serviceWorkers: "block", quota: 1e6 });
  await player.takeOff();
  await player.pause();
  await player.untilStored(1);
  await page.evaluate(fillQuota);
  await page.evaluate(fillLocalStorage);
  await page.evaluate(() => (self.told = []));
  for (let round = 0; round < 2; round++) {
    await player.choose("Resume");
    await player.flyFor(1.2);
    await player.pause();
    await player.sees("log", /Storage is full, so not everything is saved/);
    await player.choose("Title");
    assert.ok(await player.isAskedToStay());
    await player.choose("Continue");
    await player.reaches(/^Paused/);
  }
  assert.equal((await player.told()).length, 1);

  const whole = trace(await player.download("Save replay", "exposed.replay"));
  await page.evaluate(emptyLocalStorage);
  await untilSafeToClose(player);
  await player.reload();
  await player.choose("Continue");
  await player.reaches(/^Paused/);
  assert.deepEqual(trace(await player.download("Save replay", "sheltered.replay")), whole);
});

test("with only localStorage full, the advice is not to delete games", async (t) => {
  const { player, page } = await visit(t, browser);
  await page.evaluate(fillLocalStorage);
  await player.takeOff();
  await player.pause();
  await player.choose("End game");
  await player.reaches(/^Game over/);
  await player.untilStored(1);
  await player.flyFor(2.5);
  const [message, ...others] = await player.told();
  assert.match(message, /settings and scores.*not saved.*backup/);
  assert.doesNotMatch(message, /delet/i);
  assert.deepEqual(others, []);
  assert.ok(await player.isAskedToStay());

  await page.evaluate(emptyLocalStorage);
  await untilSafeToClose(player);
  assert.match((await player.stored())["lander/scores.tsv"], /\t000001-.*\.replay$/m);
});

/** Runs in the page. Other writes wait until `isReleased`. */
async function keepDatabaseBusy() {
  const request = indexedDB.open("lander");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const pieces = request.result.transaction("pieces", "readwrite").objectStore("pieces");
  const ask = () => self.isReleased || (pieces.get("").onsuccess = ask);
  ask();
}

test("closing is questioned while the last second fits nowhere but the database", async (t) => {
  const { player, page } = await visit(t, browser);
  await player.takeOff();
  await player.pause();
  const [before] = Object.values(await player.untilStored(1));
  await page.evaluate(fillLocalStorage);
  await page.evaluate(keepDatabaseBusy);
  await player.choose("Resume");
  await player.flyFor(0.4);
  assert.ok(await player.isAskedToStay());
  await page.evaluate(() => (self.isReleased = true));
  await untilSafeToClose(player);
  assert.ok(Object.values(await player.untilStored(1))[0].length > before.length);
});

test("with all storage blocked, it says that nothing is saved, and plays on", async (t) => {
  const { player } = await visit(t, browser, {
    prepare: () => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
      IDBFactory.prototype.open = LockManager.prototype.request = get;
    },
  });
  await player.sees("log", /blocks storage, so nothing is saved.*backup/);
  await player.takeOff();
  await player.pause();
  await player.choose("Title");
  await player.reaches(/Continue/);
  assert.ok(await player.isAskedToStay());
  assert.equal((await player.told()).length, 1);
  assert.match(readFileSync(await player.backUp("blocked.backup"), "utf8"), /^file \d+ replays/m);
});

// Each holds from a reload until `isReleased`.
const DELAYS = {
  blocked: () => {
    const open = IDBFactory.prototype.open;
    IDBFactory.prototype.open = function (...values) {
      if (sessionStorage.isHeld && !self.isReleased) throw new DOMException("no", "SecurityError");
      return open.apply(this, values);
    };
  },
  late: () => {
    const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
    Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
      set(handler) {
        const pass = () =>
          sessionStorage.isHeld && !self.isReleased ? setTimeout(pass, 20) : handler();
        set.call(this, pass);
      },
    });
  },
};

for (const [state, prepare] of Object.entries(DELAYS)) {
  async function visitHeld(t) {
    const visitor = await visit(t, browser, { prepare });
    await fillDatabase(visitor.page, { [NAME]: UNFINISHED });
    await visitor.page.evaluate(() => (sessionStorage.isHeld = true));
    await visitor.player.reload();
    await visitor.player.sees("log", /stored games are out of reach/);
    return visitor;
  }

  test(`a database that is ${state} is told of, and its games appear when it opens`, async (t) => {
    const { player, page } = await visitHeld(t);
    await page.evaluate(() => (self.isReleased = true));
    await player.sees("notice", /all your stored games are here/);
    await player.choose("Continue");
    await player.reaches(/^Paused/);
    assert.equal((await player.told()).length, 2);
  });

  test(`a game flown while the database is ${state} joins the others`, async (t) => {
    const { player, page } = await visitHeld(t);
    await player.takeOff();
    await player.pause();
    await page.waitForFunction(() => Object.keys(localStorage).join().includes("unsent/"));
    await page.evaluate(() => (self.isReleased = true));
    assert.equal((await player.untilStored(2))[NAME], UNFINISHED);
    await player.choose("Resume");
    await player.reaches(/^flying/);
  });
}
