// The package's own entry also loads the encoder, so the decoder is imported by its file.
declare module "draco3dgltf/draco_decoder_gltf_nodejs.js" {
  export default function create(options: { wasmBinary: ArrayBuffer }): Promise<unknown>;
}
