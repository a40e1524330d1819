// The package's own entry also loads the encoder, so the decoder is imported by its file.
declare module "draco3dgltf/draco_decoder_gltf_nodejs.js" {
  const create: import("draco3dgltf").DracoDecoderModule;
  export default create;
}
