// The inspector: one frame of a replay, as far as it has been painted, and any pixel's history.

import { isLink, packReplay, unpackReplay } from "../../web/site/link.js";
import { EXAMPLE_TICK, HEIGHT, PALETTE, STEPS, WIDTH } from "./engine.js";
import { engine, example, openReplay, pictureAt, pointAt, readDraws, textAt } from "./engine.js";
import { BLUE, GREY, RED, SCREEN, Slider, View, WHITE, YELLOW } from "./widgets.js";
import { checkbox, element, outline, paintSpans } from "./widgets.js";
import { showExplanation, showScreenEdge, showSpans } from "./widgets.js";

/**
 * @typedef {import("./engine.js").Point} Point
 * @typedef {import("./engine.js").Draw} Draw
 */

const TICKS_SCOUTED_EACH_FRAME = 1000;
const SNAP_DISTANCE = 5; // in pixels of the page

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const state = {
  name: "",
  /** The replay as the fragment of a link, or "" for the example, or null if it is too long. */
  link: /** @type {string | null} */ (""),
  list: 0,
  draws: /** @type {Draw[]} */ ([]),
  /** For each number of draws, how many spans they have between them. */
  spansBefore: [0],
  pixel: /** @type {Point | null} */ (null),
  chosen: /** @type {Draw | undefined} */ (undefined),
};

const picture = new View("The frame. Click a pixel, or move to one with the arrow keys.");
const closeUp = new View("The chosen draw, enlarged, with its spans.");
const outside = new View("The same moment from outside, with the eye and its window of tiles.");

const tick = new Slider("Tick", { max: 0, value: 0 }, showTick);
const steps = new Slider("Steps", { max: STEPS, value: STEPS }, (count) =>
  paintUpTo(state.draws.filter((draw) => draw.step < count).length, steps),
);
const draws = new Slider("Draws", { max: 0, value: 0 }, (count) => paintUpTo(count, draws));
const spans = new Slider("Spans", { max: 0, value: 0 }, (count) =>
  paintUpTo(
    state.spansBefore.findIndex((before) => before >= count),
    spans,
  ),
);
const yaw = new Slider("Turn", { min: -180, max: 180, value: 65 }, showOutside);
const pitch = new Slider("Tilt", { max: 89, value: 25 }, showOutside);
const column = new Slider("Column", { max: WIDTH - 1, value: WIDTH / 2 }, pickTyped);
const row = new Slider("Row", { max: HEIGHT - 1, value: HEIGHT / 2 }, pickTyped);
const wires = checkbox("Wire frames", false, show);
const clipping = checkbox("Clipped triangles", false, show);
const colouring = element("select", { onchange: show });

// The picture

/** From blue, for the furthest, through green to red. */
const STEP_COLOURS = [8, 136, 170, 234, 200, 96, 70, 102, 119, 87, 55, 23, 159];
const OVERDRAW_COLOURS = [0, 130, 98, 118, 55, 23, 255];

function paintOverdraw() {
  const counts = new Uint32Array(WIDTH * HEIGHT);
  for (const span of state.draws.flatMap((draw) => draw.spans).slice(0, spans.value))
    for (let x = span.left; x < span.right; x++) counts[span.row * WIDTH + x]++;
  const colours = OVERDRAW_COLOURS.map((byte) => PALETTE[byte]);
  return counts.map((count) => colours[Math.min(count, colours.length - 1)]);
}

/** @type {Record<string, {paint: () => Uint32Array, key: [number, string][]}>} */
const COLOURINGS = {
  "True colours": { paint: () => paintSpans(state.draws, undefined, spans.value), key: [] },
  Layers: {
    paint: () => paintSpans(state.draws, ({ step }) => PALETTE[STEP_COLOURS[step]], spans.value),
    key: STEP_COLOURS.map((byte, step) => [byte, `${step ? "" : "step "}${step + 1}`]),
  },
  Overdraw: {
    paint: paintOverdraw,
    key: ["painted never", "once", "twice", "3", "4", "5", "more often"].map((name, count) => [
      OVERDRAW_COLOURS[count],
      name,
    ]),
  },
};

/** @param {number} byte */
function swatch(byte) {
  const [red, green, blue] = new Uint8Array(PALETTE.buffer, 4 * byte, 3);
  const patch = element("span", { className: "swatch" });
  patch.style.background = `rgb(${red} ${green} ${blue})`;
  return patch;
}

/**
 * The least area of the picture's shape that holds some points, with a margin.
 * @param {Point[]} points
 * @param {number} margin
 */
function areaRound(points, margin) {
  const [[left, right], [top, bottom]] = [WIDTH, HEIGHT].map((size, axis) => {
    const near = points.map((point) => Math.min(Math.max(point[axis], -size), 2 * size));
    return [Math.min(...near) - margin, Math.max(...near) + 1 + margin];
  });
  const width = Math.max(right - left, ((bottom - top) * WIDTH) / HEIGHT);
  const height = (width * HEIGHT) / WIDTH;
  return { left: (left + right - width) / 2, top: (top + bottom - height) / 2, width, height };
}

function showPicture() {
  const triangles = state.draws.slice(0, draws.value).filter((draw) => draw.isTriangle);
  const clipped = clipping.input.checked ? triangles.filter((draw) => draw.isClipped) : [];
  const { paint, key } = COLOURINGS[colouring.value];
  const beyond = clipped.flatMap((draw) => draw.corners);
  picture.begin(
    clipping.input.checked ? areaRound([[0, 0], [WIDTH, HEIGHT], ...beyond], 8) : SCREEN,
  );
  picture.picture(paint());
  if (wires.input.checked) picture.lines(triangles.map(outline), "#f4f", 0.6);
  if (clipping.input.checked) showScreenEdge(picture);
  picture.lines(clipped.map(outline), RED, 2);
  if (state.chosen?.isTriangle) picture.lines([outline(state.chosen)], YELLOW, 2);
  picture.mark(state.pixel, WHITE, "", 3);
  byId("key").replaceChildren(
    ...key.map(([byte, name]) => element("span", {}, swatch(byte), name)),
  );
}

function showOutside() {
  outside.begin();
  outside.picture(pictureAt(engine.draw_outside(yaw.value, pitch.value, draws.value)));
  /** @param {number[]} place */
  const at = ([x, y, z]) => pointAt(engine.place_outside(x, y, z));
  // The screen as a pane, 4 tiles before the eye, where a tile is 64 pixels.
  // prettier-ignore
  const pane = [[-2.5, -1, 4], [2.5, -1, 4], [2.5, 2.75, 4], [-2.5, 2.75, 4]].map(at);
  const eye = at([0, 0, 0]);
  outside.lines(
    pane.map((corner) => [eye, corner]),
    GREY,
  );
  outside.lines([[...pane, pane[0]]], BLUE);
  const chosen = state.chosen?.views.map(at) ?? [];
  outside.lines([[...chosen, ...chosen.slice(0, 1)], ...chosen.map((to) => [eye, to])], YELLOW);
  outside.mark(pane[0], BLUE, "screen", 0);
  outside.mark(eye, WHITE, "eye");
}

// The details

/**
 * @param {string} id
 * @param {Draw[]} listed
 */
function showList(id, listed) {
  const focused = document.activeElement?.closest(`#${id} button`)?.getAttribute("value");
  const buttons = listed.map((draw) => {
    const corners = draw.corners.map(([x, y]) => `(${x}, ${y})`).join(", ");
    const name = `Draw ${draw.index + 1}: ${textAt(engine.name_owner(state.list, draw.index))} `;
    const properties = { value: String(draw.index), onclick: () => choose(draw) };
    const button = element(
      "button",
      properties,
      swatch(draw.colour),
      name,
      element("small", {}, corners),
    );
    button.setAttribute("aria-pressed", String(draw === state.chosen));
    return button;
  });
  byId(id).replaceChildren(...buttons);
  buttons.find((button) => button.value === focused)?.focus();
}

function drawsAtPixel() {
  const [x, y] = state.pixel ?? [-1, -1];
  return state.draws.filter((draw) =>
    draw.spans.some((span) => span.row === y && span.left <= x && x < span.right),
  );
}

function showDetails() {
  const { chosen, pixel } = state;
  const clipped = state.draws.filter((draw) => draw.isClipped);
  const history = drawsAtPixel();
  const painters = history.length ? "was painted by these, in order:" : "is never painted.";
  byId("clipping").hidden = !clipping.input.checked;
  byId("clipped-count").textContent = `Clipped triangles: ${clipped.length || "none"}`;
  byId("pixel").textContent = pixel
    ? `The pixel (${pixel.join(", ")}) ${painters}`
    : "Click any pixel to see all that painted it.";
  showList("clipped", clipping.input.checked ? clipped : []);
  showList("history", history);
  byId("chosen").hidden = !chosen;
  if (!chosen) return;
  const owner = textAt(engine.name_owner(state.list, chosen.index));
  byId("chosen-name").textContent = `Draw ${chosen.index + 1}: ${owner}`;
  const [x, y] = pixel && history.includes(chosen) ? pixel : [-1, -1];
  const text = textAt(engine.explain(state.list, chosen.index, x, y));
  const cuts = text.match(/\d+ of its rows.*/g);
  const key = cuts ? "Red is cut off, at the screen's blue edge." : "";
  byId("cut").textContent = ["Green is painted.", key, ...(cuts ?? [])].join(" ");
  showExplanation(byId("explanation"), text);
  /** @type {Point[]} */
  const ends = chosen.spans.flatMap((span) => [
    [span.left, span.row],
    [span.right, span.row],
  ]);
  closeUp.begin(areaRound([...chosen.corners, ...ends], 4));
  showSpans(closeUp, chosen);
  showScreenEdge(closeUp);
  if (chosen.isTriangle) chosen.corners.forEach((at, i) => closeUp.mark(at, YELLOW, "ABC"[i]));
  if (y >= 0) closeUp.mark([x, y], WHITE, "this pixel", 3);
}

function show() {
  showDetails();
  showPicture();
  showOutside();
}

/** @param {Draw | undefined} draw */
function choose(draw) {
  state.chosen = draw;
  show();
}

/** @param {Point} point */
function pick([x, y]) {
  [column.value, row.value] = [Math.floor(x), Math.floor(y)];
  pickTyped();
}

/**
 * A dot is too small to hit, so a press that is just beside one takes it.
 * @param {Point} point
 */
function snapped(point) {
  const distance = (/** @type {Point} */ [x, y]) =>
    Math.hypot(x + 0.5 - point[0], y + 0.5 - point[1]);
  const dots = state.draws
    .filter((draw) => draw.corners.length === 1)
    .map((draw) => draw.corners[0]);
  const [nearest] = dots.sort((a, b) => distance(a) - distance(b));
  return nearest && distance(nearest) < SNAP_DISTANCE * picture.hair ? nearest : point;
}

function pickTyped() {
  state.pixel = [column.value, row.value];
  choose(drawsAtPixel().at(-1));
}

// Time

/**
 * The three sliders are one place in the painting, so the others follow the one that was moved.
 * @param {number} count Of draws, of which the last may be only begun.
 * @param {Slider} [moved]
 */
function paintUpTo(count, moved) {
  const last = state.draws[count - 1];
  draws.value = count;
  if (moved !== spans) spans.value = state.spansBefore[count];
  if (moved !== steps) steps.value = count === state.draws.length ? STEPS : (last?.step ?? -1) + 1;
  choose(moved === draws || moved === spans ? last : drawsAtPixel().at(-1));
}

function showTick() {
  state.list = engine.draw_tick(tick.value);
  state.draws = readDraws(state.list);
  let total = 0;
  state.spansBefore = [0, ...state.draws.map((draw) => (total += draw.spans.length))];
  draws.max = state.draws.length;
  spans.max = total;
  paintUpTo(state.draws.length);
}

/** @param {number} ticks */
function moveBy(ticks) {
  tick.value += ticks;
  showTick();
  updateAddress();
}

// Opening

/** @param {string} message */
const complain = (message) => (byId("problem").textContent = message);

function updateAddress() {
  const start = state.link ? `${state.link}&` : "#";
  history.replaceState(null, "", state.link === null ? "#" : `${start}tick=${tick.value}`);
}

// A long replay can be sought only as far as it has been run.
let wantedTick = /** @type {number | null} */ (null);

function scout() {
  const reached = engine.scout_ahead(TICKS_SCOUTED_EACH_FRAME);
  const isDone = reached === engine.tick_count();
  const complaint = textAt(engine.scout_complaint());
  tick.max = reached;
  byId("name").textContent =
    `${state.name}, ${isDone ? "" : `${reached} of `}${engine.tick_count()} ticks`;
  if (complaint) complain(state.name + complaint);
  if (wantedTick !== null && (isDone || reached >= wantedTick)) {
    tick.value = wantedTick;
    wantedTick = null;
    showTick();
  }
  if (!isDone) requestAnimationFrame(scout);
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @param {number} [at] The tick to show, which is otherwise the middle one.
 */
async function open(name, bytes, at) {
  const complaint = openReplay(bytes);
  complain(complaint && name + complaint);
  if (complaint) return;
  state.name = name;
  state.pixel = null;
  wantedTick = at ?? engine.tick_count() >> 1;
  tick.value = 0;
  showTick();
  scout();
  state.link = bytes === example ? "" : await packReplay(new TextDecoder().decode(bytes));
  if (wantedTick === null) updateAddress();
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  const limit = engine.largest_file();
  const bytes = file.size <= limit && (await file.arrayBuffer().catch(() => null));
  if (bytes) await open(file.name, new Uint8Array(bytes));
  else if (bytes === null) complain(`${file.name}: it cannot be read`);
  else complain(`${file.name}: larger than the limit of ${limit >> 20} MB`);
}

/** @param {string} fragment */
async function openLink(fragment) {
  const stated = /[#&]tick=(\d{1,8})/.exec(fragment);
  const at = stated ? Number(stated[1]) : undefined;
  if (!isLink(fragment)) return open("An example", example, at ?? EXAMPLE_TICK);
  const bytes = await unpackReplay(fragment);
  if (bytes) await open("The link", bytes, at);
  else complain("This link is damaged, or was cut short. Ask for it again, or for its file.");
}

/**
 * The game opens this page, and hands over its replay when asked.
 * @param {string} name Of the channel that it listens to.
 */
function askGame(name) {
  const channel = new BroadcastChannel(name);
  channel.onmessage = ({ data }) =>
    open("Your game", new TextEncoder().encode(data.replay), data.tick);
  channel.postMessage("ready");
}

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function listen() {
  picture.node.tabIndex = 0;
  picture.onDrag((point, isFirst) => pick(isFirst ? snapped(point) : point));
  picture.node.addEventListener("keydown", (event) => {
    const [x, y] = (ARROWS[event.key] ?? []).map((way) => way * (event.shiftKey ? 10 : 1));
    if (x === undefined) return;
    event.preventDefault();
    pick([column.value + x, row.value + y]);
  });
  outside.onDrag((_, __, [x, y]) => {
    yaw.value = ((yaw.value - x + 540) % 360) - 180;
    pitch.value += y;
    showOutside();
  });
  const chooser = /** @type {HTMLInputElement} */ (byId("chooser"));
  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => openFile(chooser.files?.[0]).then(() => (chooser.value = ""));
  byId("earlier").onclick = () => moveBy(-1);
  byId("later").onclick = () => moveBy(1);
  tick.node.addEventListener("change", updateAddress);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
  addEventListener("hashchange", () => openLink(location.hash));
  addEventListener("resize", show);
}

colouring.append(...Object.keys(COLOURINGS).map((name) => new Option(name)));
byId("picture").prepend(picture.node);
byId("overlays").append(
  element("label", { className: "choice" }, "Show ", colouring),
  wires.node,
  clipping.node,
);
byId("time").prepend(tick.node);
byId("painting").append(steps.node, draws.node, spans.node);
byId("place").append(column.node, row.node);
byId("close-up").prepend(closeUp.node);
byId("outside").append(outside.node, yaw.node, pitch.node);
listen();
const fragment = location.hash;
await openLink("");
if (fragment.startsWith("#game-")) askGame(fragment.slice(1));
else if (fragment) await openLink(fragment);
