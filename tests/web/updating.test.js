// The site's versions, on a server that sends no cache headers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, visit } from "./harness.js";
import { ROOT, SITE, filesIn, serve } from "./server.js";

const browser = await launch();
after(() => browser.close());

/** The site as if built from other sources: each script notes its version as it runs. */
function version(label) {
  const rename = (text) => text.replace(/version-[0-9a-f]{12}/g, `version-${label}`);
  const files = Object.entries(filesIn(SITE)).map(([name, bytes]) => {
    if (name === "index.html") return [name, rename(String(bytes))];
    const isScript = name.endsWith(".js") && name !== "offline.js";
    return [
      rename(name),
      isScript ? `(self.versions ??= new Set()).add("${label}");${bytes}` : bytes,
    ];
  });
  return Object.fromEntries(files);
}

async function visitKept(t, options) {
  const visitor = await visit(t, browser, { site: version("a"), ...options });
  await visitor.page.evaluate(() => navigator.serviceWorker.ready);
  return visitor;
}

/** Comes back as a bookmark would, which unlike a reload trusts the browser's cache. */
async function versionsOnReturn({ player, page, server }) {
  await page.goto("about:blank");
  await player.open(server.url);
  return page.evaluate(() => [...self.versions]);
}

/** A loaded machine may outlast the worker's patience, and then a later visit has the new one. */
async function movesOn(visitor, earlier, later) {
  for (let visits = 0; visits < 5; visits++) {
    const versions = await versionsOnReturn(visitor);
    if (versions.join() !== earlier) return assert.deepEqual(versions, [later]);
  }
  assert.fail(`it stays at version ${earlier}`);
}

test("a new version comes whole, or not yet", async (t) => {
  const visitor = await visitKept(t);
  const half = Object.entries(version("b")).filter(([name]) => !name.endsWith("main.js"));
  visitor.server.files = Object.fromEntries(half);
  assert.deepEqual(await versionsOnReturn(visitor), ["a"]);
  visitor.server.files = version("b");
  await movesOn(visitor, "a", "b");
  visitor.server.stop();
  assert.deepEqual(await versionsOnReturn(visitor), ["b"]);
  await visitor.player.choose("Free flight");
  await visitor.player.reaches(/^flying/);
});

test("what a host adds to the page stops neither updates nor offline play", async (t) => {
  const other = await serve({ "count.js": "" });
  t.after(other.stop);
  const added = `<script async src="${other.url}count.js"></script><link rel=canonical href=//>
    <script src="missing.js"></script><script defer src='faulty.js'></script></head>`;
  const hosted = (files) => ({
    ...files,
    "index.html": files["index.html"].replace("</head>", added),
    "faulty.js": "addEventListener('load', () => { throw new Error('the host\\'s own'); })",
  });
  const visitor = await visitKept(t, { mayFail: (fault) => /count\.js|host's own/.test(fault) });
  visitor.server.files = hosted(version("b"));
  await movesOn(visitor, "a", "b");
  await visitor.page.waitForLoadState("load");
  assert.equal(await visitor.player.text("problem"), "");
  visitor.server.stop();
  assert.deepEqual(await versionsOnReturn(visitor), ["b"]);
});

for (const hangsOn of [/./, /\.wasm$/]) {
  test(`the kept copy starts when the server hangs on ${hangsOn}`, async (t) => {
    const visitor = await visitKept(t);
    await (await visitor.context.newCDPSession(visitor.page)).send("Network.clearBrowserCache");
    Object.assign(visitor.server, { files: version("b"), hangsOn });
    assert.deepEqual(await versionsOnReturn(visitor), ["a"]);
    t.diagnostic(
      `the title came after ${await visitor.page.evaluate(() => performance.now() | 0)} ms`,
    );
  });
}

test("without a service worker, a new version still comes", async (t) => {
  const prepare = () => delete Navigator.prototype.serviceWorker;
  const visitor = await visit(t, browser, { site: version("a"), prepare });
  visitor.server.files = version("b");
  await movesOn(visitor, "a", "b");
});

test("1.0's service worker and cached files give way", async (t) => {
  const note = '(self.versions ??= new Set()).add("1.0");';
  const site = {
    "offline.js": readFileSync(join(ROOT, "tests/data/released/offline.js")),
    "index.html": '<p id="status"></p><script type="module" src="main.js"></script>',
    "store.js": note,
    "main.js": `import "./store.js"; ${note} navigator.serviceWorker.register("offline.js");
                document.getElementById("status").textContent = "Title";`,
  };
  const visitor = await visitKept(t, { site });
  assert.deepEqual(await versionsOnReturn(visitor), ["1.0"]);
  visitor.server.files = version("b");
  assert.deepEqual(await versionsOnReturn(visitor), ["1.0"]);
  await visitor.page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    const worker = installing ?? waiting;
    while (worker && worker.state !== "activated")
      await new Promise((resolve) => (worker.onstatechange = resolve));
  });
  assert.deepEqual(await versionsOnReturn(visitor), ["b"]);
  assert.equal((await visitor.page.evaluate(() => caches.keys())).length, 1);
});
