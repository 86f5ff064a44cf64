// One tab has the storage at a time. Every tab here is on show, as two windows side by side are.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { lander, launch, released, trace, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const scoresOf = async (player) =>
  (await player.stored())["lander/scores.tsv"].match(/\d{6}(?=-.*\.replay$)/gm).sort();

async function continueGame(player, name) {
  await player.choose("Continue");
  await player.reaches(/^Paused/);
  const path = await player.download("Save replay", name);
  lander("verify", path);
  return trace(path);
}

async function flyOn(player) {
  await player.choose("Resume");
  await player.reaches(/^flying/);
  await player.flyFor(0.4);
}

const BROWSERS = {
  "with Web Locks": undefined,
  "without Web Locks": () => delete Navigator.prototype.locks,
};

for (const [kind, prepare] of Object.entries(BROWSERS)) {
  test(`${kind}, a friend's link in a new tab pauses the flight, which goes on later`, async (t) => {
    const { player, newTab } = await visit(t, browser, { prepare });
    await player.takeOff();
    const friend = await newTab(
      `#replay=${deflateSync(released("game.replay")).toString("base64url")}`,
    );
    await friend.reaches(/^watching/);
    await player.reaches(/^Paused: Resume/);
    await player.sees("away", /another tab/);
    await player.screenshot("away");
    const [stored] = Object.values(await friend.untilStored(1));

    await player.page.bringToFront();
    await player.press("Enter");
    await player.reaches(/^flying/);
    await friend.sees("away", /another tab/);
    await player.flyFor(0.3);
    await player.pause();
    await player.reload();
    const [longer] = Object.values(await player.untilStored(1));
    assert.ok(longer.length > stored.length && longer.startsWith(stored));
  });

  test(`${kind}, two games that end together both keep their scores`, async (t) => {
    const { player: first, newTab } = await visit(t, browser, { prepare });
    await first.takeOff();
    const second = await newTab();
    await second.takeOff();
    await second.pause();
    for (const player of [first, second]) {
      await player.turnTo();
      await player.select("End game");
    }
    // Each hears of the other's writes to localStorage late, as happens between processes.
    for (const { page } of [first, second]) await page.evaluate(delayWrites);
    await Promise.all([first, second].map(({ page }) => page.keyboard.press("Enter")));
    for (const player of [first, second]) await player.reaches(/^Game over/);
    await first.flyFor(0.5);
    assert.deepEqual(await scoresOf(first), ["000001", "000002"]);
  });
}

/** Runs in the page. Its writes are seen here at once, and elsewhere in order but late. */
function delayWrites() {
  const { getItem, setItem } = Storage.prototype;
  const unseen = new Map();
  Storage.prototype.getItem = (key) => unseen.get(key)?.value ?? getItem.call(localStorage, key);
  Storage.prototype.setItem = (key, value) => {
    if (!/\.tsv$|turn$/.test(key)) return setItem.call(localStorage, key, value);
    const write = { value };
    unseen.set(key, write);
    setTimeout(() => {
      setItem.call(localStorage, key, value);
      if (unseen.get(key) === write) unseen.delete(key);
    }, 200);
  };
}

test("the title and the game in hand follow what another tab has done", async (t) => {
  const { player: first, newTab } = await visit(t, browser);
  const second = await newTab();
  await second.takeOff();
  await first.page.bringToFront();
  await first.page.evaluate(() => dispatchEvent(new Event("focus")));
  await second.reaches(/^Paused/);
  await first.sees("away", /^$/);
  const before = await continueGame(first, "handed-over.replay");
  await flyOn(first);

  await second.turnTo();
  await second.reaches(/^Title/);
  const later = await continueGame(second, "handed-back.replay");
  assert.ok(later.length > before.length);
  assert.deepEqual(later.slice(0, before.length), before);
  await second.untilStored(1);
});

test("a game that was played on elsewhere is not overwritten when the news comes late", async (t) => {
  const { player: first, newTab } = await visit(t, browser);
  await first.takeOff();
  const second = await newTab();
  await continueGame(second, "elsewhere.replay");
  await flyOn(second);
  await second.pause();
  await first.page.evaluate(() => {
    IDBDatabase.prototype.working = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = null;
  });
  await first.turnTo();
  await first.sees("log", /out of reach/);
  await first.page.evaluate(
    () => (IDBDatabase.prototype.transaction = IDBDatabase.prototype.working),
  );
  await first.reaches(/^Title/);
});

test("a tab that closes in flight leaves its last second to the next", async (t) => {
  const { player: first, newTab } = await visit(t, browser);
  const second = await newTab();
  await second.takeOff();
  await second.pause();
  const before = trace(await second.download("Save replay", "closing.replay"));
  // The database gets nothing more from this tab, as when a browser ends it at once.
  await second.page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("closing", "InvalidStateError");
    };
  });
  await flyOn(second);
  await Promise.all([
    second.page.waitForEvent("close"),
    second.page.close({ runBeforeUnload: true }),
  ]);
  await first.turnTo();
  assert.ok((await continueGame(first, "closed.replay")).length > before.length);
  await first.untilStored(1);
});

test("a tab that was killed does not keep the next waiting", async (t) => {
  const { player: first, context, newTab } = await visit(t, browser);
  const second = await newTab();
  await second.takeOff();
  await second.untilStored(1);
  const crashed = second.page.waitForEvent("crash");
  (await context.newCDPSession(second.page)).send("Page.crash").catch(() => undefined);
  await crashed;
  await first.turnTo();
  assert.ok((await continueGame(first, "killed.replay")).length > 0);
});

for (const [kind, prepare] of Object.entries(BROWSERS)) {
  test(`${kind}, a hung tab is passed over, and undoes nothing when it wakes`, async (t) => {
    const { player: hung, context, newTab } = await visit(t, browser, { prepare });
    await hung.takeOff();
    await hung.untilStored(1);
    await hung.flyFor(0.3);
    const session = await context.newCDPSession(hung.page);
    await session.send("Debugger.enable");
    await session.send("Debugger.pause");

    const second = await newTab();
    await continueGame(second, "passed-over.replay");
    await second.choose("Resume");
    await second.page.keyboard.down("KeyD");
    await second.flyFor(1);
    await second.pause();
    await second.choose("End game");
    await second.reaches(/^Game over/);
    await second.flyFor(0.3);
    const finished = Object.entries(await second.untilStored(1));
    const scores = (await second.stored())["lander/scores.tsv"];

    await session.send("Debugger.resume");
    await hung.sees("away", /another tab/);
    assert.equal(await second.text("away"), "");
    await hung.turnTo();
    const games = await hung.untilStored(2);
    assert.equal(games[finished[0][0]], finished[0][1]);
    assert.equal((await hung.stored())["lander/scores.tsv"], scores);
  });
}

test("a page that is put away holds nothing, and takes its turn again on Back", async (t) => {
  const { player, page, newTab } = await visit(t, browser);
  const fire = (type) =>
    page.evaluate(
      (name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })),
      type,
    );
  await player.takeOff();
  await fire("pagehide");
  await page.waitForFunction(() => localStorage["lander/turn"].startsWith("over"));
  const second = await newTab();
  await continueGame(second, "behind.replay");
  await flyOn(second);
  await fire("pageshow");
  await second.reaches(/^Paused/);
  await player.reaches(/^Title: Continue/);
  await player.untilStored(1);
});

test("a tab that opens in the background leaves the flight alone", async (t) => {
  const { player, context, server } = await visit(t, browser);
  const page = await context.newPage();
  await player.turnTo();
  await player.takeOff();
  await page.addInitScript(() =>
    Object.defineProperty(document, "hidden", { get: () => !self.isShown }),
  );
  await page.goto(server.url, { waitUntil: "networkidle" });
  assert.equal(await player.text("status"), "flying");
  await page.evaluate(() => {
    self.isShown = true;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.locator("#status", { hasText: "Title: Continue" }).waitFor({ state: "attached" });
  await player.reaches(/^Paused/);
});
