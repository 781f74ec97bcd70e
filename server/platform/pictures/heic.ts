import libheif, { type HeifImage } from 'libheif-js/wasm-bundle.js';
import sharp, { type Sharp } from 'sharp';
import { maxHeicPixels } from '#shared/limits';
import { ProblemError } from '../problem';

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

/** The pixels stay in the decoder's own memory. A copy with an alpha channel would take 6 MiB more for each megapixel. */
async function withPixels(image: HeifImage, use: (pixels: Sharp) => Promise<Buffer>): Promise<Buffer> {
  const decoded = await libheif.heif_js_decode_image2(
    image.handle,
    libheif.heif_colorspace.heif_colorspace_RGB,
    libheif.heif_chroma.heif_chroma_interleaved_RGB,
  );
  const [plane] = decoded.channels ?? [];
  if (!plane) throw new ProblemError('not_an_image');
  const { data, width, height, stride } = plane;
  // Rows come padded, and sharp takes them packed.
  for (let row = 1; row < height; row++)
    data.copyWithin(row * width * 3, row * stride, row * stride + width * 3);
  return use(sharp(data, { raw: { width, height, channels: 3 } })).finally(() =>
    libheif.heif_image_release(decoded.image),
  );
}

/** The prebuilt sharp reads a HEIC's header but not its pixels. The decoder turns them upright. */
export async function heicToJpeg(heic: Buffer, longestSide: number): Promise<Buffer> {
  const { icc, pagePrimary = 0 } = await sharp(heic, { limitInputPixels: false }).metadata();
  const file = new libheif.HeifDecoder();
  const images = file.decode(heic);
  try {
    const image = images[pagePrimary];
    if (!image) throw new ProblemError('not_an_image');
    if (image.get_width() * image.get_height() > maxHeicPixels) throw new ProblemError('too_many_pixels');
    const jpeg = await withPixels(image, (pixels) =>
      pixels
        .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
        .jpeg({ quality: 98, chromaSubsampling: '4:4:4' })
        .toBuffer(),
    );
    return withProfile(jpeg, icc ?? (await namedProfileOf(heic)));
  } finally {
    for (const image of images) image.free();
    libheif.heif_context_free(file.decoder);
  }
}
