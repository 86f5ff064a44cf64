// Two real copies of RetroArch, with different stored data, play Invasion over loopback. Every frame's
// state must be the same on both.
//
//     node tests/libretro/netplay.js [SECONDS [DELAY]]     the delay is each way, in milliseconds
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const [seconds = 15, delay = 100] = process.argv.slice(2).map(Number);
const root = path.resolve(import.meta.dirname, "../..");
const work = fs.mkdtempSync(path.join(os.tmpdir(), "netplay-"));
const LOOPBACK = "127.0.0.1";
const [B, Y, UP, LEFT, RIGHT, R, L2, R2] = [0, 1, 4, 6, 7, 11, 12, 13];
const remote = createSocket("udp4");

async function listen(onConnection) {
  const server = net.createServer({ noDelay: true }, onConnection).listen(0, LOOPBACK);
  await once(server, "listening");
  return server;
}

async function freePort() {
  const server = await listen();
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function forward(from, to) {
  from.on("data", (data) => setTimeout(() => to.write(data), delay));
  from.on("error", () => to.destroy());
  from.on("close", () => to.destroy());
}

// It is told of nothing beyond this machine, and its pad is worked through a port of its own.
async function launch(name, storedData, ...options) {
  const home = path.join(work, name);
  const side = { home, pad: await freePort(), states: new Map(), log: "", last: {} };
  fs.cpSync(storedData, `${home}/lander`, { recursive: true });
  fs.copyFileSync(`${root}/build/release/lander_libretro.info`, `${home}/witness.info`);
  const nulls = ["video", "audio", "input", "input_joypad", "menu", "midi"];
  const off = ["netplay_public_announce", "netplay_nat_traversal", "netplay_use_mitm_server"];
  off.push("config_save_on_exit", "core_info_cache_enable", "gamemode_enable", "discord_allow");
  off.push("suspend_screensaver_enable", "pause_nonactive", "audio_enable");
  const lines = [
    ...nulls.map((driver) => `${driver}_driver = null`),
    ...off.map((setting) => `${setting} = false`),
    `savefile_directory = "${home}"`,
    `libretro_directory = "${root}/build/release"`,
    `libretro_info_path = "${home}"`,
    `core_updater_buildbot_cores_url = ""`,
    "vrr_runloop_enable = true",
    "network_remote_enable = true",
    "network_remote_enable_user_p1 = true",
    `network_remote_base_port = ${side.pad}`,
  ];
  fs.writeFileSync(`${home}/retroarch.cfg`, lines.join("\n"));
  const core = `${root}/build/release/witness.so`;
  const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home };
  const all = ["-v", "-c", `${home}/retroarch.cfg`, "-L", core, "--check-frames=60", ...options];
  side.child = spawn("retroarch", all, { env });
  process.on("exit", () => side.child.kill("SIGKILL"));
  side.child.stderr.on("data", (text) => (side.log += text));
  readline.createInterface(side.child.stdout).on("line", (line) => {
    const [word, frame, hash, flies] = line.split(" ");
    side.last = { frame: Number(frame), hash, flies: flies === "1" };
    if (word === "state") side.states.set(side.last.frame, side.last);
  });
  return side;
}

function press(side, button, down) {
  const message = new Int32Array([0, 1, 0, button, Number(down)]);
  remote.send(new Uint8Array(message.buffer), side.pad, LOOPBACK);
}

async function until(isTrue, side) {
  for (const deadline = Date.now() + 60000; !isTrue(); await sleep(50))
    assert(Date.now() < deadline && side.child.exitCode === null, side.log);
}

function filesOf(side) {
  const names = fs.readdirSync(`${side.home}/lander`, { recursive: true, withFileTypes: true });
  const files = names.filter((each) => each.isFile() && !each.name.startsWith("."));
  return files.map((each) => [
    each.name,
    fs.readFileSync(`${each.parentPath}/${each.name}`, "utf8"),
  ]);
}

const empty = path.join(work, "empty");
fs.mkdirSync(empty);
fs.writeFileSync(`${empty}/settings.conf`, "speed = 30\ndifficulty = hard\nvolume = 20\n");
const port = await freePort();
const host = await launch("host", `${root}/tests/data/released/1.1`, "-H", `--port=${port}`);
await until(() => /joined as player 1/.test(host.log), host);
const relay = await listen((near) => {
  const far = net.connect({ port, host: LOOPBACK, noDelay: true });
  forward(near, far);
  forward(far, near);
});
const guest = await launch("guest", empty, "-C", LOOPBACK, `--port=${relay.address().port}`);
await until(() => /joined as player 2/.test(guest.log), guest);
const stored = [host, guest].map(filesOf);

// In a menu only B is pressed, which begins a game of Invasion or another after it.
const first = guest.last.frame;
const frames = (side) => [...side.states.values()].filter((each) => each.frame >= first);
const flown = () => frames(guest).filter((each) => each.flies).length;
const deadline = Date.now() + 4000 * seconds + 60000;
for (let turn = 1; turn % 20 || flown() < 60 * seconds; turn++) {
  assert(Date.now() < deadline, `only ${flown()} frames were flown`);
  for (const [seat, side] of [host, guest].entries()) {
    const buttons = [Y, UP, LEFT, RIGHT, R, L2, R2];
    const button = buttons[(turn * (3 + seat) + (turn >> 3)) % buttons.length];
    press(side, button, side.last.flies && (turn * turn) % (5 + 2 * seat) < 2);
    if (turn % 20 < 2) press(side, B, !side.last.flies && turn % 20 === 0);
  }
  await sleep(70);
}

const settled = Math.min(host.last.frame, guest.last.frame) - 90;
const compared = frames(guest).filter((each) => each.frame < settled);
for (const { frame, hash } of compared)
  assert.equal(hash, host.states.get(frame).hash, `the two sides differ in frame ${frame}`);
assert.doesNotMatch(host.log + guest.log, /libretro ERROR|CRC/);
assert.deepEqual([host, guest].map(filesOf), stored);
const hashes = new Set(compared.map((each) => each.hash)).size;
assert(hashes > 50 * seconds);
console.log(`With ${delay} ms of delay, ${compared.length} frames are alike, ${flown()} in flight`);
for (const side of [host, guest]) side.child.kill("SIGKILL");
fs.rmSync(work, { recursive: true, force: true });
process.exit();
