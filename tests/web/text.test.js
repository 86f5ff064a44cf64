import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { launch, visit } from "./harness.js";
import { SITE, filesIn } from "./server.js";

const browser = await launch();
after(() => browser.close());

async function pictureOf({ player, page, server }, name) {
  const replay = `lander-replay 2\nmode challenge\nchallenge name ${name}\nchallenge land\n1 0 0 -\n`;
  await page.goto(`${server.url}#replay=${deflateSync(replay).toString("base64url")}`);
  await player.reaches(new RegExp(`^${name}: Race this$`));
  await player.flyFor(0.2);
  return player.overlay();
}

// In the font, the Cyrillic letters here have the very outlines of the Latin ones.
const LATIN = "HEM";
const CYRILLIC = "\u041d\u0415\u041c";

test("the rest of the font is fetched when it is needed, and the browser draws what that lacks", async (t) => {
  const visitor = await visit(t, browser);
  const fetched = [];
  visitor.context.on("request", (request) => fetched.push(request.url()));
  await pictureOf(visitor, "Don’t – Über");
  const latin = await pictureOf(visitor, LATIN);
  assert.ok(!fetched.some((url) => url.endsWith("letters.bin")));
  for (let tries = 0; (await pictureOf(visitor, CYRILLIC)) !== latin; tries++)
    assert.ok(tries < 50, "Cyrillic is not drawn in the font");

  const alefWithMadda = await pictureOf(visitor, "Łódź \u0622");
  assert.ok(alefWithMadda !== (await pictureOf(visitor, "Łódź \u0628")), "two letters look alike");
  assert.ok(
    alefWithMadda === (await pictureOf(visitor, "Łódź \u0627\u0653")),
    "a mark is not joined",
  );
});

test("the browser's fonts stand in if the server gives something else for the letters", async (t) => {
  const site = filesIn(SITE);
  site[Object.keys(site).find((name) => name.endsWith("letters.bin"))] = site["index.html"];
  const visitor = await visit(t, browser, { site });
  assert.ok((await pictureOf(visitor, "Круг")) !== (await pictureOf(visitor, "Лети")));
});

test("a screen reader is told the game's hints and prompts", async (t) => {
  const { player } = await visit(t, browser);
  await player.sees("speech", /Learn the modern ship/);
  await player.choose("First flight");
  await player.sees("speech", /Push W to fly at the ring\./);
});
