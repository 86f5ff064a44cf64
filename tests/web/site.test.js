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
  (name) => !/^(inside|tour|licences)\/|\/readers\/|\/letters\.bin$/.test(name),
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

/** The widths drawn in the last of some frames, on a device that takes this long a megapixel. */
function settle(resolution, milliseconds) {
  const widths = [];
  for (let frame = 0; frame < 1000; frame++) {
    const [width, height] = resolution.fit(2560, 1440);
    resolution.record((milliseconds * width * height) / 1e6);
    widths.push(width);
  }
  return [...new Set(widths.slice(500))];
}

test("the resolution settles on any device, and recovers", () => {
  for (let milliseconds = 1; milliseconds < 150; milliseconds *= 1.1) {
    const resolution = new Resolution();
    const [width, ...others] = settle(resolution, milliseconds);
    assert.deepEqual(others, []);
    assert.ok((milliseconds * width * width * 9) / 16 / 1e6 <= 12.1);
    assert.deepEqual(settle(resolution, 1), [2560]);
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
