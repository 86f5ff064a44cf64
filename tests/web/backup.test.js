import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Desktop } from "./desktop.js";
import {
  LANDER,
  fillDatabase,
  fingersOn,
  launch,
  released,
  storedReplays,
  visit,
} from "./harness.js";
import { ROOT, filesIn } from "./server.js";

const browser = await launch();
after(() => browser.close());

const OF_1_1 = Object.entries(filesIn(join(ROOT, "tests/data/released/1.1")));
const SMALL_FILES = ["settings.conf", "scores.tsv", "challenges.tsv", "game-count.txt"];

/** A desktop that has never been played on. */
function newComputer(t) {
  const home = mkdtempSync(join(tmpdir(), "lander-"));
  t.after(() => rmSync(home, { recursive: true }));
  const env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const run = (...args) => execFileSync(LANDER, args, { env });
  return {
    folder: join(home, "lander"),
    restore(text) {
      writeFileSync(join(home, "given.backup"), text);
      run("restore", join(home, "given.backup"));
    },
    backUp() {
      rmSync(join(home, "made.backup"), { force: true });
      run("backup", join(home, "made.backup"));
      return readFileSync(join(home, "made.backup"), "utf8");
    },
  };
}

async function restore(player, text) {
  await player.choose("Settings");
  await player.choose("Backup");
  const [chooser] = await Promise.all([
    player.page.waitForEvent("filechooser"),
    player.choose("Restore a backup"),
  ]);
  await chooser.setFiles({
    name: "lander.backup",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
}

const backUp = async (player, name) => readFileSync(await player.backUp(name), "utf8");

test("a history goes from Chromium to the desktop to Firefox and back, the same", async (t) => {
  const { player, page } = await visit(t, browser);
  const texts = OF_1_1.map(([name, bytes]) => [name, String(bytes)]);
  const small = texts.filter(([name]) => SMALL_FILES.includes(name));
  await fillDatabase(page, Object.fromEntries(texts.filter(([name]) => /^replays/.test(name))));
  await page.evaluate(
    (files) => files.forEach(([name, text]) => (localStorage[`lander/${name}`] = text)),
    small,
  );
  await player.reload();
  await player.takeOff();
  await player.press("KeyV");
  await player.pause();
  await player.choose("End game");
  await player.reload();
  await player.takeOff();
  await player.reload();
  const games = await player.untilStored(5);
  const stored = await player.stored();
  const first = await backUp(player, "chromium.backup");

  const computer = newComputer(t);
  computer.restore(first);
  const files = filesIn(computer.folder);
  for (const name in games) assert.equal(String(files[name]), games[name]);
  for (const name of SMALL_FILES) assert.equal(String(files[name]), stored[`lander/${name}`]);
  assert.equal(computer.backUp(), first);

  // The desktop's folder may hold any bytes.
  const game = Buffer.from(released("game.replay"));
  const strangers = {
    "Zoë 🚀": Buffer.from("\ufeff# Zoë 🚀\r\n"),
    torn: Buffer.from([0xe9, 0, 0xff]),
  };
  for (const [name, start] of Object.entries(strangers))
    writeFileSync(join(computer.folder, `replays/${name}.replay`), Buffer.concat([start, game]));
  const second = computer.backUp();

  const firefox = new Desktop();
  t.after(() => firefox.close());
  await firefox.launch("firefox", "courier.js", "", { "given.backup": second });
  await firefox.until(({ backup }) => backup, 90);
  assert.equal(firefox.page.backup, second);

  const another = newComputer(t);
  another.restore(firefox.page.backup);
  assert.equal(another.backUp(), second);

  // It goes back to where it began, and to a browser that has nothing. Twice is as good as once.
  await player.reload();
  for (const visitor of [player, (await visit(t, browser)).player]) {
    for (let times = 0; times < 2; times++) {
      await restore(visitor, firefox.page.backup);
      await visitor.reaches(/^Backup: Make a backup/);
      await visitor.untilStored(7);
      await visitor.reload();
    }
    assert.equal(await backUp(visitor, "returned.backup"), second);
  }
});

test("a damaged backup is refused, and changes nothing", async (t) => {
  const giver = await visit(t, browser);
  await giver.player.takeOff();
  await giver.player.reload();
  const text = await backUp(giver.player, "sound.backup");
  const { player, page } = await visit(t, browser);
  const before = await player.stored();
  await player.drop({ "lander.backup": text.replace("|check", "|chuck") });
  await player.sees("log", /damaged/);
  assert.deepEqual(await player.stored(), before);
  assert.deepEqual(await storedReplays(page), {});
});

test("a backup may have more games than are listed or read at once", async (t) => {
  const { player, page } = await visit(t, browser);
  const game = released("game.replay");
  const games = Array.from({ length: 300 }, (_, i) => [
    `replays/${String(i + 1).padStart(6, "0")}-2001-09-09.replay`,
    game.replace("result", `# ${i}\nresult`),
  ]);
  await fillDatabase(page, Object.fromEntries(games));
  await player.reload();
  await player.flyFor(0.5);
  const path = await player.backUp("many.backup");

  const taker = await visit(t, browser);
  await taker.page.locator("#chooser").setInputFiles(path);
  assert.deepEqual(await taker.player.untilStored(300), Object.fromEntries(games));
});

const PROMISES = {
  promises: [() => (StorageManager.prototype.persist = async () => true), 0],
  declines: [() => (StorageManager.prototype.persist = async () => false), 1],
  "cannot be asked": [() => delete Navigator.prototype.storage, 1],
};

for (const [answer, [prepare, times]] of Object.entries(PROMISES)) {
  test(`a backup is advised ${times ? "once" : "never"} if the browser ${answer} to keep it all`, async (t) => {
    const { player } = await visit(t, browser, { prepare });
    const advice = async () => (await player.told()).filter((text) => /backup/.test(text)).length;
    for (const wanted of [times, 0]) {
      await player.takeOff();
      assert.equal(await advice(), 0);
      await player.pause();
      await player.flyFor(0.2);
      assert.equal(await advice(), 0);
      await player.choose("Title");
      await player.flyFor(0.2);
      assert.equal(await advice(), wanted);
      await player.reload();
    }
  });
}

test("the advice waits for a break in a flight by touch too", async (t) => {
  const [prepare] = PROMISES.declines;
  const { player, page } = await visit(t, browser, { prepare, hasTouch: true });
  const advice = async () => (await player.told()).filter((text) => /backup/.test(text)).length;
  const touch = await fingersOn(page);
  const games = [...Array(8).keys()].map((n) => [
    `replays/00000${n + 1}-2001-09-09.replay`,
    released("game.replay"),
  ]);
  await fillDatabase(page, Object.fromEntries(games));
  await player.reload();
  await player.takeOff();
  await touch("touchStart", [200, 200]);
  await page.waitForFunction(() => document.pointerLockElement === null);
  await player.flyFor(0.5);
  assert.equal(await advice(), 0);
  await player.pause();
  await player.flyFor(0.2);
  assert.equal(await advice(), 1);
});
