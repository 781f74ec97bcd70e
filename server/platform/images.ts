import { maxImagePixels } from '#shared/limits';
import { ProblemError } from './problem';

/** Only these reach the decoder, which would also take SVG, TIFF and more. */
const signatures = [/^\xFF\xD8\xFF/, /^\x89PNG/, /^RIFF.{4}WEBP/s];

interface Size {
  pixels: number;
  fit: 'cover' | 'inside';
  /** A picture with transparent parts then becomes a PNG. */
  keepsTransparency?: boolean;
}

export function mediaTypeOf(picture: Buffer): string {
  return picture[0] === 0x89 ? 'image/png' : 'image/jpeg';
}

/** An upright JPEG with no metadata, from an uploaded picture. */
export async function toPicture(upload: Buffer, { pixels, fit, keepsTransparency }: Size): Promise<Buffer> {
  const start = upload.subarray(0, 12).toString('latin1');
  if (!signatures.some((signature) => signature.test(start))) throw new ProblemError('not_an_image');
  // Loaded on first use: most processes never see an upload, and the library is large.
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  try {
    const picture = sharp(upload, { limitInputPixels: maxImagePixels, failOn: 'error' })
      .rotate()
      .resize(pixels, pixels, { fit, withoutEnlargement: fit === 'inside' });
    if (keepsTransparency && (await picture.metadata()).hasAlpha) {
      const png = await picture.clone().png({ palette: true, effort: 1 }).toBuffer();
      if (!(await sharp(png).stats()).isOpaque) return png;
    }
    return await picture.flatten({ background: '#fff' }).jpeg({ quality: 82, progressive: true }).toBuffer();
  } catch (error) {
    throw new ProblemError(
      (error as Error).message.includes('pixel limit') ? 'too_many_pixels' : 'not_an_image',
    );
  }
}
