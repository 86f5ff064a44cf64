// The importer of shapes, and the readers of pictures, models and zip files that it calls.
//
// They take time, and the program cannot wait. So it rehearses the opening: a question that has no
// answer yet fails, and is put to the server, the browser or readers/worker.js. When a rehearsal asks
// nothing new, the files can be opened.

import { NO_FILES, accessTo, fetchModule } from "./modules.js";
import * as game from "./program.js";

/**
 * The functions marked EXPORT in importer.c.
 * @typedef {object} Importer
 * @property {(names: number, size: number, name: number) => void} import_held
 * @property {(error: number, message: number) => void} set_error
 * @property {(texture: number, width: number, height: number, error: number) => number} room_for_texture
 * @property {(zip: number, name: number, size: number, error: number) => number} add_zip_entry
 * @property {(buffer: number, bytes: number, size: number) => void} add_unzipped
 * @property {(reader: number, uri: number) => number} fetch_for_model
 * @property {(...part: number[]) => number} add_model_part
 * @property {() => number} most_reading_seconds
 * @property {() => number} most_triangles
 */

/** @type {Importer & import("./modules.js").Module} */
let importer;

const access = accessTo(() => importer);
const { bytesAt, copyIn, readText, withText } = access;

/**
 * Of the import in hand: the program's `file_set`, and its shapes once it has read them.
 * @type {{ files: number, shapes: number }}
 */
let job;

/** @type {Map<string, Uint8Array>} */
let held = new Map();

/** @import { Part } from "../readers/parts.js" */
/** @import { Reply } from "../readers/worker.js" */

/** @type {Map<string, Reply>} */
const replies = new Map();

/** @type {Map<string, () => Promise<Reply>>} */
const questions = new Map();

/** @type {Map<string, File>} */
let files = new Map();

/** @type {Worker | undefined} */
let worker;

/** @type {Uint8Array} */
let fetched;

/** @param {string} format */
const unfetched = (format) =>
  `the reader for ${format} could not be fetched; check the connection, and reload the page`;

function stopWorker() {
  worker?.terminate();
  worker = undefined;
}

/**
 * @param {{ format: string } & Record<string, unknown>} request
 * @returns {Promise<Reply>}
 */
async function askWorker(request) {
  const seconds = importer.most_reading_seconds();
  const asked = (worker ??= new Worker(new URL("readers/worker.js", import.meta.url), {
    type: "module",
  }));
  let timer;
  /** @type {Reply} */
  const reply = await new Promise((resolve) => {
    const refusal = `it is damaged, or needs more than the limit of ${seconds} seconds to read`;
    timer = setTimeout(resolve, 1000 * seconds, { refusal });
    asked.onmessage = ({ data }) => resolve(data);
    asked.onerror = () => resolve({ isUnfetched: true });
    asked.postMessage(request);
  });
  clearTimeout(timer);
  if (!reply.value) stopWorker();
  if (reply.isLeftOut) reply.refusal = `this build of Lander has no reader for ${request.format}`;
  if (reply.isUnfetched) reply.refusal = unfetched(request.format);
  return reply;
}

/**
 * Undefined if there is no answer yet, or the file is refused.
 * @param {string} key
 * @param {number} error
 * @param {() => () => Promise<Reply>} prepare Copies what the question needs from the importer.
 */
function answerTo(key, error, prepare) {
  const reply = replies.get(key);
  if (!reply && !questions.has(key)) questions.set(key, prepare());
  if (reply?.refusal) withText(reply.refusal, (text) => importer.set_error(error, text));
  return reply?.value;
}

/**
 * An image knows its size before it is decoded, so one that is too large never is.
 * @param {Blob} blob
 * @returns {Promise<Reply>}
 */
function loadPicture(blob) {
  const image = new Image();
  return new Promise((resolve) => {
    image.onload = () => resolve({ value: image });
    image.onerror = () => resolve({});
    image.src = URL.createObjectURL(blob);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/**
 * @param {number} reader
 * @param {Part[]} parts
 */
function addParts(reader, parts) {
  /** @type {Map<unknown, number>} */
  const copies = new Map([[undefined, 0]]);
  /** @param {ArrayBufferView | string | undefined} item */
  function addressOf(item) {
    const bytes =
      typeof item === "object"
        ? new Uint8Array(item.buffer, item.byteOffset, item.byteLength)
        : item;
    if (!copies.has(item)) copies.set(item, copyIn(bytes ?? ""));
    return copies.get(item) ?? 0;
  }
  const isSound = parts.every(
    ({ positions, colours, uvs, indices, numbers, texture, picture, alpha, wrap }) =>
      importer.add_model_part(
        reader,
        positions.length / 3,
        indices.length / 3,
        ...[positions, colours, uvs, indices, numbers, texture, picture].map(addressOf),
        picture?.length ?? 0,
        alpha ?? 0,
        ...(wrap ?? [0, 0]),
      ),
  );
  for (const address of copies.values()) importer.deallocate(address);
  return isSound;
}

/**
 * Undefined if one of them cannot be read, of which the importer has taken note.
 * @param {number} reader
 * @param {string[]} uris
 */
function fetchBuffers(reader, uris) {
  const buffers = new Map();
  for (const uri of uris) {
    if (!withText(uri, (text) => importer.fetch_for_model(reader, text))) return undefined;
    buffers.set(uri, fetched);
  }
  return buffers;
}

/**
 * @param {typeof access} from
 * @returns {import("./program.js").Imports}
 */
const heldFileImports = (from) => ({
  page_read_file(name, offset, piece, capacity) {
    const bytes = held.get(from.readText(name))?.subarray(offset, offset + capacity);
    if (bytes) from.bytesAt(piece).set(bytes);
    return bytes?.length ?? -1;
  },
});

/**
 * @param {string} name
 * @param {number} line
 * @param {string} message
 */
function tell(name, line, message) {
  game.withText(name, (file) =>
    game.withText(message, (text) => game.program.tell_of_file(job.files, file, line, text)),
  );
}

/** @type {import("./program.js").Imports} */
const importerImports = {
  ...heldFileImports(access),
  page_tell: (name, line, message) => tell(readText(name), line, readText(message)),
  page_take_shapes(bytes, size) {
    job.shapes = game.withText(bytesAt(bytes, size), game.program.read_shapes);
  },
  page_decode_picture(name, bytes, size, decoded, error) {
    const image = answerTo(`picture ${size} ${readText(name)}`, error, () => {
      const blob = new Blob([bytesAt(bytes, size).slice()]);
      return () => loadPicture(blob);
    });
    if (!(image instanceof Image)) return false;
    const { naturalWidth: width, naturalHeight: height } = image;
    const pixels = importer.room_for_texture(decoded, width, height, error);
    if (!pixels) return false;
    const context = new OffscreenCanvas(width, height).getContext("2d", {
      willReadFrequently: true,
    });
    context?.drawImage(image, 0, 0);
    if (context) bytesAt(pixels).set(context.getImageData(0, 0, width, height).data);
    return Boolean(context);
  },
  page_read_model(reader, name, isGltf, bytes, size, error) {
    /** @typedef {{ wanted?: string[], parts?: Part[] } | undefined} Model */
    /** @param {Map<string, Uint8Array>} [buffers] */
    const read = (buffers) =>
      /** @type {Model} */ (
        answerTo(`model ${Boolean(buffers)} ${readText(name)}`, error, () => {
          const request = {
            bytes: bytesAt(bytes, size).slice(),
            buffers,
            mostTriangles: importer.most_triangles(),
          };
          return () => askWorker({ format: isGltf ? "glTF" : "STL", ...request });
        })
      );
    const first = read();
    const buffers = first?.wanted && fetchBuffers(reader, first.wanted);
    const parts = (buffers ? read(buffers) : first)?.parts;
    return Boolean(parts && addParts(reader, parts));
  },
  page_take_fetched: (bytes, size) => (fetched = bytesAt(bytes, size).slice()),
  page_list_zip(zip, name, error) {
    const file = files.get(readText(name));
    const entries = /** @type {{ name: string, size: number }[] | undefined} */ (
      answerTo(`zip ${file?.name}`, error, () => () => askWorker({ format: "zip", file }))
    );
    return Boolean(
      entries?.every((entry) =>
        withText(entry.name, (text) => importer.add_zip_entry(zip, text, entry.size, error)),
      ),
    );
  },
  page_unzip(name, index, out, error) {
    const file = files.get(readText(name));
    const bytes = answerTo(
      `entry ${index} ${file?.name}`,
      error,
      () => () => askWorker({ format: "zip", file, index }),
    );
    if (bytes instanceof Uint8Array)
      withText(bytes, (...copy) => importer.add_unzipped(out, ...copy));
    return Boolean(bytes);
  },
};

/** @returns {Promise<Reply>} */
async function loadImporter() {
  try {
    const { instance } = await WebAssembly.instantiate(await fetchModule("importer.wasm"), {
      page: importerImports,
      wasi_snapshot_preview1: NO_FILES,
    });
    importer = /** @type {typeof importer} */ ({ ...instance.exports });
    importer._initialize();
    return {};
  } catch {
    return { refusal: unfetched("shapes") };
  }
}

/** @type {import("./program.js").Imports} */
export const readerImports = {
  ...heldFileImports(game),
  page_import(fileSet, names, size, name) {
    job = { files: fileSet, shapes: 0 };
    const refusal = replies.get("importer")?.refusal;
    if (refusal) tell(game.readText(name), 0, refusal);
    else if (!importer) questions.set("importer", loadImporter);
    else
      withText(game.bytesAt(names, size), (...all) =>
        withText(game.readText(name), (one) => importer.import_held(...all, one)),
      );
    return job.shapes;
  },
};

/**
 * One byte past the limit is enough for the program to refuse a file.
 * @param {File} file
 * @returns {Promise<[string, Uint8Array]>}
 */
async function readFile(file) {
  const start = file.slice(0, game.program.largest_file() + 1);
  const content = await start.arrayBuffer().catch(() => {
    throw new Error(
      `${file.name}: it cannot be read as a file; open the files in a folder instead`,
    );
  });
  return [file.name, new Uint8Array(content)];
}

/**
 * Settles when the files are held, and every reader can answer at once.
 * @param {File[]} opened
 * @param {() => void} rehearse
 */
export async function prepareReaders(opened, rehearse) {
  held = new Map(await Promise.all(opened.map(readFile)));
  files = new Map(opened.map((file) => [file.name, file]));
  for (let mayAskMore = true; mayAskMore; questions.clear()) {
    rehearse();
    mayAskMore = [...questions.keys()].some((key) => !key.startsWith("picture")); // which name no others
    for (const [key, ask] of questions) replies.set(key, await ask());
  }
}

export function releaseReaders() {
  stopWorker();
  for (const map of [replies, questions, files, held]) map.clear();
  fetched = new Uint8Array();
}
