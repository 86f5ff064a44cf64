// What needs no browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Resolution } from "../../platforms/web/site/resolution.js";
import { ROOT, SITE, filesIn } from "./server.js";

const site = filesIn(SITE);
const files = Object.keys(site).filter(
  (name) =>
    !/^(inside|tour|licences)\/|\/readers\/|\/(importer\.wasm|letters\.bin|qr\.js)$/.test(name),
);

test("the whole download is at most 450 KB compressed", (t) => {
  const size = files.reduce((sum, name) => sum + gzipSync(site[name]).length, 0);
  t.diagnostic(`${size} bytes in ${files.length} files`);
  assert.ok(size <= 450000);
});

test("the page names every file, so that the service worker keeps it", () => {
  const unnamed = files.filter((name) => !site["index.html"].includes(`"${name}"`));
  assert.deepEqual(unnamed.sort(), ["index.html", "offline.js"]);
});

test("the build finds WASI under its newer name", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "lander-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const clang = `#!/bin/sh\ncase "$*" in *=wasm32-wasip1*) cat >/dev/null ;; *) exit 1 ;; esac\n`;
  writeFileSync(join(folder, "clang"), clang, { mode: 0o755 });
  const script = `include(${ROOT}cmake/toolchains/wasm.cmake)\nmessage(STATUS \${CMAKE_C_COMPILER_TARGET})`;
  writeFileSync(join(folder, "ask.cmake"), script);
  const env = { ...process.env, PATH: `${folder}:${process.env.PATH}` };
  const target = execFileSync("cmake", ["-P", join(folder, "ask.cmake")], {
    env,
    encoding: "utf8",
  });
  assert.equal(target, "-- wasm32-wasip1\n");
});

const FRAME = 1000 / 60;

/**
 * Runs a made-up device for some seconds, and tells of the second half. `draw` and `browser` give the
 * milliseconds that the game and the rest of a frame take for so many megapixels. A device with a
 * `refresh` shows frames only at that interval.
 */
function run(resolution, seconds, { draw, browser = () => 0, refresh }) {
  const widths = [];
  for (let time = 0; time < 1000 * seconds;) {
    const [width, height] = resolution.fit(2560, 1440);
    const cost = draw((width * height) / 1e6, time);
    const work = cost + browser((width * height) / 1e6, time);
    const gap = refresh ? refresh * Math.ceil(work / refresh) : Math.max(work, FRAME);
    resolution.record(cost, gap);
    time += gap;
    if (time > 500 * seconds) widths.push(width);
  }
  const changes = widths.filter((width, i) => i > 0 && width !== widths[i - 1]).length;
  const width = widths.sort((a, b) => a - b)[widths.length >> 1];
  return { width, changes, rate: (2 * widths.length) / seconds };
}

/** The width at which a frame takes this long, at so many milliseconds a megapixel. */
const widthFor = (milliseconds, each) => Math.sqrt((((1e6 * milliseconds) / each) * 16) / 9);

test("the resolution settles on any device, and recovers", () => {
  for (let each = 1; each < 150; each *= 1.1) {
    const resolution = new Resolution();
    const { width, changes } = run(resolution, 16, { draw: (size) => each * size });
    assert.equal(changes, 0);
    assert.ok(width <= widthFor(12.1, each) && width >= Math.min(widthFor(10.4, each), 2560));
    assert.equal(run(resolution, 16, { draw: (size) => size }).width, 2560);
  }
});

test("where the browser's own work makes frames late, they lose just enough pixels", () => {
  for (const refresh of [undefined, FRAME, FRAME / 2]) {
    for (let each = 4; each < 40; each *= 1.2) {
      const device = { draw: (size) => each * size, browser: (size) => 3 + 0.6 * each * size };
      const resolution = new Resolution();
      const early = run(resolution, 12, { ...device, refresh });
      const { width, changes, rate } = run(resolution, 200, { ...device, refresh });
      const story = JSON.stringify({ refresh, each, early, width, changes, rate });
      assert.ok(early.rate >= (refresh ? 54 : 58) && rate >= 58 && changes <= 10, story);
      assert.ok(Math.min(early.width, width) >= 0.88 * widthFor(FRAME - 3, 1.6 * each), story);
      const eased = run(resolution, 160, { draw: device.draw, refresh });
      assert.ok(eased.width >= widthFor(9.6, each), story);
    }
  }
});

test("a late start costs no pixels for long, though much of a frame's cost is fixed", () => {
  const draw = (size) => 7 + 2 * size;
  const browser = (_, time) => (time < 1600 ? 14 : 3);
  const { width, rate } = run(new Resolution(), 12, { draw, browser });
  assert.ok(width >= widthFor(3.5, 2) && rate >= 58, JSON.stringify({ width, rate }));
});

test("a slow display, or a stall now and then, costs no pixels", () => {
  const draw = (size) => 2.5 * size;
  const stalls = (_, time) => (time % 1000 < FRAME ? 200 : 0);
  for (const device of [{ refresh: 2 * FRAME }, { refresh: 20 }, { browser: stalls }]) {
    const { width, changes } = run(new Resolution(), 16, { draw, ...device });
    assert.deepEqual([width, changes], [2560, 0]);
  }
});

test("any window gets a size that the renderer takes", () => {
  const sides = [0, 1, 150, 199.5, 320, 391, 1080, 5000, 20000];
  for (const width of sides) {
    for (const height of sides) {
      const size = new Resolution().fit(width, height);
      const [short, long] = size.sort((a, b) => a - b);
      assert.ok(size.every(Number.isInteger));
      assert.ok(
        short >= 200 && short <= 4320 && long >= 320 && long <= 7680,
        `${width} x ${height}`,
      );
    }
  }
});
