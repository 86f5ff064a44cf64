// Safari's engine, as WebKitGTK's own small browser in a real window.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Desktop } from "./desktop.js";
import { lander, trace } from "./harness.js";

test("in a window of WebKit", async (t) => {
  const desktop = new Desktop();
  t.after(() => desktop.close());
  await desktop.open("webkit");
  let flight;

  await t.test("keys fly, and the game outlasts a reload", async () => {
    await desktop.choose("Free flight");
    await desktop.until(({ status, isLocked }) => status === "flying" && isLocked);
    await desktop.act("keydown space");
    await desktop.wait(1);
    await desktop.act("keydown d");
    await desktop.wait(1.5);
    await desktop.act("keyup d keyup space");
    await desktop.pause();
    await desktop.act("key F5");
    await desktop.reaches(/^Title: Continue/);
    await desktop.choose("Continue");
    await desktop.reaches(/^Paused/);
    flight = await desktop.save("webkit");
    lander("verify", flight);
    assert.ok(trace(flight).some((tick) => tick.height > 0.5 && tick.east > 0.1));
  });

  await t.test("a link is copied within the gesture, and opens with words after it", async () => {
    await desktop.choose("Share a link");
    await desktop.until(({ notice }) => /copied/.test(notice));
    const link = new URL(desktop.run("xclip", "-out", "-selection", "clipboard"));
    desktop.server.files.fragment = link.hash.replace("=", "%3D") + " see this".repeat(13);
    await desktop.act("key u");
    await desktop.reaches(/^watching/);
    await desktop.act("key Escape");
    const watched = await desktop.save("webkit-link");
    assert.equal(readFileSync(watched, "utf8"), readFileSync(flight, "utf8"));
  });

  await t.test("Back closes the menu", async () => {
    desktop.xdotool("mousemove 22 42 click 1");
    await desktop.reaches(/^Title/);
    assert.equal(desktop.page.problem, "");
  });

  await t.test("a game that cannot start says why", async () => {
    const { files } = desktop.server;
    files[Object.keys(files).find((name) => name.endsWith("/lander.wasm"))] = "damaged";
    desktop.xdotool("key F5");
    await desktop.until(({ problem }) => /lander.wasm is damaged/.test(problem));
  });
});
