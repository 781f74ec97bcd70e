import decode from 'heic-decode';
import sharp from 'sharp';
import { maxHeicPixels } from '#shared/limits';
import { ProblemError } from '../problem';

/** The published types lack the sizes and `dispose`. */
type Images = { width: number; height: number; decode: () => ReturnType<typeof decode> }[] & {
  dispose: () => void;
};

/** A file can name Display P3 by its number, 12, instead of carrying the profile. */
async function namedProfileOf(heic: Buffer): Promise<Buffer | undefined> {
  if (!heic.includes('colrnclx\x00\x0c', 0, 'latin1')) return undefined;
  const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: '#000' } });
  return (await sharp(await dot.withIccProfile('p3').png().toBuffer()).metadata()).icc;
}

/** sharp cannot be told which profile bare pixels are in, but it reads one from a JPEG's APP2 segment. */
function withProfile(jpeg: Buffer, profile: Buffer | undefined): Buffer {
  const head = Buffer.from('\xFF\xE2..ICC_PROFILE\x00\x01\x01', 'latin1');
  if (!profile || head.length + profile.length > 0xffff) return jpeg;
  head.writeUInt16BE(head.length - 2 + profile.length, 2);
  return Buffer.concat([jpeg.subarray(0, 2), head, profile, jpeg.subarray(2)]);
}

/** The prebuilt sharp reads a HEIC's header but not its pixels. The decoder turns them upright. */
export async function heicToJpeg(heic: Buffer, longestSide: number): Promise<Buffer> {
  const { icc, pagePrimary = 0 } = await sharp(heic, { limitInputPixels: false }).metadata();
  const images = (await decode.all({ buffer: heic })) as Images;
  try {
    const image = images[pagePrimary];
    if (!image) throw new ProblemError('not_an_image');
    if (image.width * image.height > maxHeicPixels) throw new ProblemError('too_many_pixels');
    const { data, width, height } = await image.decode();
    const jpeg = await sharp(data, { raw: { width, height, channels: 4 } })
      .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#fff' })
      .jpeg({ quality: 98, chromaSubsampling: '4:4:4' })
      .toBuffer();
    return withProfile(jpeg, icc ?? (await namedProfileOf(heic)));
  } finally {
    images.dispose();
  }
}
