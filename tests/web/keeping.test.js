import assert from "node:assert/strict";
import { after, test } from "node:test";
import { lander, launch, trace, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

test("a reload in mid-flight keeps the game and the settings", async (t) => {
  const { player, page } = await visit(t, browser);
  await player.takeOff();
  await player.press("KeyV");
  await page.reload();
  await player.reaches(/^Title: Continue/);
  assert.match((await player.stored())["lander/settings.conf"], /^view = horizon/m);
  await player.choose("Continue");
  await player.reaches(/^Paused/);
  const before = trace(await player.download("Save replay", "reloaded.replay"));
  assert.ok(before.at(-1).height > 0.5);

  await player.choose("Resume");
  await player.flyFor(0.5);
  await player.pause();
  const path = await player.download("Save replay", "continued.replay");
  lander("verify", path);
  assert.ok(trace(path).length > before.length);
  assert.deepEqual(trace(path).slice(0, before.length), before);
});

test("a finished game's score outlasts the page", async (t) => {
  const { player, page } = await visit(t, browser, {
    prepare: () => localStorage.setItem("lander/settings.conf", "assist = off\nspeed = 50\n"),
  });
  await player.choose("Free flight");
  await player.reaches(/^flying/);
  await page.keyboard.down("KeyD");
  await page.keyboard.down("Space");
  for (let x = 0; (await player.text("status")) === "flying"; x += 300) {
    assert.ok(x < 60000, "the game never ended");
    await page.mouse.move(x, 20);
    await player.flyFor(0.1);
  }
  await player.reaches(/^Game over/);
  await page.keyboard.up("Space");
  await page.reload();
  await player.reaches(/^Title/);
  await player.choose("High scores");
  await player.reaches(/^High scores: 1\. /);
  await player.press("Enter");
  await player.reaches(/^watching/);
});

const OBSTACLES = [
  [/no WebAssembly/, () => delete window.WebAssembly],
  [/too old/, () => delete window.CompressionStream],
  [
    /vector instructions/,
    () => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError())),
  ],
];

for (const [reason, prepare] of OBSTACLES) {
  test(`a browser that cannot run it is told: ${reason.source}`, async (t) => {
    const { player } = await visit(t, browser, { prepare, isBroken: true });
    await player.sees("problem", reason);
  });
}
