import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { WIDE, fingersOn, lander, launch, trace, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

/**
 * Saves the paused game, and has the desktop confirm that it climbed, went east and fired, in that
 * order. Fire comes last, as a ship that is shooting goes at the pace of its targets.
 */
async function assertFlew(player, name) {
  const path = await player.download("Save replay", `${name}.replay`);
  lander("verify", path);
  const ticks = trace(path);
  const climbed = ticks.findIndex((tick) => tick.height > 0.5);
  const steered = ticks.findIndex((tick) => tick.east > 0.01);
  assert.ok(climbed >= 0, "it never took off");
  assert.ok(climbed < steered, "thrust alone did not lift it");
  assert.ok(
    ticks.some((tick) => tick.east > 0.3),
    "it never steered",
  );
  assert.ok(
    ticks.some((tick, i) => tick.score === ticks[i - 1]?.score - 1),
    "it never fired",
  );
}

test("the keyboard flies, with sound, in both views", async (t) => {
  const { player, page } = await visit(t, browser, {
    prepare: () => {
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (when) {
        window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0));
        start.call(this, when);
      };
    },
  });
  await player.screenshot("title");
  await page.keyboard.press("KeyJ"); // a gesture, which makes no sound of its own
  await page.waitForFunction(() => window.loudest > 0.02); // the title's music
  await player.choose("Free flight");
  await player.reaches(/^flying/);
  await player.flyFor(0.5); // while that fades
  await page.evaluate(() => (window.loudest = 0));
  await page.keyboard.down("Space");
  await player.flyFor(1.5);
  await page.keyboard.down("KeyD");
  await player.flyFor(1.5);
  await page.keyboard.down("KeyF");
  await player.flyFor(1);
  await player.screenshot("keyboard");
  await player.press("KeyV");
  await player.press("KeyV");
  await player.screenshot("classic");
  await player.pause();
  for (const key of ["Space", "KeyD", "KeyF"]) await page.keyboard.up(key);
  assert.ok((await page.evaluate(() => window.loudest)) > 0.02);
  await assertFlew(player, "keyboard");
});

test("the locked mouse flies, and losing the lock pauses", async (t) => {
  const { player, page } = await visit(t, browser, { viewport: WIDE });
  await page.mouse.move(100, 20);
  await player.choose("Free flight");
  await page.waitForFunction(() => document.pointerLockElement !== null);
  await page.mouse.down({ button: "left" });
  await player.flyFor(1.5);
  for (let x = 140; x < 900; x += 40) {
    await page.mouse.move(x, 20);
    await player.flyFor(0.05);
  }
  await page.mouse.down({ button: "right" });
  await player.flyFor(1);
  await page.evaluate(() => document.exitPointerLock());
  await player.reaches(/^Paused/);
  await assertFlew(player, "mouse");
});

test("a gamepad flies, and unplugging it pauses", async (t) => {
  const { player, page } = await visit(t, browser, {
    prepare: () => {
      const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
      window.pad = { index: 0, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
      navigator.getGamepads = () => [window.pad];
    },
  });
  await player.choose("Free flight");
  await page.evaluate(() => (window.pad.buttons[7].value = 1));
  await player.flyFor(1.5);
  await page.evaluate(() => (window.pad.axes[0] = 1));
  await player.flyFor(1.5);
  await page.evaluate(() => (window.pad.buttons[2].value = 1));
  await player.flyFor(1);
  await page.evaluate(() => (window.pad = null));
  await player.reaches(/^Paused/);
  await assertFlew(player, "gamepad");
});

// `unit` is the scale of the app's layout.
const PHONES = {
  portrait: { viewport: { width: 390, height: 844 }, unit: 1.3 },
  landscape: { viewport: { width: 844, height: 390 }, unit: 1.345 },
};

for (const [name, { viewport, unit }] of Object.entries(PHONES)) {
  test(`fingers fly on a phone in ${name}`, async (t) => {
    const fromCorner = (x, y) => [viewport.width - x * unit, viewport.height - y * unit];
    const spots = {
      climb: fromCorner(36, 86),
      fire: fromCorner(92, 40),
      pause: [20 * unit, 22 * unit],
    };
    const phone = { viewport, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
    const { player, page } = await visit(t, browser, phone);
    const touch = await fingersOn(page);

    await player.screenshot(`${name}-title`);
    await player.select("Free flight");
    await touch("touchStart", [viewport.width - 2, 2]);
    await touch("touchCancel");
    await player.nextFrame();
    const play = await player.chosenRow();
    await touch("touchStart", play);
    await touch("touchCancel");
    await player.flyFor(0.1);
    assert.equal(
      await player.text("status"),
      "The 1987 ship: Free flight",
      "a cancelled touch was a tap",
    );
    await page.touchscreen.tap(...play);
    await player.flyFor(0.5);
    await player.reaches(/^flying/);
    const thumb = [70, viewport.height - 90];
    await touch("touchStart", thumb, spots.climb);
    await player.flyFor(1.5);
    const pushed = [thumb[0] + 50, thumb[1]];
    await touch("touchMove", pushed, spots.climb);
    await player.flyFor(1.5);
    await touch("touchMove", pushed, spots.fire);
    await player.flyFor(1);
    await player.screenshot(name);
    await touch("touchEnd");
    assert.equal(await page.evaluate(() => document.pointerLockElement), null);
    await page.touchscreen.tap(...spots.pause);
    await player.reaches(/^Paused/);
    await player.screenshot(`${name}-paused`);
    await assertFlew(player, name);
  });
}

test("full screen comes and goes", async (t) => {
  const { player, page } = await visit(t, browser);
  await player.press("F11");
  await page.waitForFunction(() => document.fullscreenElement !== null);
  await player.press("F11");
  await page.waitForFunction(() => document.fullscreenElement === null);
});

test("a slow device gets fewer pixels of the world, under the same menus", async (t) => {
  const { player, page, context } = await visit(t, browser, {
    viewport: WIDE,
    deviceScaleFactor: 2,
  });
  await player.select("Settings");
  const [before, row] = [await player.overlay(), await player.chosenRow()];
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 10 });
  await page.waitForFunction(() => document.getElementById("screen").width <= 960);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  assert.ok((await player.overlay()) === before);

  const [download] = await Promise.all([page.waitForEvent("download"), player.press("F12")]);
  const png = readFileSync(await download.path()).toString("base64");
  const shot = await page.evaluate(
    async ([digits, x, y]) => {
      const bytes = Uint8Array.from(atob(digits), (letter) => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const paper = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      paper.drawImage(picture, 0, 0);
      const pixel = (...spot) => [...paper.getImageData(...spot, 1, 1).data];
      return { width: picture.width, row: pixel(2 * x, 2 * y), alpha: pixel(1900, 1060)[3] };
    },
    [png, ...row],
  );
  assert.deepEqual(shot, { width: 1920, row: [0xff, 0xb4, 0x5e, 0xff], alpha: 0xff });

  await player.press("ArrowUp");
  await page.mouse.click(...row);
  await player.reaches(/^Settings/);
});
