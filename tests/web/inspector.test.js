// The inspector and the tour.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { Player, RESULTS, lander, launch, released, visit } from "./harness.js";
import { ROOT } from "./server.js";

const TOUR = join(ROOT, "tests/data/flights/04-tour.replay");
const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

const browser = await launch();
after(() => browser.close());

async function openPage(t, path, options) {
  const visited = await visit(t, browser, { isBroken: true, ...options });
  const faults = [];
  visited.page.on("pageerror", (fault) => faults.push(fault.message));
  t.after(() => assert.deepEqual(faults, []));
  await visited.page.goto(visited.server.url + path);
  await visited.page.locator("main canvas").first().waitFor();
  return visited;
}

const number = (page, name) => page.getByLabel(`${name}, as a number`, { exact: true });
const pixelsOf = (canvas) => canvas.evaluate((node) => node.toDataURL());
const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test("two clicks find the clipped triangle, and why five rows stop at the edge", async (t) => {
  const { page, player } = await openPage(t, "inside/index.html", PHONE);
  await page.getByLabel("Clipped triangles").tap();
  await page.locator("#clipped button").tap();
  await player.sees("clipped", /^[^(]*\(327, 201\), \(301, 201\), \(311, 188\)$/);
  await player.sees("cut", /5 of its rows, from 201 up to 197, .* before column 320/);
  await player.sees("explanation", /edge_between\(\), in 1987 DrawTriangle, part 7/);
  assert.ok(!(await overflows(page)));
  await page.screenshot({ path: join(RESULTS, "inspector-phone.png"), fullPage: true });
});

test("a pixel, chosen by keys, has the history that the command gives", async (t) => {
  const { page, player } = await openPage(t, "inside/index.html#tick=310");
  await player.sees("name", /, 900 ticks/);
  await page.locator("#picture canvas").focus();
  for (const key of ["Shift+ArrowDown", "Shift+ArrowDown", "ArrowLeft"]) await player.press(key);
  const { draws } = JSON.parse(lander("explain", TOUR, "--tick=310", "--pixel=159,140", "--json"));
  const listed = await page.locator("#history button").allTextContents();
  assert.ok(draws.length > 0);
  assert.deepEqual(
    listed.map((text) => text.split(" (")[0]),
    draws.map((draw) => `Draw ${draw.number}: ${draw.owner}`),
  );
  await player.sees("explanation", /<- this pixel/);
});

test("each way of scrubbing and of looking changes the picture", async (t) => {
  const { page } = await openPage(t, "inside/index.html");
  const seen = new Set();
  const changes = [
    () => undefined,
    () => number(page, "Steps").fill("6"),
    () => number(page, "Draws").fill("200"),
    () => number(page, "Spans").fill("999"),
    () => page.getByLabel("The next tick").click(),
    () => page.getByLabel("Show").selectOption("Layers"),
    () => page.getByLabel("Show").selectOption("Overdraw"),
    () => page.getByLabel("Wire frames").check(),
  ];
  for (const change of changes) {
    await change();
    seen.add(await pixelsOf(page.locator("#picture canvas")));
  }
  assert.equal(seen.size, changes.length);
  const outside = await pixelsOf(page.locator("#outside canvas"));
  await number(page, "Turn").fill("-30");
  assert.notEqual(await pixelsOf(page.locator("#outside canvas")), outside);
});

test("files and links open, and a bad one gets a message in which its name stays text", async (t) => {
  const link = deflateSync(released("challenge.replay")).toString("base64url");
  const { page, player } = await openPage(t, `inside/index.html#replay=${link}&tick=42`);
  await player.sees("name", /^The link, \d+ ticks/);
  assert.equal(await number(page, "Tick").inputValue(), "42");
  const choose = (name, text) =>
    page.setInputFiles("#chooser", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose("<img src=x>.replay", "lander-replay 1\n<b>\n");
  await player.sees("problem", /^<img src=x>.replay:2: /);
  await choose("war.replay", released("invasion.replay"));
  await player.sees("problem", /no 1987 picture/);
  await player.sees("name", /^The link/);
  await choose("<b>tour", readFileSync(TOUR));
  await player.sees("name", /^<b>tour, 900 ticks/);
  await page.evaluate((digits) => (location.hash = `#replay=${digits}`), link.slice(0, 99));
  await player.sees("problem", /link is damaged/);
});

test("Look inside opens a paused game at its tick", async (t) => {
  const { player, context } = await visit(t, browser);
  await player.page.setInputFiles("#chooser", TOUR);
  await player.reaches(/^watching/);
  for (const key of ["Home", "ArrowRight", "ArrowRight"]) await player.press(key);
  const [, tick] = /watching (\d+)/.exec(await player.text("status"));
  await player.press("Escape");
  const opened = context.waitForEvent("page");
  await player.choose("Look inside");
  const inspector = new Player(await opened);
  await inspector.page.locator("#picture canvas").waitFor();
  await inspector.sees("name", /^Your game, 900 ticks/);
  assert.equal(await number(inspector.page, "Tick").inputValue(), tick);
});

test("from the title, Look inside opens the inspector's own example", async (t) => {
  const { player, context } = await visit(t, browser);
  await player.choose("The 1987 ship");
  const opened = context.waitForEvent("page");
  await player.choose("Look inside");
  const inspector = await opened;
  await inspector.locator("#picture canvas").waitFor();
  assert.match(inspector.url(), /inside\/index.html(#tick=\d+)?$/);
});

test("every figure of the tour answers the keyboard, and a corner can be dragged off", async (t) => {
  const { page, player, server } = await openPage(t, "tour/index.html", PHONE);
  const pictures = readFileSync(join(ROOT, "docs/engine.md"), "utf8").match(/^!\[/gm);
  const figures = await page.locator("figure").all();
  assert.equal(figures.length, pictures.length);
  for (const summary of await page.locator("summary").all()) await summary.click();
  for (const figure of figures) {
    const before = await pixelsOf(figure.locator("canvas").last());
    await figure.locator("[type=range]").first().press("Home");
    assert.notEqual(await pixelsOf(figure.locator("canvas").last()), before);
  }
  await player.sees("projection", /outside the cone/);
  const canvas = page.locator("#slopes canvas");
  const { width, height } = await canvas.boundingBox();
  const at = (x, y) => ({ x: ((x + 80.5) * width) / 500, y: ((y + 50.5) * height) / 340 });
  await canvas.dragTo(canvas, { sourcePosition: at(250, 60), targetPosition: at(200, 280) });
  await player.sees("slopes", /lie below the screen/);
  assert.ok(!(await overflows(page)));
  for (const link of await page.locator("main a").all())
    assert.ok(server.files[`tour/${(await link.getAttribute("href")).split("#")[0]}`]);
});

test("after one visit both work offline, and the game fetches neither", async (t) => {
  const { page, context, server } = await visit(t, browser);
  const keptAddresses = () =>
    page.evaluate(async () => {
      const names = await caches.keys();
      const lists = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
      return lists.flat().map((request) => request.url);
    });
  async function awaitKept(folder) {
    for (let tries = 0; !(await keptAddresses()).includes(server.url + folder); tries++) {
      assert.ok(tries < 400);
      await page.waitForTimeout(50);
    }
  }
  await awaitKept("");
  assert.ok(!(await keptAddresses()).some((address) => /inside|tour/.test(address)));
  for (const folder of ["inside/", "tour/"]) {
    await page.goto(`${server.url}${folder}index.html`);
    await awaitKept(folder);
  }
  server.stop();
  await context.setOffline(true);
  for (const folder of ["inside/", "tour/"]) {
    await page.goto(server.url + folder);
    await page.locator("main canvas").first().waitFor();
  }
});
