import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { unpackReplay } from "../../platforms/web/site/link.js";
import { launch, visit } from "./harness.js";
import { ROOT } from "./server.js";

const browser = await launch();
after(() => browser.close());

const TOUR_PATH = join(ROOT, "tests/data/flights/04-tour.replay");
const TOUR = readFileSync(TOUR_PATH, "utf8");
const MARKUP = "<img src=x onerror=alert(1)>";

const decode = (bytes) => bytes && new TextDecoder().decode(bytes);
const fragmentOf = (replay) => `#replay=${deflateSync(replay).toString("base64url")}`;

async function openReplayMenu(player) {
  await player.reaches(/^watching/);
  await player.press("Escape");
}

test("a link carries a flight to another browser", async (t) => {
  const sender = await visit(t, browser, { permissions: ["clipboard-read", "clipboard-write"] });
  const [chooser] = await Promise.all([
    sender.page.waitForEvent("filechooser"),
    sender.player.choose("Open a file"),
  ]);
  await chooser.setFiles(TOUR_PATH);
  await openReplayMenu(sender.player);
  await sender.player.choose("Share a link");
  await sender.player.sees("notice", /copied/);
  const link = new URL(await sender.page.evaluate(() => navigator.clipboard.readText()));

  const { player, page, server } = await visit(t, browser);
  await page.goto("about:blank");
  await player.open(server.url + link.hash);
  await player.flyFor(1);
  await player.screenshot("shared");
  await openReplayMenu(player);
  assert.equal(readFileSync(await player.download("Save replay", "shared.replay"), "utf8"), TOUR);
});

test("without a clipboard, the link is shown", async (t) => {
  const { player, page } = await visit(t, browser, {
    prepare: () => delete Navigator.prototype.clipboard,
  });
  await player.drop({ "Tour.REPLAY": `\ufeff${TOUR.replaceAll("\n", "\r\n")}` });
  await openReplayMenu(player);
  await player.choose("Share a link");
  await page.locator("#link").waitFor();
  assert.match(await page.locator("#link").inputValue(), /#replay=[\w-]+$/);
});

test("a flight too long for a link is offered as a file", async (t) => {
  const { player } = await visit(t, browser);
  let seed = 1;
  const stick = () => (seed = (seed * 48271) % 2147483647) % 1024;
  const lines = Array.from({ length: 10000 }, () => `1 ${stick()} ${stick()} -\n`);
  const replay = `lander-replay 1\n${lines.join("")}`;
  await player.drop({ "long.replay": replay });
  await openReplayMenu(player);
  assert.equal(readFileSync(await player.download("Share a link", "long.replay"), "utf8"), replay);
  await player.sees("notice", /too long for a link/);
});

test("bad links are explained, as text, and change nothing", async (t) => {
  const { player, page } = await visit(t, browser);
  await player.choose("Play");
  await player.flyFor(0.5);
  await player.pause();
  const stored = await player.stored();
  const follow = (fragment) => () => page.evaluate((hash) => (location.hash = hash), fragment);
  const cases = [
    [follow(fragmentOf(TOUR).slice(0, -9)), /link is damaged/],
    [follow(fragmentOf("lander-replay 1\n5 512 512 X\n")), /^Shared flight, line 2: /],
    [follow(fragmentOf(`lander-replay 1\n${MARKUP}\n`)), /^Shared flight, line 2: .*<img/],
    [follow("#replay=%"), /link is damaged/],
  ];
  for (const [act, explanation] of cases) {
    await act();
    await player.sees("notice", explanation);
    assert.equal(await page.locator("img").count(), 0);
    assert.match(await player.text("status"), /^Paused/);
  }
  await player.screenshot("refused");
  assert.deepEqual(await player.stored(), stored);
});

test("a link plays whatever is written after it", async () => {
  const tails = [
    "!",
    "%22",
    '"',
    "&utm_source=x",
    "?a=b",
    ").",
    "'s",
    "_",
    "--",
    "%",
    "%20nice%20one!",
  ];
  for (const replay of [TOUR, `${TOUR}\n`, `${TOUR}\n\n`, `${TOUR}# 1\n`]) {
    const whole = fragmentOf(replay);
    for (const link of [whole, whole.replace(/.{70}/g, "$&%0D%0A%3E%20")])
      for (const tail of tails) assert.equal(decode(await unpackReplay(link + tail)), replay, tail);
  }
});

test("a reload plays a shared flight again, until the player has left it", async (t) => {
  const { player, page, server } = await visit(t, browser);
  for (const tail of ["!", '"', "&utm_source=x", "_", " look"]) {
    await page.goto("about:blank");
    await player.open(server.url + fragmentOf(TOUR) + tail);
    await player.reaches(/^watching/);
  }
  await page.reload();
  await openReplayMenu(player);
  await player.choose("Title");
  await player.reaches(/^Title/);
  await page.reload();
  await player.reaches(/^Title/);
});
