// glTF, by glTF Transform. It is given every file that it reads, and can fetch none.

import { Logger, PlatformIO, Primitive } from "@gltf-transform/core";
import {
  EXTMeshoptCompression,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMeshQuantization,
  KHRTextureBasisu,
  KHRTextureTransform,
} from "@gltf-transform/extensions";
import { Refusal, countingTo, numbersOf } from "./parts.js";

/** @import { Accessor, Material, Node } from "@gltf-transform/core" */
/** @import { PBRSpecularGlossiness, Transform } from "@gltf-transform/extensions" */
/** @import { Part } from "./parts.js" */

const EXTENSIONS = [
  EXTMeshoptCompression,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMeshQuantization,
  KHRTextureBasisu,
  KHRTextureTransform,
];

// These change only how a model is lit.
const NEEDLESS_EXTENSION = /^KHR_(materials|lights)_/;

const ALPHA_MODES = ["OPAQUE", "MASK", "BLEND"];

// The first file that it reads is the model. All others are empty, until `read` fills them in.
class HeldIO extends PlatformIO {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    super();
    this.unread = [bytes];
    this.setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(EXTENSIONS);
  }

  /** @returns {Promise<never>} */
  async readURI() {
    return /** @type {never} */ (this.unread.pop() ?? new Uint8Array());
  }

  resolve() {
    return "";
  }

  dirname() {
    return "";
  }
}

/** @param {string[]} used */
async function decodersFor(used) {
  /** @type {Record<string, unknown>} */
  const decoders = {};
  if (used.includes(KHRDracoMeshCompression.EXTENSION_NAME))
    decoders["draco3d.decoder"] = await (await import("./draco.js")).decoder();
  if (used.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    const { MeshoptDecoder } = await import("meshoptimizer/decoder");
    await MeshoptDecoder.ready;
    decoders["meshopt.decoder"] = MeshoptDecoder;
  }
  return decoders;
}

/** @type {WeakMap<Accessor, Float32Array>} */
const converted = new WeakMap();

/**
 * The first `size` numbers of each of `count` elements, however they are stored.
 * @param {Accessor} accessor
 * @param {number} size
 * @param {number} count
 */
function floatsOf(accessor, size, count) {
  if (accessor.getCount() < count || accessor.getElementSize() < size) throw new RangeError();
  const known = converted.get(accessor);
  if (known?.length === size * count) return known;
  const floats = new Float32Array(size * count);
  const element = [0];
  for (let i = 0; i < count; i++) {
    accessor.getElement(i, element);
    for (let j = 0; j < size; j++) floats[size * i + j] = element[j];
  }
  converted.set(accessor, floats);
  return floats;
}

/**
 * Three indices for each triangle, of which points and lines have none.
 * @param {Primitive} primitive
 * @param {number} vertexCount
 */
function trianglesOf(primitive, vertexCount) {
  const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;
  const mode = primitive.getMode();
  const given = primitive.getIndices()?.getArray();
  const list = given ? new Uint32Array(given) : countingTo(vertexCount);
  if (mode === TRIANGLES) return list;
  const isJoined = mode === TRIANGLE_STRIP || mode === TRIANGLE_FAN;
  const triangles = new Uint32Array(isJoined ? 3 * Math.max(list.length - 2, 0) : 0);
  for (let i = 0; 3 * i < triangles.length; i++) {
    const [a, b] = mode === TRIANGLE_FAN ? [0, i + 1] : [i + (i % 2), i + 1 - (i % 2)];
    triangles.set([list[a], list[b], list[i + 2]], 3 * i);
  }
  return triangles;
}

/**
 * Its base colour and texture, or those of the older materials with a gloss.
 * @param {Material | null} material
 */
function paintOf(material) {
  const gloss = /** @type {PBRSpecularGlossiness | null | undefined} */ (
    material?.getExtension(KHRMaterialsPBRSpecularGlossiness.EXTENSION_NAME)
  );
  const info = gloss ? gloss.getDiffuseTextureInfo() : material?.getBaseColorTextureInfo();
  const moved = /** @type {Transform | null | undefined} */ (
    info?.getExtension(KHRTextureTransform.EXTENSION_NAME)
  );
  return {
    colour: gloss ? gloss.getDiffuseFactor() : material?.getBaseColorFactor(),
    cutoff: material?.getAlphaCutoff(),
    texture: gloss ? gloss.getDiffuseTexture() : material?.getBaseColorTexture(),
    set: moved?.getTexCoord() ?? info?.getTexCoord() ?? 0,
    wrap: info ? [info.getWrapS(), info.getWrapT()] : undefined,
    uvTransform: moved
      ? [...moved.getOffset(), ...moved.getScale(), moved.getRotation()]
      : undefined,
  };
}

/**
 * @param {Node} node
 * @param {Primitive} primitive
 * @param {unknown[]} textures All of the model's, by whose order those within it are named.
 * @returns {Part | undefined}
 */
function partOf(node, primitive, textures) {
  const positions = primitive.getAttribute("POSITION");
  if (!positions) return undefined;
  const count = positions.getCount();
  const material = primitive.getMaterial();
  const { texture, set, wrap, ...numbers } = paintOf(material);
  const colours = primitive.getAttribute("COLOR_0");
  const uvs = texture && primitive.getAttribute(`TEXCOORD_${set}`);
  const picture = texture?.getImage()?.length ? (texture.getImage() ?? undefined) : undefined;
  return {
    positions: floatsOf(positions, 3, count),
    colours: colours ? floatsOf(colours, 3, count) : undefined,
    uvs: uvs ? floatsOf(uvs, 2, count) : undefined,
    indices: trianglesOf(primitive, count),
    numbers: numbersOf({ placing: node.getWorldMatrix(), ...numbers }),
    alpha: Math.max(ALPHA_MODES.indexOf(material?.getAlphaMode() ?? ""), 0),
    texture: picture ? `*${textures.indexOf(texture)}` : texture?.getURI(),
    picture,
    wrap,
  };
}

/**
 * Gives the URIs of any buffers that it needs, and is then asked again with those. It stops after
 * the part that takes it past `mostTriangles`.
 * @param {{ bytes: Uint8Array, buffers?: Map<string, Uint8Array>, mostTriangles: number }} request
 * @returns {Promise<{ wanted: string[] } | { parts: Part[] }>}
 */
export async function read({ bytes, buffers, mostTriangles }) {
  const io = new HeldIO(bytes);
  const { json, resources } = await io.readAsJSON("");
  const uris = (json.buffers ?? []).flatMap(({ uri }) =>
    uri && !resources[uri]?.length ? uri : [],
  );
  if (uris.length > 0 && !buffers) return { wanted: [...new Set(uris)] };
  Object.assign(resources, Object.fromEntries(buffers ?? []));

  json.extensionsRequired = json.extensionsRequired?.filter(
    (name) => !NEEDLESS_EXTENSION.test(name),
  );
  for (const name of json.extensionsRequired ?? [])
    if (!EXTENSIONS.some((known) => known.EXTENSION_NAME === name))
      throw new Refusal(`this build of Lander has no reader for "${name}"; export it without that`);
  const decoders = await decodersFor(json.extensionsUsed ?? []).catch(() => {
    throw new Refusal();
  });
  const root = (await io.registerDependencies(decoders).readJSON({ json, resources })).getRoot();

  /** @type {Part[]} */
  const parts = [];
  const textures = root.listTextures();
  let triangles = 0;
  (root.getDefaultScene() ?? root.listScenes()[0])?.traverse((node) => {
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      const part = triangles <= mostTriangles && partOf(node, primitive, textures);
      if (part) parts.push(part);
      if (part) triangles += part.indices.length / 3;
    }
  });
  return { parts };
}
