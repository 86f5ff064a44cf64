import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { launch, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

test("the browser draws the scripts that the font lacks, and joins their marks", async (t) => {
  const { player, page, server } = await visit(t, browser);
  async function pictureOf(name) {
    const replay = `lander-replay 2\nmode challenge\nchallenge name ${name}\nchallenge land\n1 0 0 -\n`;
    await page.goto(`${server.url}#replay=${deflateSync(replay).toString("base64url")}`);
    await player.reaches(new RegExp(`^${name}: Race this$`));
    await player.flyFor(0.2);
    return page.evaluate(() => document.getElementById("overlay").toDataURL());
  }
  const alefWithMadda = await pictureOf("Łódź \u0622");
  assert.ok(alefWithMadda !== (await pictureOf("Łódź \u0628")), "two letters look alike");
  assert.ok(alefWithMadda === (await pictureOf("Łódź \u0627\u0653")), "the mark is not joined");
});
