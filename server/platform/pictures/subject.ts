import sharp from 'sharp';
import type { Focus } from './upload';

/** The height of the widest frame that shows a photo, as a share of its width. */
const flattestFrame = 0.5;

/** Sand and dry leaves pass for skin, so the picture fades to grey toward its edges and the ground. */
const veil = (width: number, height: number): Buffer =>
  Buffer.from(`<svg width="${width}" height="${height}">
    <radialGradient id="fade" cy="0.42" r="0.6">
      <stop offset="0.2" stop-color="gray" stop-opacity="0"/><stop offset="1" stop-color="gray"/>
    </radialGradient>
    <rect width="100%" height="100%" fill="url(#fade)"/>
  </svg>`);

/** A focus that keeps the picture's most striking part in view. sharp looks for skin, colour and detail. */
export async function findSubject(picture: Buffer): Promise<Focus> {
  const { data, info } = await sharp(picture)
    .resize(256, 256, { fit: 'inside' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const veiled = await sharp(data, { raw: info })
    .composite([{ input: veil(width, height) }])
    .removeAlpha()
    .png()
    .toBuffer();
  const { info: found } = await sharp(veiled)
    .resize(width, 1, { position: sharp.strategy.attention })
    .toBuffer({ resolveWithObject: true });
  const { attentionX: x = 0, attentionY: y = 0 } = found;
  // That is sharp's answer when nothing stands out.
  if (x === 0 && y === 0) return { x: 50, y: 50 };
  // A frame puts a high focus near its top edge, which would cut off the hair. So that one is raised further.
  const frame = width * flattestFrame;
  const centred = height > frame ? Math.max(0, (y - frame / 2) / (height - frame)) : 1;
  return { x: Math.round((100 * x) / width), y: Math.round(100 * Math.min(y / height, centred)) };
}
