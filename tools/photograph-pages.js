// Takes the pictures of docs/engine.md from the tour's live figures, and the README's of the
// inspector. scripts/illustrate runs it.

import { launch } from "../tests/web/harness.js";
import { ROOT, serve } from "../tests/web/server.js";

const server = await serve();
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1200, height: 760 } });

await page.goto(`${server.url}tour/index.html`);
await page.locator("#y-buffer canvas").waitFor();
for (const figure of await page.locator("figure").all()) {
  const path = `${ROOT}docs/images/engine/${await figure.getAttribute("id")}.png`;
  await figure.locator(":scope > :is(canvas, .pair)").screenshot({ path });
}

await page.goto(`${server.url}inside/index.html`);
await page.getByLabel("Wire frames").check();
await page.getByLabel("Clipped triangles").check();
await page.locator("#clipped button").click();
await page.screenshot({ path: `${ROOT}docs/images/inspector.png` });

await browser.close();
server.stop();
