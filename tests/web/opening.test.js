// Files that are chosen or dropped: models with their materials and textures, and what is not ours.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const MARKUP = "<img src=x onerror=alert(1)>";

// A pyramid in millimetres, whose faces lie in the top left quarter of its texture.
const MODEL = `mtllib C:\\art\\Paint.mtl
o Cone
v -50 0 50\nv 50 0 50\nv 50 0 -50\nv -50 0 -50\nv 0 90 0
vt 0.25 0.75
usemtl skin
f 1/1 2/1 5/1\nf 2/1 3/1 5/1\nf 3/1 4/1 5/1\nf 4/1 1/1 5/1
`;
const PAINT = "newmtl skin\nKd 0 0 0\nmap_Kd textures/skin.png\n";

const file = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });

/** Magenta in its top left quarter, and elsewhere green. */
async function picture(page, type) {
  const url = await page.evaluate((format) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
    const context = canvas.getContext("2d");
    context.fillStyle = "#0f0";
    context.fillRect(0, 0, 2, 2);
    context.fillStyle = "#f0f";
    context.fillRect(0, 0, 1, 1);
    return canvas.toDataURL(format);
  }, type);
  return Buffer.from(url.split(",")[1], "base64");
}

function showsMagenta() {
  const screen = document.getElementById("screen");
  const context = new OffscreenCanvas(screen.width, screen.height).getContext("2d");
  context.drawImage(screen, 0, 0);
  const { data } = context.getImageData(0, 0, screen.width, screen.height);
  let count = 0;
  for (let i = 0; i < data.length; i += 4)
    if (Math.min(data[i], data[i + 2]) > 2 * data[i + 1] + 60) count++;
  return count > data.length / 4 / 2000;
}

test("a model, its materials, its texture and a replay open together", async (t) => {
  const { player, page } = await visit(t, browser);
  await player.drop({ "flight.txt": "lander-replay 1\n900 512 512 -\n" });
  await player.reaches(/^watching/);
  assert.equal(await page.evaluate(showsMagenta), false);
  await page.setInputFiles("#chooser", [
    file("skin.png", await picture(page, "image/png")),
    file("short.replay", "lander-replay 1\n3 512 512 -\n"),
    file("paint.mtl", PAINT),
    file("cone.obj", MODEL),
  ]);
  await player.reaches(/^watching 3\/3/);
  await player.sees("log", /^cone\.obj: scaled to the usual size and place of the ship$/);
  await page.waitForFunction(showsMagenta);
  await player.screenshot("textured");
});

test("what cannot be used is named, as text", async (t) => {
  const { player, page } = await visit(t, browser);
  const model = file("ship.obj", MODEL.replaceAll("50", "1").replace("90", "1"));
  const paint = file("paint.mtl", PAINT);
  const png = await picture(page, "image/png");
  const jpeg = await picture(page, "image/jpeg");
  const cases = [
    [[file("photo.jpg", jpeg)], /^photo\.jpg: this is a picture, not a replay or shapes; open /],
    [[file("pack.zip", "PK\x03\x04\0")], /^pack\.zip: this zip is damaged/],
    [[file("empty.replay", "")], /^empty\.replay/],
    [[file(MARKUP, `lander-replay 1\n${MARKUP}\n`)], /^<img src=x onerror=alert\(1\)>:2: /],
    [[file("bad.obj", "o ship\nf 1 2 3\n")], /^bad\.obj:2: /],
    [[paint], /^paint\.mtl: .*together with its OBJ file/],
    [[model], /^ship\.obj:1: the colours in "Paint\.mtl" are left out: .*together/],
    [[model, paint], /"skin\.png" is left out: .*together/],
    [[model, paint, file("skin.png", "GIF89a")], /"skin\.png" is left out: it is not a PNG/],
    [[model, paint, file("skin.png", png.subarray(0, 30))], /"skin\.png" is left out: .*damaged/],
  ];
  for (const [files, explanation] of cases) {
    await page.setInputFiles("#chooser", files);
    await player.sees("log", explanation);
    assert.equal(await page.locator("img").count(), 0);
    await player.reaches(files.includes(model) ? /^Model/ : /^Title/);
  }
  await player.screenshot("refused");
});
