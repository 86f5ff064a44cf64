// Serves a site on loopback. LANDER_SITE may name another than build/web.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = process.env.LANDER_SITE ?? join(ROOT, "build/web");

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The bytes of each file in a folder or below it, by its path from there. */
export function filesIn(folder, prefix = "") {
  const parts = readdirSync(join(folder, prefix), { withFileTypes: true }).map((entry) => {
    const name = prefix + entry.name;
    return entry.isDirectory()
      ? filesIn(folder, `${name}/`)
      : { [name]: readFileSync(join(folder, name)) };
  });
  return Object.assign({}, ...parts);
}

/**
 * As plain as a server can be: it does not know WebAssembly's type, the site is in a folder, and
 * its files are old and have no cache headers, so a browser keeps them for months. A test may
 * change `files`, and set `hangsOn` to a pattern. `posted` is what a page last sent.
 */
export async function serve(files = filesIn(SITE)) {
  const server = { files, hangsOn: null, posted: undefined };
  const http = createServer(async (request, response) => {
    const name = request.url.replace(/^\/games\/lander\/|\?.*/g, "") || "index.html";
    if (request.method === "POST") {
      const report = await text(request).then(JSON.parse, () => server.posted);
      // The last report of a page that is left can arrive after the next page's first.
      const isStale = report?.time < server.posted?.time;
      if (!isStale) server.posted = report;
      return response.end();
    }
    if (server.hangsOn?.test(name)) return;
    if (!server.files[name]) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    response.setHeader("Last-Modified", "Sat, 01 Jan 2000 00:00:00 GMT");
    response.end(server.files[name]);
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  http.unref();
  server.url = `http://127.0.0.1:${http.address().port}/games/lander/`;
  server.stop = () => {
    http.close();
    http.closeAllConnections();
  };
  return server;
}
