import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Player, fragmentOf, launch, visit } from "./harness.js";
import { ROOT, SITE, filesIn } from "./server.js";

const browser = await launch();
after(() => browser.close());

const TOUR_PATH = join(ROOT, "tests/data/flights/04-tour.replay");
const TOUR = readFileSync(TOUR_PATH, "utf8");
const MARKUP = "<img src=x onerror=alert(1)>";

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

async function pasted(page) {
  await page.context().grantPermissions(["clipboard-read"]);
  return page.evaluate(() => navigator.clipboard.readText());
}

test("in a frame that may not use the clipboard's interface, the link is still copied", async (t) => {
  const host = `<iframe src="./" allow="clipboard-write 'none'" width="440" height="280"></iframe>`;
  const site = { ...filesIn(SITE), "host.html": host };
  const { page, server } = await visit(t, browser, { site });
  await page.goto(`${server.url}host.html`);
  const player = new Player(Object.assign(page.frames()[1], { keyboard: page.keyboard }));
  await player.reaches(/^Title/);
  await page.mouse.click(440, 20);
  await player.drop({ "tour.replay": TOUR });
  await openReplayMenu(player);
  await player.choose("Share a link");
  await player.sees("notice", /copied/);
  assert.match(await pasted(page), /\/lander\/#replay=[\w-]+$/);
});

test("where nothing may be copied at once, the link is shown with a button", async (t) => {
  const { player, page } = await visit(t, browser, {
    prepare: () => {
      Clipboard.prototype.write = () => Promise.reject(new Error("there was no gesture"));
      const command = document.execCommand.bind(document);
      document.execCommand = (name) => self.event?.type === "click" && command(name);
    },
  });
  await player.drop({ "Tour.REPLAY": `\ufeff${TOUR.replaceAll("\n", "\r\n")}` });
  await openReplayMenu(player);
  await player.choose("Share a link");
  await page.locator("#copy").click();
  await player.sees("notice", /copied/);
  assert.match(await pasted(page), /#replay=[\w-]+$/);
  assert.equal(await pasted(page), await page.locator("#link").inputValue());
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
  await player.choose("Free flight");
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

// In a browser, since Node's decompressor does not mind what follows a stream.
test("a link plays whatever is done to it on the way, unless it is cut or altered", async (t) => {
  const site = {
    "index.html": '<p id="status">Title</p>',
    "link.js": readFileSync(join(ROOT, "platforms/web/site/link.js")),
  };
  const { page } = await visit(t, browser, { site });
  const unpack = (fragments) =>
    page.evaluate(async (all) => {
      const { unpackReplay } = await import("./link.js");
      const replays = await Promise.all(all.map(unpackReplay));
      return replays.map((bytes) => bytes && new TextDecoder().decode(bytes));
    }, fragments);
  const marks = ["", "!", "%22", '"', "&utm_source=x", "?a=b", ").", "'s", "_", "--", "%", "Look"];
  const tails = [...marks, ...[1, 13, 200].map((count) => "%20nice".repeat(count))];
  for (const replay of [TOUR, `${TOUR}\n`, `${TOUR}\n\n`, `${TOUR}# 1\n`]) {
    const whole = fragmentOf(replay);
    const links = [
      ...tails.map((tail) => whole + tail),
      ...tails.map((tail) => whole.replace(/.{70}/g, "$&%0D%0A%3E%20") + tail),
      ...["%3D", "%3d", "%253D"].map((sign) => whole.replace("=", sign)),
      whole.replaceAll("-", "%2D").replaceAll("_", "%5F"),
    ];
    (await unpack(links)).forEach((text, i) => assert.ok(text === replay, links[i]));
    const altered = whole.slice(0, 200) + (whole[200] === "A" ? "B" : "A") + whole.slice(201);
    const damaged = [altered, "#replay=", ...[1, 2, 5, 6, 99].map((cut) => whole.slice(0, -cut))];
    for (const text of await unpack(damaged)) assert.equal(text, null);
  }
});

test("a reload plays a shared flight again, until the player has left it", async (t) => {
  const { player, page, server } = await visit(t, browser);
  const link = fragmentOf(TOUR);
  for (const fragment of [`${link}"`, link + " look".repeat(13), link.replace("=", "%3D")]) {
    await page.goto("about:blank");
    await player.open(server.url + fragment);
    await player.reaches(/^watching/);
  }
  await page.reload();
  await openReplayMenu(player);
  await player.choose("Title");
  await player.reaches(/^Title/);
  await page.reload();
  await player.reaches(/^Title/);
});
