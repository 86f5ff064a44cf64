// The pieces of page that the inspector and the tour are both made of.

import { HEIGHT, PALETTE, WIDTH } from "./engine.js";

/**
 * @typedef {import("./engine.js").Point} Point
 * @typedef {import("./engine.js").Draw} Draw
 * @typedef {{left: number, top: number, width: number, height: number}} Area
 */

export const [WHITE, GREY, RED, YELLOW, BLUE] = ["#fff", "#8b93a8", "#ff6b5e", "#fd4", "#6bf"];

/** @type {Area} */
export const SCREEN = { left: 0, top: 0, width: WIDTH, height: HEIGHT };

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties).append(...children);
  return made;
}

/** A slider, with a box in which its number can be typed. */
export class Slider {
  /**
   * @param {string} name
   * @param {{min?: number, max: number, step?: number, value: number}} range
   * @param {(value: number) => void} onInput
   */
  constructor(name, { min = 0, max, step = 1, value }, onInput) {
    const limits = { min: String(min), max: String(max), step: String(step) };
    this.range = element("input", { type: "range", ...limits });
    this.box = element("input", { type: "number", ...limits });
    this.box.setAttribute("aria-label", `${name}, as a number`);
    this.node = element("div", { className: "slider" });
    this.node.append(element("label", {}, element("span", {}, name), this.range), this.box);
    this.value = value;
    this.range.addEventListener("input", () => {
      this.box.value = this.range.value;
      onInput(this.value);
    });
    this.box.addEventListener("input", () => {
      if (Number.isNaN(this.box.valueAsNumber)) return;
      this.range.valueAsNumber = this.box.valueAsNumber;
      onInput(this.value);
    });
    this.box.addEventListener("blur", () => (this.box.value = this.range.value));
  }

  get value() {
    return this.range.valueAsNumber;
  }

  // What is being typed is left alone.
  set value(value) {
    this.range.valueAsNumber = value;
    if (document.activeElement !== this.box) this.box.value = this.range.value;
  }

  /** @param {number} max */
  set max(max) {
    this.range.max = this.box.max = String(max);
  }
}

/**
 * @param {string} name
 * @param {boolean} checked
 * @param {() => void} onChange
 */
export function checkbox(name, checked, onChange) {
  const input = element("input", { type: "checkbox", checked, onchange: onChange });
  return { input, node: element("label", { className: "choice" }, input, name) };
}

const scratch = element("canvas", { width: WIDTH, height: HEIGHT });
const image = new ImageData(WIDTH, HEIGHT);

/** A canvas that shows some area of the play area, or of any other plane. */
export class View {
  /** @param {string} description */
  constructor(description) {
    this.node = element("canvas");
    this.node.setAttribute("role", "img");
    this.node.setAttribute("aria-label", description);
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.node.getContext("2d"));
    this.area = SCREEN;
    this.hair = 1; // a pixel of the page, in the area's units
  }

  /** @param {Area} area */
  begin(area = SCREEN) {
    const shown = this.node.clientWidth || WIDTH;
    const width = Math.round(shown * Math.min(devicePixelRatio, 2));
    const height = Math.round((width * area.height) / area.width);
    if (this.node.width !== width || this.node.height !== height)
      Object.assign(this.node, { width, height });
    const scale = width / area.width;
    this.area = area;
    this.hair = area.width / shown;
    this.pen.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
    this.pen.imageSmoothingEnabled = false;
    this.box(area, "#262b3d");
    this.box(SCREEN, "#000");
  }

  /** @param {Uint32Array} pixels */
  picture(pixels) {
    new Uint32Array(image.data.buffer).set(pixels);
    scratch.getContext("2d")?.putImageData(image, 0, 0);
    this.pen.drawImage(scratch, 0, 0);
  }

  /**
   * @param {Area} area
   * @param {string} colour
   */
  box({ left, top, width, height }, colour) {
    this.pen.fillStyle = colour;
    this.pen.fillRect(left, top, width, height);
  }

  /**
   * Each line runs through the middles of its pixels.
   * @param {(Point | null)[][]} lines
   * @param {string} colour
   */
  lines(lines, colour, thickness = 1) {
    this.pen.beginPath();
    for (const line of lines.filter((points) => !points.includes(null)))
      /** @type {Point[]} */ (line).forEach(([x, y], i) =>
        this.pen[i > 0 ? "lineTo" : "moveTo"](x + 0.5, y + 0.5),
      );
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: thickness * this.hair });
    this.pen.lineJoin = "round";
    this.pen.stroke();
  }

  /**
   * A disc, with its name kept within the view.
   * @param {Point | null} point
   * @param {string} colour
   */
  mark(point, colour, name = "", radius = 4) {
    if (!point) return;
    const { pen, hair, area } = this;
    const [x, y] = [point[0] + 0.5, point[1] + 0.5];
    Object.assign(pen, { fillStyle: colour, strokeStyle: "#000", lineWidth: 3 });
    pen.beginPath();
    pen.arc(x, y, radius * hair, 0, 2 * Math.PI);
    pen.fill();
    pen.save();
    pen.scale(hair, hair);
    pen.font = "14px system-ui, sans-serif";
    const last = (area.left + area.width) / hair - pen.measureText(name).width - 3;
    const left = Math.max(Math.min(x / hair + radius + 3, last), area.left / hair + 3);
    const top = Math.max(y / hair - radius - 3, area.top / hair + 14);
    pen.strokeText(name, left, top);
    pen.fillText(name, left, top);
    pen.restore();
  }

  /** @param {(point: Point, isFirst: boolean, motion: Point) => void} onDrag */
  onDrag(onDrag) {
    /** @type {Point} */
    let before = [0, 0];
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const isFirst = event.type === "pointerdown";
      if (isFirst) this.node.setPointerCapture(event.pointerId);
      if (!this.node.hasPointerCapture(event.pointerId)) return;
      const [x, y] = [event.offsetX, event.offsetY];
      /** @type {Point} */
      const motion = isFirst ? [0, 0] : [x - before[0], y - before[1]];
      before = [x, y];
      onDrag([this.area.left + x * this.hair, this.area.top + y * this.hair], isFirst, motion);
    };
    this.node.classList.add("draggable");
    this.node.addEventListener("pointerdown", follow);
    this.node.addEventListener("pointermove", follow);
  }
}

/** @param {Draw} draw */
export const outline = ({ corners }) => [...corners, corners[0]];

const painted = new Uint32Array(WIDTH * HEIGHT);

/**
 * Paints the first spans of some draws, in order.
 * @param {Draw[]} draws
 * @param {(draw: Draw) => number} colourOf
 */
export function paintSpans(draws, colourOf = (draw) => PALETTE[draw.colour], count = Infinity) {
  painted.fill(PALETTE[0]);
  for (const draw of draws) {
    const colour = colourOf(draw);
    for (const { row, left, right } of draw.spans)
      if (count-- > 0) painted.fill(colour, row * WIDTH + left, row * WIDTH + right);
  }
  return painted;
}

/**
 * One draw's spans, with the parts that clipping cut off in red, and its true outline.
 * @param {View} view
 * @param {Draw} draw
 */
export function showSpans(view, draw) {
  const gap = view.hair < 0.25 ? view.hair : 0;
  /** @type {(row: number, left: number, right: number, colour: string) => void} */
  const cells = (row, left, right, colour) => {
    const end = Math.min(right, view.area.left + view.area.width);
    const stride = gap ? 1 : WIDTH * 9;
    for (let x = Math.max(left, Math.floor(view.area.left)); x < end; x += stride)
      view.box(
        { left: x, top: row, width: Math.min(stride, end - x) - gap, height: 1 - gap },
        colour,
      );
  };
  for (const { row, left, right, leftEdge, rightEdge } of draw.rows) {
    if (draw.isTriangle) cells(row, Math.floor(leftEdge), Math.floor(rightEdge), "#8f3a36");
    cells(row, left, right, "#4a9e52");
  }
  if (draw.isTriangle) view.lines([outline(draw)], WHITE);
}

/** @param {View} view */
export function showScreenEdge(view) {
  const [left, top, right, bottom] = [-0.5, -0.5, WIDTH - 0.5, HEIGHT - 1.5];
  // prettier-ignore
  view.lines([[[left, top], [right, top], [right, bottom], [left, bottom], [left, top]]], BLUE);
}

/**
 * The engine's own words, whose indents tell headings, sentences and tables apart.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function showExplanation(target, text) {
  const parts = [...text.matchAll(/^(?: {6}.*\n)+|^ {4}.*|^ {2}(.*) \[(.*); in 1987, (.*)\]/gm)];
  target.replaceChildren(
    ...parts.map(([whole, title, here, original]) => {
      if (whole.startsWith("      "))
        return element("pre", { tabIndex: 0 }, whole.replace(/^ {6}/gm, ""));
      if (!title) return element("p", {}, whole.trim());
      const names = [element("code", {}, here), ", in 1987 ", element("code", {}, original)];
      return element("h3", {}, `${title} `, element("small", {}, ...names));
    }),
  );
}
