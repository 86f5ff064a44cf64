// Drawing on more than one core, which the service worker allows from the second visit on.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Player, launch, visit } from "./harness.js";
import { ROOT, SITE, filesIn, serve } from "./server.js";

const TOUR = readFileSync(join(ROOT, "tests/data/flights/04-tour.replay"), "utf8");

const SAIL = `solid sail
facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 1\nendloop\nendfacet
endsolid sail
`;

const browser = await launch();
after(() => browser.close());

/** Runs in the page. Its frames seem to be on time and to take none, so it keeps all its pixels. */
function prepare() {
  const [request, post] = [requestAnimationFrame, Worker.prototype.postMessage];
  let clock = 0;
  performance.now = () => clock;
  self.requestAnimationFrame = (frame) => request(() => frame((clock += 1000 / 60)));
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
  self.painters = [];
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.stack) self.painters.push(message);
    post.call(this, message, ...rest);
  };
}

/** Runs in the page. A worker uses its stack only to draw. */
const haveAllDrawn = () =>
  self.painters.every(({ memory, stack }) =>
    new Uint8Array(memory.buffer, stack - 1024, 1024).some(Boolean),
  );

async function comeBack({ player, page }) {
  await page.evaluate(() => navigator.serviceWorker.ready);
  await player.reload();
}

const stateOf = (page) => page.evaluate(() => [crossOriginIsolated, self.painters.length]);

async function pauseInTour(player) {
  await player.drop({ "tour.replay": TOUR });
  await player.reaches(/^watching/);
  for (const key of ["Space", "Home", "PageDown"]) await player.press(key);
  await player.reaches(/^watching 150\//);
}

async function picturesOfTour(player) {
  const pictures = [];
  await pauseInTour(player);
  for (let skips = 0; skips < 3; skips++) {
    await player.press("PageDown");
    pictures.push(await player.picture());
  }
  return pictures;
}

test("workers draw the pixels of one core, and the page does without any that fail", async (t) => {
  const visitor = await visit(t, browser, { prepare, viewport: { width: 800, height: 450 } });
  const { player, page, context, server } = visitor;
  assert.deepEqual(await stateOf(page), [false, 0]);
  const alone = await picturesOfTour(player);
  assert.equal(new Set(alone).size, alone.length);
  const drawsAlike = async () =>
    assert.ok((await picturesOfTour(player)).every((picture, i) => picture === alone[i]));

  await page.evaluate(() => navigator.serviceWorker.ready);
  server.stop();
  await comeBack(visitor);
  assert.deepEqual(await stateOf(page), [true, 2]);
  await page.waitForFunction(haveAllDrawn);
  await drawsAlike();

  await context.addInitScript(() => {
    Worker.prototype.postMessage = () => structuredClone(Symbol("this throws"));
  });
  await comeBack(visitor);
  await drawsAlike();

  await context.addInitScript(() => {
    WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
      construct(Memory, [limits]) {
        if (limits.shared) throw new RangeError("Out of memory");
        return new Memory(limits);
      },
    });
  });
  await comeBack(visitor);
  await drawsAlike();
});

test("an isolated page still shows text, backs up, opens a model and looks inside", async (t) => {
  const visitor = await visit(t, browser, { prepare });
  const { player, page, context } = visitor;
  await comeBack(visitor);
  assert.deepEqual(await stateOf(page), [true, 2]);
  assert.match(readFileSync(await player.backUp("isolated.backup"), "utf8"), /^lander-backup/);
  await player.drop({ "Łódź.replay": "lander-replay 1\nwrong" });
  await player.sees("log", /Łódź/);

  await player.drop({ "sail.stl": SAIL });
  await player.reaches(/^Model: Done/);
  await player.press("Enter");

  await pauseInTour(player);
  await player.press("Escape");
  const opened = context.waitForEvent("page");
  await player.choose("Look inside");
  await new Player(await opened).sees("name", /^Your game, 900 ticks/);
});

test("a page to which its host adds a script from elsewhere is not isolated", async (t) => {
  const other = await serve({ "count.js": "self.isCounted = true" });
  t.after(other.stop);
  const site = filesIn(SITE);
  const script = `<head><script src="${other.url}count.js"></script>`;
  site["index.html"] = String(site["index.html"]).replace("<head>", script);
  const mayFail = (fault) => /count\.js/.test(fault);
  const visitor = await visit(t, browser, { prepare, site, mayFail });
  await comeBack(visitor);
  assert.deepEqual(await stateOf(visitor.page), [false, 0]);
  assert.ok(await visitor.page.evaluate(() => self.isCounted));
});
