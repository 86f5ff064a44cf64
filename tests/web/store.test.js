// The store of replays by itself, without the game, in real Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, storedReplays, visit } from "./harness.js";
import { ROOT, filesIn } from "./server.js";

const browser = await launch();
after(() => browser.close());

// While localStorage has "failing", that share of the database's writes is aborted.
const SCRIPT = `
  import * as replays from "./replays.js";
  import { claim } from "./claims.js";
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...values) {
    if (this.name === "summaries" && ++self.writes % 10 < 10 * localStorage.failing)
      throw new DOMException("no room", "QuotaExceededError");
    return put.apply(this, values);
  };
  async function read(name) {
    while (replays.readReplay(name) === "pending") await new Promise((go) => setTimeout(go));
    return replays.readReplay(name)?.text;
  }
  Object.assign(self, replays, { claim, read, writes: 0 });
  addEventListener("pagehide", secureReplays);
  await openReplays();
  document.getElementById("status").textContent = "open";`;

const site = {
  ...filesIn(join(ROOT, "platforms/web/site")),
  "index.html": `<p id="status"></p><script type="module">${SCRIPT}</script>`,
  "blank.html": "<p>",
};

const nameOf = (count) => `replays/${String(count).padStart(6, "0")}-2001-09-09.replay`;

async function openStore(t, options) {
  const { page, context, server } = await visit(t, browser, { site, ...options });
  const reopen = async (tab) => {
    await tab.goto(server.url);
    await tab.locator("#status", { hasText: "open" }).waitFor();
    return tab;
  };
  const newTab = async () => reopen(await context.newPage());
  const blankTab = async () => {
    const tab = await context.newPage();
    await tab.goto(`${server.url}blank.html`);
    return tab;
  };
  return { page, context, server, reopen, newTab, blankTab };
}

const leaveAs1_0 = (page, games) =>
  page.evaluate((texts) => {
    for (const name in texts) localStorage.setItem(`lander/${name}`, texts[name]);
  }, games);

const localIsClear = (page) =>
  page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("replays/")));

const readAll = (page) =>
  page.evaluate(async () => {
    const texts = {};
    for (const name of self.replayNames()) texts[name] = await self.read(name);
    return texts;
  });

const GAMES = Object.fromEntries(
  Array.from({ length: 30 }, (_, i) => [nameOf(i + 1), `game ${i}\n`.repeat(1 + 100 * i)]),
);

test("the migration loses and doubles nothing, in two tabs at once and cut off", async (t) => {
  const { page, context, server, newTab } = await openStore(t);
  await page.goto(`${server.url}blank.html`);
  await leaveAs1_0(page, GAMES);
  for (let left = 27; left > 10; left -= 8) {
    const tab = await context.newPage();
    // This tab stops dead between a commit and the removal that should follow it.
    await tab.addInitScript((limit) => {
      const remove = Storage.prototype.removeItem;
      Storage.prototype.removeItem = function (key) {
        if (this.length > limit) return remove.call(this, key);
        self.isCutOff = true;
        throw new Error("cut off");
      };
    }, left);
    await tab.goto(server.url);
    await tab.waitForFunction(() => self.isCutOff);
    await tab.close();
  }
  const tabs = await Promise.all([newTab(), newTab()]);
  await localIsClear(page);
  assert.deepEqual(await storedReplays(page), GAMES);
  assert.deepEqual(await readAll(tabs[0]), GAMES);
});

test("a tab of 1.0 keeps its game while it plays, and its names overwrite nothing", async (t) => {
  const { page, reopen, blankTab } = await openStore(t);
  const old = await blankTab();
  await leaveAs1_0(old, { [nameOf(1)]: "first\n" });
  await reopen(page);
  await localIsClear(old);

  // With its list now empty, it counts from 1 again.
  await old.evaluate((name) => {
    const hold = (resolve) => () => new Promise(() => resolve());
    return new Promise((resolve) => navigator.locks.request(`1-2 lander/${name}`, hold(resolve)));
  }, nameOf(1));
  await leaveAs1_0(old, { [nameOf(1)]: "second\n" });
  await reopen(page);
  assert.equal(await page.evaluate((name) => self.claim(name), nameOf(1)), false);
  assert.deepEqual(await storedReplays(page), { [nameOf(1)]: "first\n" });
  await leaveAs1_0(old, { [nameOf(1)]: "second, rewound\n" });
  await old.close();
  await localIsClear(page);
  assert.deepEqual(await storedReplays(page), {
    [nameOf(1)]: "first\n",
    "replays/0000001-2001-09-09.replay": "second, rewound\n",
  });
});

const OBSTACLES = {
  full: () => localStorage.setItem("failing", sessionStorage.isCleared ? 0 : 1),
  blocked: () => {
    if (sessionStorage.isCleared) return;
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  },
};

for (const [state, prepare] of Object.entries(OBSTACLES)) {
  test(`while the database is ${state}, games stay in reach and move later`, async (t) => {
    const { page, reopen } = await openStore(t, { prepare });
    await leaveAs1_0(page, GAMES);
    await reopen(page);
    await page.evaluate((names) => {
      self.appendToReplay(names[0], "more\n");
      self.removeReplay(names[1]);
      self.replaceReplay(names[2], "new\n");
    }, [1, 2, 31].map(nameOf));
    const wanted = { ...GAMES, [nameOf(1)]: `${GAMES[nameOf(1)]}more\n`, [nameOf(31)]: "new\n" };
    delete wanted[nameOf(2)];
    assert.deepEqual(await readAll(await reopen(page)), wanted);
    await page.evaluate(() => (sessionStorage.isCleared = true));
    await localIsClear(await reopen(page));
    assert.deepEqual(await storedReplays(page), wanted);
  });
}

test("two tabs that take one name in the same instant keep both games", async (t) => {
  const prepare = () => (BroadcastChannel.prototype.postMessage = () => undefined);
  const { page, newTab, reopen } = await openStore(t, { prepare });
  const tabs = [page, await newTab()];
  for (const step of ["replaceReplay", "appendToReplay", "replaceReplay", "appendToReplay"]) {
    for (const [i, tab] of tabs.entries())
      await tab.evaluate(
        ([call, name, text]) => self[call](name, text) ?? self.releaseReplay(name),
        [step, nameOf(1), `tab ${i}\n`],
      );
  }
  await reopen(tabs[1]);
  const texts = Object.values(await readAll(await reopen(page)));
  assert.deepEqual(texts.sort(), ["tab 0\ntab 0\n", "tab 1\ntab 1\n"]);
});

test("a game that goes to another tab and back, while writes fail, is read afresh", async (t) => {
  const { page, newTab } = await openStore(t);
  const tabs = [page, await newTab()];
  await page.evaluate(() => (localStorage.failing = 1));
  for (let turn = 0; turn < 4; turn++) {
    const tab = tabs[turn % 2];
    await tab.waitForFunction((name) => self.claim(name), nameOf(1));
    if (turn > 0)
      assert.equal(await tab.evaluate((name) => self.read(name), nameOf(1)), `turn ${turn - 1}\n`);
    await tabs[1 - (turn % 2)].waitForFunction(
      (name) => !self.claim(name) || void self.releaseReplay(name),
      nameOf(1),
    );
    await tab.evaluate(
      ([name, text]) => self.replaceReplay(name, text) ?? self.releaseReplay(name),
      [nameOf(1), `turn ${turn}\n`],
    );
  }
});

test("an append writes only what is new", async (t) => {
  const { page } = await openStore(t);
  const written = await page.evaluate(async (name) => {
    self.replaceReplay(name, "x".repeat(1e6));
    await self.releaseReplay(name);
    let size = 0;
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      size += JSON.stringify(value).length;
      return put.call(this, value, key);
    };
    self.appendToReplay(name, "more");
    await self.releaseReplay(name);
    return size;
  }, nameOf(1));
  assert.ok(written > 0 && written < 1000, `${written} characters`);
});

test("no game is lost in any mix of tabs, rewinds, reloads and failing writes", async (t) => {
  const { page, reopen, newTab } = await openStore(t);
  let seed = 9;
  const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const tabs = [{ tab: page }, { tab: await newTab() }];
  const model = {};
  const call = (tab, ...values) => tab.evaluate(([f, ...rest]) => self[f](...rest), values);

  async function takeUp(player, step) {
    const idle = Object.keys(model).filter((name) => tabs.every(({ game }) => game !== name));
    const name = idle[random(idle.length + 1)] ?? nameOf(step + 1);
    await player.tab.waitForFunction((wanted) => self.claim(wanted), name);
    assert.equal(await call(player.tab, "read", name), model[name]);
    if (!model[name]) await call(player.tab, "replaceReplay", name, (model[name] = `${name}\n`));
    player.game = name;
  }

  for (let step = 0; step < 150; step++) {
    const player = tabs[random(2)];
    const { tab, game } = player;
    const action = random(10);
    if (!game) {
      await takeUp(player, step);
    } else if (action < 4) {
      model[game] += `${step}\n`;
      assert.ok(await call(tab, "appendToReplay", game, `${step}\n`));
    } else if (action < 6) {
      model[game] = `${model[game].slice(0, game.length + 1 + random(9))}rewound ${step}\n`;
      await call(tab, "replaceReplay", game, model[game]);
    } else if (action < 8) {
      await tab.evaluate((share) => (localStorage.failing = share), [0, 0.5, 1][random(3)]);
    } else {
      await (action === 8 ? reopen(tab) : call(tab, "releaseReplay", game));
      player.game = undefined;
    }
  }
  await page.evaluate(() => (localStorage.failing = 0));
  await reopen(tabs[1].tab);
  await localIsClear(await reopen(page));
  assert.deepEqual(await storedReplays(page), model);
});
