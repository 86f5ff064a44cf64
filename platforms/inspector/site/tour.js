// Brings the figures of the tour to life. The text is docs/engine.md, whose pictures name them.

import { EXAMPLE_TICK, PALETTE, STEPS, TILE, WIDTH } from "./engine.js";
import { engine, example, openReplay, pictureAt, pointAt, readDraws } from "./engine.js";
import { textAt, wordsAt } from "./engine.js";
import { BLUE, GREY, RED, Slider, View, WHITE, YELLOW } from "./widgets.js";
import { checkbox, element, outline, paintSpans } from "./widgets.js";
import { showExplanation, showScreenEdge, showSpans } from "./widgets.js";

/**
 * @typedef {import("./engine.js").Point} Point
 * @typedef {(view: View, add: (...parts: Node[]) => void) => () => void} Figure
 *   Adds its controls below the view, and gives the function that draws it.
 */

openReplay(example);
const frame = engine.draw_tick(EXAMPLE_TICK);
const draws = readDraws(frame);

/** @param {Slider[]} sliders */
const nodesOf = (sliders) => sliders.map((slider) => slider.node);

/** @type {Figure} */
function waves(view, add) {
  const [SIDE, WORDS, SCALES] = [64, 4, [1, 1, TILE]];
  let address = engine.reset_waves();
  const chosen = element("select", { onchange: choose });
  const wave = () => wordsAt(address + 4 * WORDS * chosen.selectedIndex, WORDS);
  const sliders = [
    new Slider("Multiple of x", { min: -16, max: 16, value: 0 }, change),
    new Slider("Multiple of z", { min: -16, max: 16, value: 0 }, change),
    new Slider("Height in tiles", { max: 4, step: 0.25, value: 0 }, change),
  ];
  function show() {
    view.begin({ left: 0, top: 0, width: WIDTH, height: 3 * SIDE - 2 });
    view.picture(pictureAt(engine.draw_waves()));
    const [x, y] = [SIDE * (chosen.selectedIndex % 2), SIDE * (chosen.selectedIndex >> 1)];
    // prettier-ignore
    view.lines([[[x, y], [x + 61, y], [x + 61, y + 61], [x, y + 61], [x, y]]], YELLOW, 3);
  }
  function change() {
    wave().set(sliders.map((slider, i) => slider.value * SCALES[i]));
    show();
  }
  function choose() {
    sliders.forEach((slider, i) => (slider.value = wave()[i] / SCALES[i]));
    show();
  }
  function reset() {
    address = engine.reset_waves();
    choose();
  }
  view.node.onclick = ({ offsetX, offsetY }) => {
    const [x, y] = [offsetX, offsetY].map((offset) => Math.floor((offset * view.hair) / SIDE));
    if (x < 2 && y < 3) chosen.selectedIndex = 2 * y + x;
    choose();
  };
  chosen.append(...[1, 2, 3, 4, 5, 6].map((number) => new Option(`wave ${number}`)));
  add(element("label", { className: "choice" }, "Change ", chosen));
  add(element("button", { onclick: reset }, "Back to 1987"), ...nodesOf(sliders));
  return choose;
}

/** @type {Figure} */
function orientation(view, add) {
  const pitch = new Slider("Pitch", { max: 180, value: 30 }, show);
  const heading = new Slider("Heading", { min: -180, max: 180, value: 35 }, show);
  const matrix = element("pre");
  function show() {
    view.begin();
    view.picture(pictureAt(engine.draw_ship(pitch.value, heading.value)));
    const parts = [...wordsAt(engine.ship_axes(), 9)].map((word) =>
      (word / 2 ** 31).toFixed(2).padStart(7),
    );
    const middle = pointAt(engine.place_on_ship(0, 0, 0));
    const lines = ["nose ", "belly", "side "].map((name, axis) => {
      const [nose, belly, side] = [0, 1, 2].map((other) => (other === axis ? 2 : 0));
      const tip = pointAt(engine.place_on_ship(nose, belly, side));
      view.lines([[middle, tip]], [RED, YELLOW, BLUE][axis], 2);
      view.mark(tip, [RED, YELLOW, BLUE][axis], name);
      return name + parts.slice(3 * axis, 3 * axis + 3).join("");
    });
    matrix.textContent = ["           x      y      z", ...lines].join("\n");
  }
  view.onDrag((_, __, [x, y]) => {
    heading.value = ((heading.value - x + 540) % 360) - 180;
    pitch.value += y;
    show();
  });
  add(pitch.node, heading.node, matrix);
  return show;
}

/** @type {Figure} */
function projection(view, add) {
  const plan = new View("The eye, its cone and the particle, from above. Drag the particle.");
  const x = new Slider("x, to the right", { min: -20, max: 20, step: 0.25, value: 4 }, show);
  const y = new Slider("y, down", { min: -20, max: 20, step: 0.25, value: 1 }, show);
  const z = new Slider("z, ahead", { max: 28, step: 0.25, value: 15 }, show);
  const working = element("div", { className: "working" });
  /** @type {(right: number, ahead: number) => Point} */
  const onPlan = (right, ahead) => [160 + 8 * right, 230 - 8 * ahead];
  function show() {
    const landed = pointAt(engine.place_particle(x.value, y.value, z.value));
    view.begin();
    view.lines(draws.filter((draw) => draw.isTile).map(outline), "#444a5c");
    view.mark([160, 64], WHITE, "vanishing point", 3);
    view.mark(landed, YELLOW, landed?.join(", "), 6);
    plan.begin();
    plan.lines([[onPlan(-30, 30), onPlan(0, 0), onPlan(30, 30)]], GREY);
    plan.lines([[onPlan(-18.75, 30), onPlan(0, 0), onPlan(18.75, 30)]], BLUE);
    plan.lines([[onPlan(0, 0), onPlan(x.value, z.value)]], YELLOW);
    plan.mark(onPlan(-15, 14), GREY, "45°", 0);
    plan.mark(onPlan(-16, 26), BLUE, "the screen's edge", 0);
    plan.mark(onPlan(-20, 0), WHITE, "from above", 0);
    plan.mark(onPlan(0, 0), WHITE, "eye");
    plan.mark(onPlan(x.value, z.value), landed ? YELLOW : RED, landed ? "drag me" : "not drawn", 8);
    showExplanation(working, textAt(engine.explain_projection(x.value, y.value, z.value)));
  }
  plan.onDrag(([across, down]) => {
    [x.value, z.value] = [(across - 160) / 8, (230 - down) / 8];
    show();
  });
  add(element("div", { className: "pair" }, plan.node, view.node), x.node, y.node, z.node, working);
  return show;
}

/**
 * @param {Point[]} corners
 * @param {import("./widgets.js").Area} area
 * @returns {Figure}
 */
const triangle = (corners, area) => (view, add) => {
  const sliders = corners.map((corner, i) =>
    [
      [area.left, area.width],
      [area.top, area.height],
    ].map(([min, size], axis) => {
      const name = `${["White", "Yellow", "Blue"][i]} ${["column", "row"][axis]}`;
      return new Slider(name, { min, max: min + size - 1, value: corner[axis] }, show);
    }),
  );
  const working = element("div", { className: "working" });
  /** @returns {Point[]} */
  const placed = () => sliders.map(([x, y]) => [x.value, y.value]);
  function show() {
    const list = engine.draw_triangle(...placed().flat());
    const [draw] = readDraws(list);
    view.begin(area);
    if (draw) showSpans(view, draw);
    else view.lines([[...placed(), placed()[0]]], WHITE);
    showScreenEdge(view);
    placed().forEach((at, i) => {
      const letter = "ABC"[draw?.corners.findIndex((corner) => String(corner) === String(at))];
      view.mark(at, [WHITE, YELLOW, BLUE][i], `${letter ?? ""} (${at.join(", ")})`, 8);
    });
    if (draw) showExplanation(working, textAt(engine.explain(list, 0, -1, -1)));
    else
      working.textContent =
        "Nothing is drawn. A triangle needs some height, a corner within the screen's columns, " +
        "and a corner within its rows.";
  }
  let held = 0;
  view.onDrag(([x, y], isFirst) => {
    const distances = placed().map((at) => Math.hypot(at[0] - x, at[1] - y));
    if (isFirst) held = distances.indexOf(Math.min(...distances));
    [x, y].forEach((value, axis) => (sliders[held][axis].value = Math.floor(value)));
    show();
  });
  add(
    element(
      "details",
      {},
      element("summary", {}, "Set the corners by number"),
      ...nodesOf(sliders.flat()),
    ),
    working,
  );
  return show;
};

/** @type {Figure} */
function light(view, add) {
  const share = new Slider("Light, per cent", { max: 100, value: 100 }, show);
  const shadows = checkbox("Shadows", true, show);
  function show() {
    const shown = draws.filter((draw) => shadows.input.checked || !draw.isShadow);
    view.begin();
    view.picture(
      paintSpans(shown, ({ index }) => PALETTE[engine.relight(frame, index, share.value / 100)]),
    );
  }
  add(share.node, shadows.node);
  return show;
}

/** @type {Figure} */
function layers(view, add) {
  const steps = new Slider("Steps painted", { max: STEPS, value: 9 }, show);
  function show() {
    view.begin();
    view.picture(paintSpans(draws.filter((draw) => draw.step < steps.value)));
    const latest = draws.filter((draw) => draw.step === steps.value - 1 && draw.isTriangle);
    view.lines(latest.map(outline), "#fd48");
  }
  add(steps.node);
  return show;
}

/** @type {Figure} */
function yBuffer(view, add) {
  const reach = new Slider("Out to, in tiles", { min: 4, max: 120, value: 40 }, show);
  function show() {
    view.begin();
    view.picture(pictureAt(engine.draw_y_buffer(reach.value)));
  }
  add(reach.node);
  return show;
}

/** @type {Record<string, Figure>} */
const FIGURES = {
  waves,
  orientation,
  projection,
  // prettier-ignore
  triangle: triangle([[3, 15], [17, 8], [-7, -5]], { left: -10, top: -8, width: 36, height: 27 }),
  // prettier-ignore
  slopes: triangle([[290, 150], [380, 121], [250, 60]], { left: -80, top: -50, width: 500, height: 340 }),
  light,
  layers,
  "y-buffer": yBuffer,
};

for (const figure of document.querySelectorAll("figure")) {
  const view = new View(figure.getAttribute("aria-label") ?? "");
  figure.append(view.node);
  const show = FIGURES[figure.id](view, (...parts) => figure.append(...parts));
  addEventListener("resize", show);
  show();
}
