// The store of replays and the turns of tabs by themselves, without the game, in real Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { fillDatabase, launch, storedReplays } from "./harness.js";
import { ROOT, filesIn, serve } from "./server.js";

const browser = await launch();
after(() => browser.close());

// Starting a tab is slow, so the tests share two, and each has the storage of a server of its own.
const context = await browser.newContext();
const tabs = [await context.newPage(), await context.newPage()];
const [page] = tabs;

// While localStorage has "failing", that share of the database's writes is aborted.
const SCRIPT = `
  import * as replays from "./replays.js";
  import { readLocal, writeLocal } from "./local.js";
  import { hasTurn, takeTurn, takeTurns } from "./tabs.js";
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...values) {
    if (this.name === "summaries" && ++self.writes % 10 < 10 * localStorage.failing)
      throw new DOMException("no room", "QuotaExceededError");
    return put.apply(this, values);
  };
  const moment = () => new Promise((go) => setTimeout(go));
  async function inTurn(action) {
    while (!hasTurn() || (replays.health.listed !== "whole" && !self.isBlocked))
      await takeTurn().then(moment);
    return action();
  }
  async function read(name) {
    for (;;) {
      const found = await inTurn(() => replays.readReplay(name));
      if (found !== "pending") return found?.text;
      await moment();
    }
  }
  Object.assign(self, {
    writes: 0,
    pauses: 0,
    read,
    send: replays.send,
    names: () => inTurn(replays.replayNames),
    write: (name, text) => inTurn(() => replays.writeReplay(name, text)),
    count: () => inTurn(() => writeLocal("count", Number(readLocal("count")) + 1) && readLocal("count")),
    fail: (share) => inTurn(() => (localStorage.failing = share)),
  });
  self.opening = takeTurns({ suspend: () => self.pauses++, resume() {}, isUnsaved: () => false });`;

const SOURCES = filesIn(join(ROOT, "platforms/web/site"));

const nameOf = (count) => `replays/${String(count).padStart(6, "0")}-2001-09-09.replay`;
const beside = (name) => name.replace("/", "/0");

/** `prepare` runs in the page before the store does. The test fails if the page throws. */
async function serveStore(t, prepare = () => {}) {
  const server = await serve({
    ...SOURCES,
    "index.html": `<script>(${prepare})()</script><script type="module">${SCRIPT}</script>`,
    "blank.html": "<p>",
  });
  const faults = [];
  const noteFault = (fault) => faults.push(fault.error().message);
  context.on("weberror", noteFault);
  t.after(() => {
    context.off("weberror", noteFault);
    server.stop();
    assert.deepEqual(faults, []);
  });
  async function open(tab, query = "") {
    await tab.goto(server.url + query);
    await tab.evaluate(() => self.opening);
    return tab;
  }
  const close = (tab) => tab.goto(`${server.url}blank.html`);
  await close(page);
  return { open, close };
}

const call = (tab, ...values) => tab.evaluate(([name, ...rest]) => self[name](...rest), values);

const leaveInLocal = (tab, games) =>
  tab.evaluate((texts) => {
    for (const name in texts) localStorage.setItem(`lander/${name}`, texts[name]);
  }, games);

const localIsClear = (tab) =>
  tab.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("replays/")));

const readAll = (tab) =>
  tab.evaluate(async () => {
    const texts = {};
    for (const name of await self.names()) texts[name] = await self.read(name);
    return texts;
  });

const GAMES = Object.fromEntries(
  Array.from({ length: 30 }, (_, i) => [nameOf(i + 1), `game ${i}\n`.repeat(1 + 100 * i)]),
);

// The tab stops dead between a commit and the removal that should follow it.
function cutOff() {
  const limit = Number(location.search.slice(1));
  const remove = Storage.prototype.removeItem;
  Storage.prototype.removeItem = function (key) {
    const games = Object.keys(this).filter((name) => name.includes("replays/"));
    if (games.length > limit || !games.includes(key)) return remove.call(this, key);
    self.isCutOff = true;
    IDBDatabase.prototype.transaction = () => {
      throw new Error("cut off");
    };
  };
}

test("the migration loses and doubles nothing, in two tabs at once and cut off", async (t) => {
  const { open, close } = await serveStore(t, cutOff);
  await leaveInLocal(page, GAMES);
  for (let left = 27; left > 10; left -= 8) {
    await open(page, `?${left}`);
    await page.waitForFunction(() => self.isCutOff);
  }
  await close(page);
  await Promise.all(tabs.map((tab) => open(tab)));
  await localIsClear(page);
  assert.deepEqual(await storedReplays(page), GAMES);
  assert.deepEqual(await readAll(tabs[0]), GAMES);
});

test("what 1.0 and 1.1 left in localStorage replaces only what it was made from", async (t) => {
  const { open, close } = await serveStore(t);
  await close(await open(page));
  await fillDatabase(page, Object.fromEntries([1, 2, 3, 4, 5].map((i) => [nameOf(i), "a\nb\n"])));
  await leaveInLocal(page, {
    [nameOf(1)]: "another game\n",
    [`unsent/${nameOf(2)}`]: "1-1 1000\na\nrewound\n",
    [`unsent/${nameOf(3)}`]: "2-2 1000\na\nmade from another\n",
    [`unsent/${nameOf(4)}`]: " 1000\na\nb\nlonger\n",
    [`unsent/${nameOf(5)}`]: "2-2 1000\na\n",
    [`unsent/${nameOf(6)}`]: " 2000000000000\nof 1.1\n",
    [nameOf(6)]: "of 1.0\n",
  });
  await localIsClear(await open(page));
  const wanted = {
    [nameOf(1)]: "a\nb\n",
    [beside(nameOf(1))]: "another game\n",
    [nameOf(2)]: "a\nrewound\n",
    [nameOf(3)]: "a\nb\n",
    [beside(nameOf(3))]: "a\nmade from another\n",
    [nameOf(4)]: "a\nb\nlonger\n",
    [nameOf(5)]: "a\nb\n",
    [nameOf(6)]: "of 1.1\n",
    [beside(nameOf(6))]: "of 1.0\n",
  };
  assert.deepEqual(await storedReplays(page), wanted);
  assert.deepEqual(await readAll(page), wanted);
});

const OBSTACLES = {
  full: () => localStorage.setItem("failing", sessionStorage.isCleared ? 0 : 1),
  blocked: () => {
    if (sessionStorage.isCleared) return;
    self.isBlocked = true;
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  },
};

for (const [state, prepare] of Object.entries(OBSTACLES)) {
  test(`while the database is ${state}, games stay in reach and move later`, async (t) => {
    const { open } = await serveStore(t, prepare);
    await leaveInLocal(page, GAMES);
    await open(page);
    await call(page, "write", nameOf(1), `${await call(page, "read", nameOf(1))}more\n`);
    await call(page, "write", nameOf(2), null);
    await call(page, "write", nameOf(31), "new\n");
    const wanted = { ...GAMES, [nameOf(1)]: `${GAMES[nameOf(1)]}more\n`, [nameOf(31)]: "new\n" };
    delete wanted[nameOf(2)];
    assert.deepEqual(await readAll(await open(page)), wanted);
    await page.evaluate(() => (sessionStorage.isCleared = true));
    await localIsClear(await open(page));
    assert.deepEqual(await storedReplays(page), wanted);
  });
}

test("two tabs that know nothing of each other, and take one name, keep both games", async (t) => {
  const prepare = () => {
    delete Navigator.prototype.locks;
    BroadcastChannel.prototype.postMessage = () => undefined;
    const set = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
      if (key !== "lander/turn") set.call(this, key, value);
    };
  };
  const { open } = await serveStore(t, prepare);
  for (const tab of tabs) await open(tab);
  for (const [i, tab] of tabs.entries()) {
    await call(tab, "write", nameOf(1), `tab ${i}\n`);
    await call(tab, "send");
  }
  await tabs[1].waitForFunction(() => self.pauses === 1);
  const wanted = { [nameOf(1)]: "tab 0\n", [beside(nameOf(1))]: "tab 1\n" };
  assert.deepEqual(await readAll(tabs[1]), wanted);
  assert.deepEqual(await storedReplays(page), wanted);
});

test("an append writes only what is new", async (t) => {
  await (await serveStore(t)).open(page);
  await page.evaluate(async (name) => {
    await self.write(name, "x".repeat(1e6));
    while (self.writes === 0) await self.send();
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      self.size = (self.size ?? 0) + JSON.stringify(value).length;
      return put.call(this, value, key);
    };
    await self.write(name, `${"x".repeat(1e6)}more`);
  }, nameOf(1));
  const written = await (await page.waitForFunction(() => self.size)).jsonValue();
  assert.ok(written < 1000, `${written} characters`);
  assert.equal((await storedReplays(page))[nameOf(1)].length, 1e6 + "more".length);
});

const BROWSERS = {
  "with Web Locks": undefined,
  "without Web Locks": () => delete Navigator.prototype.locks,
};

for (const [kind, prepare] of Object.entries(BROWSERS)) {
  test(`${kind}, no mix of tabs, rewinds, reloads and failing writes loses anything`, async (t) => {
    const { open } = await serveStore(t, prepare);
    let seed = prepare ? 7 : 9;
    const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    for (const tab of tabs) await open(tab);
    const model = {};
    for (let step = 1; step <= (prepare ? 50 : 150); step++) {
      const tab = tabs[random(2)];
      const action = random(20);
      const names = Object.keys(model).slice(-3);
      const name = names[random(4)] ?? nameOf(step);
      const text = model[name] ?? `${name}\n`;
      const kept = action % 3 ? text : `${text.slice(0, name.length + 1 + random(9))}rewound `;
      if (action < 4) await call(tab, "fail", [0, 0.5, 1][random(3)]);
      const found = await tab.evaluate(
        async (game) => [await self.count(), await self.read(game[0]), await self.write(...game)],
        [name, `${kept}${step}\n`],
      );
      assert.deepEqual(found, [String(step), model[name], undefined]);
      model[name] = `${kept}${step}\n`;
      if (action > 17) await open(tab);
    }
    assert.deepEqual(await readAll(page), model);
    await call(page, "fail", 0);
    await localIsClear(await open(tabs[1]));
    assert.deepEqual(await storedReplays(page), model);
  });
}
