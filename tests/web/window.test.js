// What shows only in a real window. Each browser is started once, and its tests run in order.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Desktop, SCREEN } from "./desktop.js";
import { lander, trace } from "./harness.js";

const isFlyingLocked = ({ status, isLocked }) => status === "flying" && isLocked;
const isAwaiting = ({ status }) => status === "click to take the mouse";
const isPaused = ({ status, isLocked }) => /^Paused/.test(status) && !isLocked;

async function open(t, browser) {
  const desktop = new Desktop();
  t.after(() => desktop.close());
  await desktop.open(browser);
  await desktop.choose("Free flight");
  await desktop.until(isFlyingLocked);
  return desktop;
}

async function resume(desktop) {
  await desktop.choose("Resume");
  await desktop.until(isFlyingLocked);
}

/** Either it flies locked, or it waits for a click. */
async function resumeByEscape(desktop, seconds) {
  await desktop.act("key Escape");
  await desktop.until(isPaused);
  await desktop.wait(seconds);
  await desktop.act("keydown Escape sleep 0.1 keyup Escape");
  await desktop.wait(0.4);
  await desktop.until((page) => isFlyingLocked(page) || isAwaiting(page), 5);
  if (isAwaiting(desktop.page)) await desktop.act("mousedown 1 sleep 0.2 mouseup 1");
  await desktop.until(isFlyingLocked);
}

async function staysThroughSideButtons(desktop) {
  const { visit } = desktop.page;
  for (const button of [8, 9]) {
    await desktop.act(`click ${button}`);
    await desktop.wait(0.2);
  }
  await desktop.act("click --repeat 2 --delay 150 8");
  await desktop.wait(0.2);
  assert.equal(desktop.page.visit, visit);
  assert.ok(isFlyingLocked(desktop.page));
}

/** From the title. The second tab plays on, so the first must not show the game as it left it. */
async function sharesWithNewTab(desktop) {
  await desktop.choose("Continue");
  await desktop.reaches(/^Paused/);
  const { visit } = desktop.page;
  const before = trace(await desktop.save("first-tab"));
  desktop.xdotool("key j");
  await desktop.until((page) => page.visit !== visit && page.status === "Title: Continue");
  await desktop.choose("Continue");
  await desktop.reaches(/^Paused/);
  await resume(desktop);
  await desktop.wait(0.5);
  desktop.xdotool("key ctrl+w");
  await desktop.until((page) => page.visit === visit && page.status === "Title: Continue");
  await desktop.choose("Continue");
  await desktop.reaches(/^Paused/);
  const after = trace(await desktop.save("second-tab"));
  assert.ok(after.length > before.length);
  assert.deepEqual(after.slice(0, before.length), before);
}

test("in a window of Chromium", async (t) => {
  const desktop = await open(t, "chromium");

  await t.test("Escape resumes, and the click that takes the mouse is not thrust", async () => {
    for (const seconds of [0.3, 2]) await resumeByEscape(desktop, seconds);
    await desktop.pause();
    await desktop.act("keydown Escape sleep 0.1 keyup Escape");
    await desktop.until(isFlyingLocked);
    await desktop.wait(0.3);
    assert.ok(isFlyingLocked(desktop.page));
    await desktop.pause();
    const ticks = trace(await desktop.save("escapes"));
    assert.ok(ticks.every((tick) => tick.height < 0.01));
  });

  await t.test("the cursor's jump does not steer", async () => {
    await resume(desktop);
    await desktop.act("keydown space sleep 0.7 keyup space");
    await desktop.pause();
    for (const corner of [`4 ${SCREEN.height - 4}`, `${SCREEN.width - 4} 100`]) {
      await desktop.act(`mousemove ${corner}`);
      await resume(desktop);
      await desktop.act("mousemove_relative 1 0");
      await desktop.act("mousemove_relative -- -1 0");
      await resumeByEscape(desktop, 0);
      await desktop.wait(0.5);
      await desktop.pause();
    }
    const ticks = trace(await desktop.save("jumps"));
    assert.ok(ticks.at(-1).height > 0.2);
    assert.ok(Math.max(...ticks.map((tick) => Math.hypot(tick.east, tick.north))) < 0.1);
  });

  await t.test("Tab stays in the menu, and Alt+Enter is full screen", async () => {
    await desktop.act("key Tab Tab");
    await desktop.select("Resume");
    for (const wanted of [true, false]) {
      await desktop.act("key alt+Return");
      await desktop.until(({ isFullscreen }) => isFullscreen === wanted);
    }
    assert.match(desktop.page.status, /^Paused/);
  });

  await t.test("the system's Escape is the one that counts", async () => {
    const CAPS_LOCK_KEY = 66;
    for (const option of ["caps:escape", "caps:swapescape"]) {
      desktop.run("setxkbmap", "-option", "", "-option", option);
      await desktop.choose("Settings");
      await desktop.reaches(/^Settings/);
      await desktop.act(`key ${CAPS_LOCK_KEY}`);
      await desktop.reaches(/^Paused/);
    }
    await resume(desktop);
    await desktop.act(`key ${CAPS_LOCK_KEY}`);
    await desktop.until(isPaused);
    desktop.run("setxkbmap", "-option", "");
  });

  await t.test("in flight, side buttons stay on the page, and Ctrl+R reloads it", async () => {
    await resume(desktop);
    await staysThroughSideButtons(desktop);
    await desktop.act("key ctrl+r");
    await desktop.reaches(/^Title: Continue/);
  });

  await t.test("a game goes to a new tab and back", () => sharesWithNewTab(desktop));

  await t.test("the Back button leads out a step at a time, with no gesture between", async () => {
    await desktop.choose("Settings");
    await desktop.reaches(/^Settings/);
    for (const place of [/^Paused/, /^Title/, /^before/]) {
      await desktop.wait(0.2);
      desktop.xdotool("mousemove 22 62 click 1");
      await desktop.reaches(place);
    }
  });
});

test("in a window of Firefox", async (t) => {
  const desktop = await open(t, "firefox");

  await t.test("side buttons stay on the page", () => staysThroughSideButtons(desktop));

  await t.test("Escape resumes", () => resumeByEscape(desktop, 0.3));

  await t.test("the mouse flies, and the game outlasts a reload", async () => {
    await desktop.act("mousedown 1");
    await desktop.wait(1);
    for (let moves = 0; moves < 12; moves++) await desktop.act("mousemove_relative 25 0");
    await desktop.wait(0.7);
    await desktop.act("mouseup 1");
    await desktop.act("key F5");
    await desktop.reaches(/^Title: Continue/);
    await desktop.choose("Continue");
    await desktop.reaches(/^Paused/);
    const path = await desktop.save("firefox");
    lander("verify", path);
    assert.ok(trace(path).some((tick) => tick.east > 0.3));
  });

  await t.test("a game goes to a new tab and back", async () => {
    await desktop.act("key F5");
    await desktop.reaches(/^Title: Continue/);
    await sharesWithNewTab(desktop);
  });

  await t.test(
    "Back leads to the title and then off the page, and one step on plays again",
    async () => {
      await desktop.act("key alt+Left");
      await desktop.reaches(/^Title/);
      desktop.xdotool("key alt+Left");
      await desktop.reaches(/^before/);
      desktop.xdotool("key alt+Right");
      await desktop.reaches(/^Title/);
      await desktop.choose("Settings");
      await desktop.reaches(/^Settings/);
    },
  );
});
