import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { fingersOn, lander, launch, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const NAME = "<b>Up</b> & away, Łódź – Круг 湾";
const COURSE = `lander-challenge 1\nname ${NAME}\ngate 4 4 6 3\ngate 4 4 12 3\n`;
const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
const CLIMB = [844 - 36 * 1.345, 390 - 86 * 1.345];

async function openFresh(t, fragment, options) {
  const visitor = await visit(t, browser, options);
  await visitor.page.goto("about:blank");
  await visitor.player.open(visitor.server.url + fragment);
  return visitor;
}

async function tapChosenRow(player, touch) {
  await touch("touchStart", [2, 2]); // so that the menu is laid out for fingers
  await touch("touchCancel");
  await player.flyFor(0.2);
  await player.page.touchscreen.tap(...(await player.chosenRow()));
  await player.reaches(/^flying/);
  await player.flyFor(0.6);
}

async function finishAndVerify(player, name) {
  await player.reaches(/Try again$/);
  await player.flyFor(1.5);
  await player.screenshot(name);
  const [found] = JSON.parse(
    lander("verify", "--json", await player.download("Save replay", `${name}.replay`)),
  );
  assert.deepEqual([found.verdict, found.outcome, found.name], ["verified", "won", NAME]);
}

test("a run's link is raced by touch in a fresh browser, and both runs verify", async (t) => {
  const course = `#challenge=${deflateSync(COURSE).toString("base64url")}`;
  const sender = await openFresh(t, course, { permissions: ["clipboard-read", "clipboard-write"] });
  await sender.player.reaches(/^(flying|click)/);
  await sender.player.press("Space");
  await sender.page.keyboard.down("Space");
  await sender.player.reaches(/Try again$/);
  await sender.page.keyboard.up("Space");
  await finishAndVerify(sender.player, "raced-first");
  await sender.player.choose("Share the result");
  await sender.player.sees("notice", /copied/);
  const shared = await sender.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(shared.startsWith(`Lander, ${NAME}: `), shared);

  const { player, page } = await openFresh(t, shared.slice(shared.indexOf("#replay=")), PHONE);
  const touch = await fingersOn(page);
  await player.reaches(/Race this$/);
  await tapChosenRow(player, touch);
  await touch("touchStart", CLIMB);
  await player.reaches(/Try again$/);
  await touch("touchEnd");
  await finishAndVerify(player, "raced-second");
});

test("Invasion is played by touch, with a missile, and verifies", async (t) => {
  const { player, page } = await visit(t, browser, PHONE);
  const touch = await fingersOn(page);
  const fromCorner = (x, y) => [844 - x * 1.345, 390 - y * 1.345];
  await player.choose("Invasion");
  await player.reaches(/Begin$/);
  await tapChosenRow(player, touch);
  await touch("touchStart", CLIMB);
  await player.flyFor(0.4);
  await touch("touchEnd");
  await player.flyFor(3.6); // the first sower is straight ahead, and so is the lock
  await page.touchscreen.tap(...fromCorner(93, 96));
  await player.flyFor(0.5);
  await player.screenshot("invasion");
  await player.pause();
  const path = await player.download("Save replay", "invasion.replay");
  assert.match(lander("verify", path), /verified.*Invasion on normal/);
  const [header, ...rows] = lander("trace", path)
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const missiles = header.indexOf("missiles");
  assert.equal(rows[0][missiles] - rows.at(-1)[missiles], 1);
});
