import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

test("a course is made, named and shared, and a fresh browser races its author", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { player, page } = await visit(t, browser, { permissions });
  for (const item of ["Challenges", "Your courses", "New course", "Harbour"])
    await player.choose(item);
  await player.reaches(/^flying/);
  await page.keyboard.down("KeyW");
  await player.flyFor(1.5);
  await player.press("Digit1");
  await player.press("Tab");
  await player.reaches(/^editing: Gate/);
  await player.press("Tab");
  await player.reaches(/Name it$/);
  await page.keyboard.up("KeyW");
  await player.flyFor(0.8);

  await player.press("Enter");
  await page.keyboard.type("Wm x");
  await player.press("Backspace");
  await page.keyboard.insertText("湾");
  await player.reaches(/^Name: Wm 湾$/);
  assert.equal(
    await page.locator("#typed").evaluate((field) => getComputedStyle(field).opacity),
    "0",
  );
  await player.screenshot("editor-name");
  await player.press("Enter");
  await player.reaches(/^Wm 湾: /);
  await player.flyFor(0.8);
  await player.choose("Share a link");
  await player.sees("notice", /copied/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const downloading = page.waitForEvent("download");
  await player.choose("Share a file");
  assert.match((await downloading).suggestedFilename(), /^lander-Wm-湾-[-\d]+\.replay$/);
  await player.choose("Show a QR code");
  await page.locator("#qr-code").waitFor();
  await player.screenshot("editor-qr");

  await page.reload();
  await player.reaches(/^Title/);
  for (const item of ["Challenges", "Your courses", "Wm 湾"]) await player.choose(item);
  await player.reaches(/Race it$/);

  const friend = await visit(t, browser);
  await friend.page.goto("about:blank");
  await friend.player.open(friend.server.url + new URL(link).hash);
  await friend.player.reaches(/^Wm 湾: Race this$/);
  await friend.player.press("Enter");
  await friend.player.reaches(/^(flying|click)/);
  assert.ok("lander/courses.tsv" in (await friend.player.stored()));
});
