import sharp, { type Region } from 'sharp';
import { maxImagePixels, maxWholeImagePixels } from '#shared/limits';
import { isHeic } from '#shared/rules/heic';
import type { Focus, PictureTask } from './upload';
import { ProblemError } from '../problem';

/** The largest region of a shape, placed as CSS's `object-position` places it on the page. */
function regionAround({ x, y }: Focus, whole: Pick<Region, 'width' | 'height'>, ratio: number): Region {
  const width = Math.min(whole.width, Math.ceil(whole.height * ratio));
  const height = Math.min(whole.height, Math.ceil(whole.width / ratio));
  const left = Math.round(((whole.width - width) * x) / 100);
  return { left, top: Math.round(((whole.height - height) * y) / 100), width, height };
}

async function readable(file: Buffer, longestSide: number): Promise<Buffer> {
  if (!isHeic(file)) return file;
  return (await import('./heic')).heicToJpeg(file, longestSide).catch((error: unknown) => {
    throw error instanceof ProblemError ? error : new ProblemError('not_an_image');
  });
}

export async function resizePicture({
  upload: file,
  pixels,
  height: frameHeight = pixels,
  focus,
  fit,
  keepsTransparency,
}: PictureTask): Promise<Buffer> {
  sharp.concurrency(1);
  sharp.cache(false);
  const upload = await readable(file, pixels);
  const {
    width = 0,
    height = 0,
    isProgressive,
    format,
  } = await sharp(upload, { limitInputPixels: false })
    .metadata()
    .catch(() => ({ width: 0, height: 0, isProgressive: false, format: '' }));
  // These cannot be shrunk while they are read, and take up to six bytes a pixel.
  if ((isProgressive || format === 'webp') && width * height > maxWholeImagePixels)
    throw new ProblemError('too_many_pixels');
  try {
    const picture = sharp(upload, { limitInputPixels: maxImagePixels, failOn: 'error' }).rotate();
    if (focus) picture.extract(regionAround(focus, { width, height }, pixels / frameHeight));
    picture.resize(pixels, frameHeight, { fit, withoutEnlargement: fit === 'inside' });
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
