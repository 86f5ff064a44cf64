// A browser in a real window under Xvfb, worked by xdotool. No driver is attached, since one would
// change the browser's rules for focus, Escape and pointer lock.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CHROMIUM, RESULTS, rowHolding } from "./harness.js";
import { SITE, filesIn, serve } from "./server.js";

export const SCREEN = { width: 800, height: 600 };

const FIREFOX_PREFERENCES = {
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.disable_open_during_load": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "permissions.default.persistent-storage": 1,
  "termsofuse.bypassNotification": true,
};

const COMMANDS = {
  chromium: (profile) => [
    CHROMIUM,
    `--user-data-dir=${profile}`,
    ...(process.getuid() === 0 ? ["--no-sandbox", "--test-type"] : []),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ...`--start-maximized --no-first-run --disable-gpu --disable-quic --disable-sync
        --disable-background-networking --disable-component-update`.split(/\s+/),
  ],
  firefox(profile) {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(
      ([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});\n`,
    );
    writeFileSync(join(profile, "user.js"), lines.join(""));
    return ["firefox-esr", "--no-remote", "--profile", profile];
  },
  webkit() {
    const files = execFileSync("dpkg", ["--listfiles", "libwebkit2gtk-4.1-0"], {
      encoding: "utf8",
    });
    const program = files.split("\n").find((file) => file.endsWith("/MiniBrowser"));
    return [program, `--geometry=${SCREEN.width}x${SCREEN.height}`];
  },
};

// The game is reached from another page, so that there is somewhere to go back to.
function siteWith(name) {
  const files = filesIn(SITE);
  const script = `<script type="module" src="${name}"></script></head>`;
  return {
    ...files,
    "index.html": String(files["index.html"]).replace("</head>", script),
    [name]: readFileSync(new URL(name, import.meta.url)),
    // It goes on reporting, since the page that was left may run for a moment after it shows.
    "before.html": `<a href="./" style="position: fixed; inset: 0"></a><script>
      let place = "before";
      const report = () =>
        navigator.sendBeacon("report", JSON.stringify({ status: place, time: Date.now() }));
      onclick = () => report((place = "leaving"));
      onpageshow = () => report((place = "before"));
      setInterval(report, 500)</script>`,
  };
}

export class Desktop {
  #children = [];
  #profile = mkdtempSync(join(tmpdir(), "lander-"));
  #environment = { ...process.env, HOME: this.#profile, WAYLAND_DISPLAY: undefined };

  #start([command, ...args], stdio = "ignore") {
    const child = spawn(command, args, { env: this.#environment, stdio });
    this.#children.unshift({ child, ended: once(child, "exit") });
    return child;
  }

  /** Opens an address of the site, whose page also runs one of the tests' scripts. */
  async launch(browser, script, address, files) {
    this.server = await serve({ ...siteWith(script), ...files });
    const size = `${SCREEN.width}x${SCREEN.height}x24`;
    const xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size];
    const [display] = await once(this.#start(xvfb, ["ignore", "pipe", "ignore"]).stdout, "data");
    this.#environment.DISPLAY = `:${parseInt(display)}`;
    this.#start(["openbox"]);
    this.#start([...COMMANDS[browser](this.#profile), this.server.url + address]);
  }

  async open(browser) {
    await this.launch(browser, "reporter.js", "before.html");
    await this.reaches(/^before/);
    // The page may load before its window takes clicks.
    await this.until(({ status }) => {
      if (status === "before") this.xdotool(`mousemove 120 ${SCREEN.height / 2} click 1 sleep 0.5`);
      return status !== "before";
    });
    await this.reaches(/^Title/);
  }

  async close() {
    for (const { child, ended } of this.#children) {
      child.kill();
      await ended;
    }
    this.server?.stop();
    rmSync(this.#profile, { recursive: true, force: true, maxRetries: 10 });
  }

  run(command, ...args) {
    return execFileSync(command, args, { env: this.#environment, encoding: "utf8" });
  }

  xdotool(words) {
    return this.run("xdotool", ...words.split(" "));
  }

  get page() {
    return this.server.posted ?? {};
  }

  async until(condition, seconds = 30) {
    for (const end = Date.now() + 1000 * seconds; !condition(this.page); await sleep(20))
      assert.ok(Date.now() < end, `never ${condition}, but ${JSON.stringify(this.page, null, 1)}`);
  }

  reaches(pattern) {
    return this.until(({ status }) => pattern.test(status));
  }

  /** Waits for at least this long, and for some frames after it. */
  async wait(seconds) {
    await sleep(1000 * seconds);
    const { frames, visit } = this.page;
    await this.until((page) => page.frames > frames + 3 || page.visit !== visit, 20);
  }

  async act(words) {
    this.xdotool(words);
    await this.wait(0);
  }

  async select(label) {
    const holder = rowHolding(label, this.page.status);
    if (holder) await this.choose(holder);
    for (let moves = 0; !this.page.status.endsWith(`: ${label}`); moves++) {
      assert.ok(moves < 40, `there is no "${label}" in the menu, at "${this.page.status}"`);
      await this.act("key Down");
    }
  }

  async choose(label) {
    await this.select(label);
    await this.act("key Return");
  }

  async pause() {
    await this.act("key p");
    await this.until(({ status, isLocked }) => /^Paused/.test(status) && !isLocked);
  }

  /** Saves the paused game, and gives its path. */
  async save(name) {
    const before = this.page.saves;
    await this.choose("Save replay");
    await this.until(({ saves }) => saves > before);
    const path = join(RESULTS, `${name}.replay`);
    writeFileSync(path, this.page.replay);
    return path;
  }
}
