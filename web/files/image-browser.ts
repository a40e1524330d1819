// The browser's own decoders, for WebP and for whatever else the core cannot read.

/** WebGL2 guarantees textures of this size. */
const TILE = 2048;

/** A 2D canvas would multiply the colours by alpha. A texture hands back the bytes that it got. */
function readBitmap(bitmap: ImageBitmap): ImageData {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) throw new Error("This image needs WebGL2, which the browser refuses.");
  const image = new ImageData(bitmap.width, bitmap.height);
  const { FRAMEBUFFER, RGBA, TEXTURE_2D, UNSIGNED_BYTE } = gl;
  const texture = gl.createTexture();
  gl.bindTexture(TEXTURE_2D, texture);
  gl.texStorage2D(TEXTURE_2D, 1, gl.RGBA8, TILE, TILE);
  gl.bindFramebuffer(FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(FRAMEBUFFER, gl.COLOR_ATTACHMENT0, TEXTURE_2D, texture, 0);
  gl.pixelStorei(gl.PACK_ROW_LENGTH, image.width);
  for (let y = 0; y < image.height; y += TILE) {
    for (let x = 0; x < image.width; x += TILE) {
      const [width, height] = [Math.min(TILE, image.width - x), Math.min(TILE, image.height - y)];
      gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, x);
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, y);
      gl.texSubImage2D(TEXTURE_2D, 0, 0, 0, width, height, RGBA, UNSIGNED_BYTE, bitmap);
      gl.readPixels(
        0,
        0,
        width,
        height,
        RGBA,
        UNSIGNED_BYTE,
        image.data,
        4 * (y * image.width + x),
      );
    }
  }
  const hasFailed = gl.getError() !== gl.NO_ERROR;
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  if (hasFailed) throw new RangeError("There is not enough memory for the image.");
  return image;
}

/** Resolves to nothing if the browser cannot decode the file. */
export async function decodeInBrowser(file: Blob): Promise<ImageData | undefined> {
  const exact = { premultiplyAlpha: "none", colorSpaceConversion: "none" } as const;
  const bitmap = await createImageBitmap(file, exact).catch(() => undefined);
  try {
    return bitmap && readBitmap(bitmap);
  } finally {
    bitmap?.close();
  }
}
