// glTF, STL and zip files through the page's own readers; and a model that is turned and kept.

import { NodeIO } from "@gltf-transform/core";
import { EXTMeshoptCompression, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import { MeshoptEncoder } from "meshoptimizer/encoder";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { RESULTS, launch, visit } from "./harness.js";
import { ROOT, SITE, filesIn } from "./server.js";

const MODELS = join(RESULTS, "models");
execFileSync("python3", [join(ROOT, "tests/shapes/make_models.py"), MODELS]);

const browser = await launch();
after(() => browser.close());

/** Runs in the page. It notes the shapes that the page stores. */
function noteShapes() {
  const connect = IDBFactory.prototype.open;
  IDBFactory.prototype.open = function (name, version) {
    self.isStoring ||= name === "lander-shapes";
    return connect.call(this, name, version);
  };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (key === "shapes") self.kept = [...new Int32Array(value.buffer)];
    return put.call(this, value, key);
  };
}

/** Runs in the page. Pictures would take most of the time of a test that looks at none. */
function drawSeldom() {
  self.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 300);
}

/** Each face as its colour and its corners in tiles, from the words that the page stores. */
function facesOf(words) {
  const [vertexCount, faceCount, ...rest] = words.slice(14);
  return Array.from({ length: faceCount }, (_, i) => {
    const [a, b, c, colour] = rest.slice(3 * vertexCount + 7 * i + 3);
    const corners = [a, b, c].map((n) => rest.slice(3 * n, 3 * n + 3).map((x) => x / 2 ** 24));
    return { colour, corners };
  });
}

/** With the same corners, in the same direction. */
const isSameFace = (a, b) =>
  a.colour === b.colour &&
  [0, 1, 2].some((shift) =>
    a.corners.every((corner, i) =>
      corner.every((x, axis) => Math.abs(x - b.corners[(i + shift) % 3][axis]) < 0.01),
    ),
  );

const isLike = (faces, twin) =>
  faces?.length === twin.length && twin.every((a) => faces.some((b) => isSameFace(a, b)));

/** Gives the faces, unless it is refused, and all that the player is told. */
async function open(page, ...names) {
  await page.evaluate(() => void (self.kept = self.isStoring = self.told.length = 0));
  await page.setInputFiles(
    "#chooser",
    names.map((name) => join(MODELS, name)),
  );
  const isOver = () =>
    self.isStoring ? self.kept : self.told.some((text) => !/^Reading/.test(text));
  await page.waitForFunction(isOver, null, { polling: 10 });
  const { kept, told } = await page.evaluate(() => ({ kept: self.kept, told: self.told }));
  return { faces: kept ? facesOf(kept) : undefined, told: told.join("\n") };
}

const openTwin = async (page, name) => (await open(page, name, name.replace("obj", "mtl"))).faces;

test("every case is its twin or is refused, as on the desktop", async (t) => {
  const { page } = await visit(t, browser, {
    prepare: `() => { (${noteShapes})(); (${drawSeldom})(); }`,
  });
  const cases = readFileSync(join(MODELS, "cases.tsv"), "utf8").split("\n").slice(0, -1);
  const twins = {};
  const wrong = [];
  for (const [names, twin, words] of cases.map((line) => line.split("\t"))) {
    if (twin !== "-") twins[twin] ??= await openTwin(page, twin);
    const { faces, told } = await open(page, ...names.split("|"));
    const isTold = words ? told.includes(words) : !/left out|not opened/.test(told);
    if (!isTold || (twin === "-" ? faces : !isLike(faces, twins[twin]))) wrong.push([names, told]);
  }
  assert.ok(cases.length > 50);
  assert.deepEqual(wrong, []);
});

test("compressed meshes are read, each by a decoder that is fetched only then", async (t) => {
  const { page, context } = await visit(t, browser, {
    prepare: noteShapes,
    serviceWorkers: "block",
  });
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url().match(/readers\/([a-z]+)/)?.[1]));
  const readers = () => [...new Set(fetched.splice(0))].filter((name) => name && name !== "chunk");
  const dart = await openTwin(page, "dart.obj");
  await open(page, "jpeg.obj", "jpeg.mtl", "paint.jpg");
  assert.deepEqual(readers(), []);
  await open(page, "binary.stl");
  assert.deepEqual(readers(), ["worker", "stl"]);

  await MeshoptEncoder.ready;
  const encoders = {
    "draco3d.encoder": await draco.createEncoderModule(),
    "meshopt.encoder": MeshoptEncoder,
  };
  const extensions = { draco: KHRDracoMeshCompression, meshopt: EXTMeshoptCompression };
  const io = new NodeIO()
    .registerExtensions(Object.values(extensions))
    .registerDependencies(encoders);
  for (const [name, extension] of Object.entries(extensions)) {
    const model = await io.read(join(MODELS, "factors.glb"));
    model.createExtension(extension).setRequired(true);
    await io.write(join(MODELS, `${name}.glb`), model);
    assert.ok(isLike((await open(page, `${name}.glb`)).faces, dart), name);
    assert.deepEqual(readers(), ["worker", "gltf", name]);
  }
});

test("a reader that cannot be fetched is named", async (t) => {
  const site = Object.entries(filesIn(SITE)).filter(([name]) => !name.includes("readers/zip"));
  const { page } = await visit(t, browser, { prepare: noteShapes, site: Object.fromEntries(site) });
  assert.match((await open(page, "site.zip")).told, /the reader for zip could not be fetched/);
});

test("a model is shown and turned, and stays so until it is put away", async (t) => {
  const { player, page, server } = await visit(t, browser, { prepare: noteShapes });
  // Where the hull's orange lies, as a share of the picture's width.
  const orangeAt = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const context = new OffscreenCanvas(240, 160).getContext("2d");
      context.drawImage(document.getElementById("screen"), 0, 0, 240, 160);
      const { data } = context.getImageData(0, 0, 240, 160);
      const places = [];
      for (let i = 0; i < data.length; i += 4)
        if (data[i] > 100 && data[i + 2] < 30) places.push(((i / 4) % 240) / 240);
      return places.reduce((sum, x) => sum + x, 0) / places.length;
    });
  await open(page, "png.glb");
  await player.reaches(/^Model: Done/);
  const before = await orangeAt();
  await player.screenshot("model");
  await player.choose("Turn");
  await player.press("ArrowRight");
  const turned = await orangeAt();
  assert.ok(turned > before + 0.02, `${before} to ${turned}`);

  server.hangsOn = /readers/;
  await player.reload();
  await player.choose("Settings");
  await player.choose("Turn the model...");
  assert.ok(Math.abs((await orangeAt()) - turned) < 0.005);
  await player.choose("Done");
  await player.choose("Use the built-in shapes");
  await player.flyFor(0.3);
  await player.reload();
  await player.choose("Settings");
  await player.select("Sky");
  await player.press("ArrowDown");
  await player.reaches(/^Settings: Invert mouse/);

  // By now the service worker has isolated the page, which a worker's script must allow for.
  server.hangsOn = null;
  assert.ok(await page.evaluate(() => crossOriginIsolated));
  assert.equal((await open(page, "site.zip")).faces.length, 7);
});
