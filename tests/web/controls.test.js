// Keyboards, gamepads and mice that are not the usual ones.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { WIDE, fingersOn, launch, trace, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

async function helpPicture(player) {
  await player.choose("Help");
  const picture = await player.overlay();
  await player.press("Escape");
  return picture;
}

test("prompts name the player's own keys, from the layout or once pressed", async (t) => {
  const bound = await visit(t, browser, {
    prepare: () => localStorage.setItem("lander/settings.conf", "bind_away = Z\nbind_left = J\n"),
  });
  const mapped = await visit(t, browser, {
    prepare: () => {
      localStorage.setItem("lander/settings.conf", "bind_away = W\nbind_left = A\n");
      Keyboard.prototype.getLayoutMap = async () =>
        new Map(Object.entries({ KeyW: "z", KeyA: "j" }));
    },
  });
  const wanted = await helpPicture(bound.player);
  assert.ok((await helpPicture(mapped.player)) === wanted);
  await Promise.all([bound.page.close(), mapped.page.close()]);

  const { player, page } = await visit(t, browser, {
    prepare: () => {
      localStorage.setItem("lander/settings.conf", "bind_away = W\nbind_left = A\n");
      delete Navigator.prototype.keyboard;
    },
  });
  assert.ok((await helpPicture(player)) !== wanted);
  await page.evaluate(() => {
    for (const [code, key] of Object.entries({ KeyW: "z", KeyA: "j" }))
      for (const type of ["keydown", "keyup"])
        dispatchEvent(new KeyboardEvent(type, { code, key }));
  });
  await page.reload();
  await player.reaches(/^Title/);
  assert.ok((await helpPicture(player)) === wanted);
});

test("a gamepad of unknown layout is harmless until it is bound", async (t) => {
  const { player, page } = await visit(t, browser, {
    prepare: () => {
      const buttons = Array.from({ length: 12 }, () => ({ value: 0 }));
      window.pad = { index: 0, mapping: "", buttons, axes: [0, 0, -1, -1] };
      navigator.getGamepads = () => [window.pad];
    },
  });
  const hold = async (button, value) => {
    await page.evaluate(([i, level]) => (window.pad.buttons[i].value = level), [button, value]);
    await player.flyFor(0);
  };
  const before = await player.text("status");
  for (const value of [1, 0]) await hold(0, value);
  assert.equal(await player.text("status"), before);

  await player.choose("Settings");
  await player.choose("Keys and buttons...");
  await player.choose("Thrust / climb");
  for (const value of [1, 0]) await hold(9, value);
  await player.reaches(/^Keys and buttons/);
  await page.reload();
  await player.reaches(/^Title/);
  await player.choose("Free flight");
  await hold(9, 1);
  await player.flyFor(1);
  await player.pause();
  assert.ok(trace(await player.download("Save replay", "raw.replay")).at(-1).height > 0.2);
});

test("the hat on a pad's tenth axis can be bound, and so can the ninth", async (t) => {
  const [REST, RIGHT, UP_RIGHT] = [9 / 7, -3 / 7, -5 / 7];
  const { player, page } = await visit(t, browser, {
    prepare: () => {
      window.pad = { index: 0, mapping: "", buttons: [], axes: [...Array(9).fill(0), 9 / 7] };
      navigator.getGamepads = () => [window.pad];
    },
  });
  const move = async (axis, ...values) => {
    for (const value of values) {
      await page.evaluate(([i, level]) => (window.pad.axes[i] = level), [axis, value]);
      await player.flyFor(0);
    }
  };
  await player.choose("Settings");
  await player.choose("Keys and buttons...");
  for (const [label, ...motion] of [
    ["Right", 9, RIGHT, REST],
    ["Thrust / climb", 9, -1, REST],
    ["Fire", 8, 1, 0],
  ]) {
    await player.choose(label);
    await move(...motion);
    assert.match(await player.text("status"), /^Keys and buttons/);
  }
  assert.match((await player.stored())["lander/settings.conf"], /^bind_fire = .*Axis 9 high/m);
  await player.reload();
  await player.choose("Free flight");
  await move(9, UP_RIGHT);
  await player.flyFor(1.5);
  await player.pause();
  const { height, east } = trace(await player.download("Save replay", "hat.replay")).at(-1);
  assert.ok(height > 0.2 && east > 0.01, `it rose ${height} and went ${east} east`);
});

test("where the mouse cannot be locked, the game still plays", async (t) => {
  const { player, page } = await visit(t, browser, {
    viewport: WIDE,
    prepare: () => {
      Element.prototype.requestPointerLock = async () => {
        setTimeout(() => document.dispatchEvent(new Event("pointerlockerror")));
        throw new DOMException("the frame is sandboxed", "SecurityError");
      };
    },
  });
  await player.choose("Free flight");
  await player.reaches(/^click to take the mouse/);
  await page.mouse.click(400, 300);
  await player.reaches(/^flying/);
  await player.sees("notice", /will not lock the mouse/);
  await page.mouse.down();
  await player.flyFor(1);
  await page.mouse.move(700, 300, { steps: 20 });
  await player.flyFor(0.7);
  await player.pause();
  assert.ok(trace(await player.download("Save replay", "loose.replay")).at(-1).east > 0.05);
});

test("the cursor's jump back as the lock is lost does not steer", async (t) => {
  const { player, page } = await visit(t, browser);
  await player.takeOff();
  await page.evaluate(() => {
    document.pointerLockElement.dispatchEvent(new MouseEvent("mousemove", { movementX: 380 }));
    document.exitPointerLock();
  });
  await player.reaches(/^Paused/);
  await player.choose("Resume");
  await player.reaches(/^flying/);
  await player.flyFor(1);
  await player.pause();
  const { east, north } = trace(await player.download("Save replay", "jump.replay")).at(-1);
  assert.ok(Math.hypot(east, north) < 0.1, `it went ${east} east`);
});

test("Ctrl makes shortcuts in flight, unless it is bound", async (t) => {
  const { player, page } = await visit(t, browser, {
    prepare: () => localStorage.setItem("lander/settings.conf", "bind_fire = Right Ctrl\n"),
  });
  await player.choose("Free flight");
  await player.reaches(/^flying/);
  await player.press("ControlLeft+KeyP");
  assert.equal(await player.text("status"), "flying");
  await page.keyboard.press("ControlRight+KeyP");
  await player.reaches(/^Paused/);
});

test("a finger that lands while the mouse is locked starts the stick where it is", async (t) => {
  const { player, page } = await visit(t, browser, { viewport: WIDE, hasTouch: true });
  const touch = await fingersOn(page);
  await player.takeOff();
  await touch("touchStart", [200, 400]);
  await page.waitForFunction(() => document.pointerLockElement === null);
  await touch("touchMove", [200, 430]);
  await player.flyFor(1);
  await player.pause();
  const { east, north } = trace(await player.download("Save replay", "finger.replay")).at(-1);
  assert.ok(Math.hypot(east, north) < 0.1, `it went ${north} north`);
});
