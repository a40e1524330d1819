/** In pixels, along the longer side. */
const LARGEST = 240;

/** A small JPEG as a data: URL. Halving averages every pixel, where one large step loses thin lines. */
export function thumbnailOf(picture: HTMLCanvasElement): string {
  if (Math.max(picture.width, picture.height) <= LARGEST)
    return picture.toDataURL("image/jpeg", 0.8);
  const half = document.createElement("canvas");
  half.width = Math.ceil(picture.width / 2);
  half.height = Math.ceil(picture.height / 2);
  half.getContext("2d")?.drawImage(picture, 0, 0, half.width, half.height);
  return thumbnailOf(half);
}
