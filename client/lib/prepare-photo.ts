import { maxHeicBytes, maxImageBytes, maxImagePixels, maxWholeImagePixels } from '#shared/limits';
import { isHeic } from '#shared/rules/heic';

export type PhotoError = 'not_an_image' | 'too_many_pixels';

const photoTypes = ['image/jpeg', 'image/png', 'image/webp'];
export const choosablePhotos = [...photoTypes, 'image/heic', 'image/heif', '.heic', '.heif'];

/** The server keeps no more than this, and at this size a JPEG is far below the byte limit. */
const longestSide = 1600;

/** Loading an image reads its size without decoding it, which a huge one would not survive on a phone. */
function countPixels(file: Blob): Promise<number> {
  const image = new Image();
  return new Promise<number>((resolve, reject) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = reject;
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** The bitmap comes upright, turned as the file's EXIF data asks. */
async function shrink(file: Blob, backdrop: string): Promise<Blob | null> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  const context = canvas.getContext('2d');
  if (!context) return null;
  // JPEG would turn transparency black.
  context.fillStyle = backdrop;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.9));
}

/** The chosen file in a form that the server takes, or why it cannot be used. */
export async function preparePhoto(file: File, backdrop = '#fff'): Promise<Blob | PhotoError> {
  try {
    const pixels = await countPixels(file);
    if (pixels > maxImagePixels) return 'too_many_pixels';
    if (file.size <= maxImageBytes && pixels <= maxWholeImagePixels && photoTypes.includes(file.type))
      return file;
    return (await shrink(file, backdrop)) ?? 'not_an_image';
  } catch {
    // Only Safari reads HEIC. From other browsers it goes to the server as it is.
    if (!isHeic(new Uint8Array(await new Response(file.slice(0, 12)).arrayBuffer()))) return 'not_an_image';
    return file.size > maxHeicBytes ? 'too_many_pixels' : file.slice(0, file.size, 'image/heic');
  }
}
