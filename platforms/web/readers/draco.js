// Draco's decoder, for a glTF file whose meshes it has compressed.

// @ts-expect-error: the bundler gives its bytes
import wasmBinary from "draco3dgltf/draco_decoder_gltf.wasm";
// @ts-expect-error: it has no types
import createDecoder from "draco3dgltf/draco_decoder_gltf_nodejs.js";

export const decoder = () => createDecoder({ wasmBinary });
