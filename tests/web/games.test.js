// Stored games, through the Games screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fillDatabase, launch, released, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const GAME = released("game.replay");
const NAME = "replays/000001-2001-09-09.replay";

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
  await player.reload();
  assert.equal((await player.untilStored(count))[NAME], GAME);
  await page.waitForFunction(() => !Object.keys(localStorage).join().includes("replays/"));
  assert.equal((await player.stored())["lander/scores.tsv"], small["scores.tsv"]);

  await player.reload();
  await player.choose("Games");
  await player.press("ArrowUp");
  await player.press("ArrowUp");
  await player.press("Enter");
  assert.equal(readFileSync(await player.download("Save replay", "moved.replay"), "utf8"), GAME);
  await player.choose("Watch");
  await player.reaches(/^watching/);
  assert.equal(await player.text("log"), "");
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
  assert.deepEqual(Object.keys(await player.untilStored(1)), ["replays/000001-2031-01-01.replay"]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    player.choose("Save replay"),
  ]);
  assert.match(download.suggestedFilename(), /^lander-2031-01-01-\d\d3000\.replay$/);
  assert.ok(await page.evaluate(() => window.isAsked));
});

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
  const games = Array.from({ length: 5000 }, (_, i) => [
    `replays/${String(i + 1).padStart(6, "0")}-2001-09-09.replay`,
    i === 0 ? GAME.slice(0, GAME.indexOf("check 90")) : GAME,
  ]);
  await fillDatabase(page, Object.fromEntries(games));
  await player.reload();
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
