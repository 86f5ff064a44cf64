// node page.js page|phone|long OLD NEW [REPLAY]: plays two builds of the site in Chromium, and
// prints how they compare. On a first visit the page has one core. By the second, its service worker
// has isolated it.

import { readFileSync } from "node:fs";
import { Player, WIDE, fillDatabase, launch } from "../../tests/web/harness.js";
import { filesIn, serve } from "../../tests/web/server.js";

const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 3 };
const DESK = { viewport: { width: 2560, height: 1440 } };
const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const SETTLING_SECONDS = 12;
const COUNTED_SECONDS = 8;
const TIMED_FRAMES = 40;
const ROUNDS = 3;

const browser = await launch();

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function report(name, a, b, unit) {
  const [first, second] = [a, b].map((value) => `${Number(value.toPrecision(4))} ${unit}`);
  console.log(`${name}\t${(a / b).toFixed(2)}\t(${first} / ${second})`);
}

/** Opens a site this many times, and gives what `measure` makes of the last visit. */
async function visit({ site, visits, device, prepare }, measure) {
  const server = await serve(filesIn(site));
  const context = await browser.newContext(device);
  if (prepare) await context.addInitScript(prepare);
  const player = new Player(await context.newPage());
  await player.open(server.url);
  await player.page.evaluate(() => navigator.serviceWorker.ready);
  if (visits > 1) await player.reload();
  const result = await measure(player);
  await context.close();
  server.stop();
  return result;
}

/** Runs in the page. */
async function countFrames(seconds) {
  const began = await new Promise(requestAnimationFrame);
  const widths = [];
  let now = began;
  while (now - began < 1000 * seconds) {
    now = await new Promise(requestAnimationFrame);
    widths.push(document.getElementById("screen").width);
  }
  return { rate: (1000 * widths.length) / (now - began), widths };
}

function onSlowPhone(site, visits) {
  return visit({ site, visits, device: PHONE }, async (player) => {
    await player.takeOff(site === old ? "Play" : "Free flight"); // as each title has it
    const session = await player.page.context().newCDPSession(player.page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await player.flyFor(SETTLING_SECONDS);
    const { rate, widths } = await player.page.evaluate(countFrames, COUNTED_SECONDS);
    return { rate, columns: median(widths) };
  });
}

/**
 * Runs in the page. Its clock shows frames that take no time, so it keeps all of its pixels, and
 * every visit has the same frames. A rest after each lets the browser's compositor, which here has
 * no graphics chip, give back the second core.
 */
function timeFrames() {
  const [request, now] = [requestAnimationFrame, performance.now.bind(performance)];
  let clock = 0;
  self.frameTimes = [];
  performance.now = () => clock;
  const run = (frame) => () => {
    const began = now();
    frame((clock += 1000 / 60));
    self.frameTimes.push(now() - began);
  };
  self.requestAnimationFrame = (frame) => setTimeout(() => request(run(frame)), 60);
}

function frameTimes(site, visits, replay) {
  return visit({ site, visits, device: DESK, prepare: timeFrames }, async (player) => {
    const { page } = player;
    await player.drop({ "flight.replay": readFileSync(replay, "utf8") });
    await player.reaches(/^watching/);
    await page.keyboard.press("PageDown"); // past the take-off
    await page.evaluate(() => (self.frameTimes = []));
    await page.waitForFunction((count) => self.frameTimes.length >= 2 * count, TIMED_FRAMES, {
      polling: 500,
    });
    const times = await page.evaluate(() => self.frameTimes);
    return times.slice(TIMED_FRAMES, 2 * TIMED_FRAMES);
  });
}

/** Runs in the page. */
function watchForStalls() {
  self.longestGap = 0;
  const watch = (before) => {
    const now = performance.now();
    self.longestGap = Math.max(self.longestGap, now - before);
    requestAnimationFrame(() => watch(now));
  };
  watch(performance.now());
}

function longestFrame(site, replay) {
  return visit({ site, visits: 1, device: { viewport: WIDE } }, async (player) => {
    const games = { "replays/000001-2001-09-09.replay": readFileSync(replay, "utf8") };
    await fillDatabase(player.page, games);
    await player.page.evaluate(() => localStorage.clear()); // or it would be taken for a friend's
    await player.reload();
    await player.reaches(/^Title: Continue/);
    await player.page.evaluate(watchForStalls);
    await player.press("Enter");
    await player.reaches(/^Paused/);
    await player.press("Enter");
    await player.flyFor(3);
    return player.page.evaluate(() => self.longestGap);
  });
}

const [part, old, today, replay] = process.argv.slice(2);
const VISITS = Object.entries({ one_core: 1, two_cores: 2 });

const PARTS = {
  async page() {
    const sides = [[old, 2], ...VISITS.map(([, visits]) => [today, visits])];
    const least = sides.map(() => Array(TIMED_FRAMES).fill(Infinity));
    for (let round = 0; round < ROUNDS; round++)
      for (const [side, [site, visits]] of sides.entries())
        least[side] = (await frameTimes(site, visits, replay)).map((time, i) =>
          Math.min(time, least[side][i]),
        );
    const [before, ...now] = least.map(median);
    VISITS.forEach(([cores], i) => report(`speedup_page_${cores}`, before, now[i], "ms"));
  },
  async phone() {
    const before = await onSlowPhone(old, 2);
    for (const [cores, visits] of VISITS) {
      const now = await onSlowPhone(today, visits);
      report(`phone_rate_${cores}`, now.rate, before.rate, "frames a second");
      report(`phone_columns_${cores}`, now.columns, before.columns, "columns");
    }
  },
  async long() {
    const before = await longestFrame(old, replay);
    report("speedup_page_continue_frame", before, await longestFrame(today, replay), "ms");
  },
};

await PARTS[part]();
await browser.close();
