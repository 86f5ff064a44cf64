// What a phone does otherwise than a desk: Back, the share sheet, the silent switch and sleep.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fragmentOf, launch, released, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const PHONE = { viewport: { width: 568, height: 262 }, hasTouch: true, isMobile: true };

async function tap(player, label) {
  await player.select(label);
  await player.page.touchscreen.tap(1, 1);
  await player.nextFrame();
  await player.page.touchscreen.tap(...(await player.chosenRow()));
}

/** Goes back, and waits until the page is ready for the next step. */
async function backTo(player, status) {
  await player.page.evaluate(() => history.back());
  await player.reaches(status);
  await player.page.waitForFunction(
    (isTitle) => (history.state === "inside") !== isTitle,
    status.test("Title"),
  );
}

test("Back pauses a touch flight, closes each menu, and leaves only from the title", async (t) => {
  const { player, page } = await visit(t, browser, PHONE);
  await tap(player, "First flight");
  await player.reaches(/^flying/);
  await backTo(player, /^Paused/);
  await player.choose("Settings");
  await backTo(player, /^Paused/);
  await backTo(player, /^Title/);
  await player.choose("Help");
  await backTo(player, /^Settings/);
  await backTo(player, /^Title/);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("Back does not open a link that has been left", async (t) => {
  const { player, page, server } = await visit(t, browser, PHONE);
  await page.goto("about:blank");
  await player.open(server.url + fragmentOf(released("game.replay")));
  await player.reaches(/^watching/);
  await backTo(player, /^Replay/);
  await player.choose("Title");
  await player.choose("Settings");
  await backTo(player, /^Title/);
  await player.flyFor(0.3);
  assert.match(await player.text("status"), /^Title/);
  assert.equal(page.url(), server.url);
});

test("a link goes to the share sheet, and closing that is no fault", async (t) => {
  const { player, page } = await visit(t, browser, {
    ...PHONE,
    prepare: () => {
      navigator.share = async (content) => {
        self.shared = { ...content, isInGesture: navigator.userActivation.isActive };
        throw new DOMException("the player closed it", "AbortError");
      };
    },
  });
  await player.drop({ "game.replay": released("game.replay") });
  await player.reaches(/^watching/);
  await player.press("Escape");
  await player.choose("Share a link");
  const shared = await (await page.waitForFunction(() => self.shared)).jsonValue();
  assert.match(shared.url ?? shared.text, /#replay=[\w-]+$/);
  assert.ok(shared.isInGesture);
  await player.flyFor(0.1);
  assert.deepEqual(await player.told(), []);
  assert.equal(await page.locator("dialog[open]").count(), 0);
});

test("Alt+Enter does no harm where there is no full screen", async (t) => {
  const { player } = await visit(t, browser, {
    prepare: () => {
      delete Element.prototype.requestFullscreen;
      delete Document.prototype.fullscreenEnabled;
    },
  });
  await player.press("Alt+Enter");
  assert.equal(await player.text("problem"), "");
  await player.sees("notice", /does not offer full screen/);
});

test("sound passes the silent switch unless it is muted, and outlasts its device", async (t) => {
  const { player, page } = await visit(t, browser, {
    prepare: () => {
      navigator.audioSession = { type: "auto" };
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (when) {
        self.sounding = this.context;
        start.call(this, when);
      };
    },
  });
  await player.choose("Help");
  await page.waitForFunction(() => self.sounding && navigator.audioSession.type === "playback");
  for (const loss of ["suspend", "close"]) {
    await page.evaluate((how) => self.sounding[how]().then(() => delete self.sounding), loss);
    await page.waitForFunction(() => self.sounding?.state === "running");
  }
  await player.press("KeyM");
  await page.waitForFunction(() => navigator.audioSession.type === "ambient");
});

test("a wake lock is asked for again when it is refused or taken back", async (t) => {
  const { player, page } = await visit(t, browser, {
    prepare: () => {
      self.requests = 0;
      WakeLock.prototype.request = async () => {
        if (++self.requests === 1) throw new DOMException("not now", "NotAllowedError");
        return (self.lock = Object.assign(new EventTarget(), { release: () => delete self.lock }));
      };
    },
  });
  await player.choose("Free flight");
  await page.waitForFunction(() => self.lock);
  await page.evaluate(() => self.lock.dispatchEvent(new Event("release")));
  await page.waitForFunction(() => self.requests === 3);
  await player.pause();
  assert.deepEqual(await page.evaluate(() => [self.requests, self.lock]), [3, undefined]);
});
