import sharp, { type Region } from 'sharp';
import { maxImagePixels, maxWholeImagePixels } from '#shared/limits';
import type { Focus, PictureTask } from './upload';
import { ProblemError } from '../problem';

/** The largest region of a shape, placed as CSS's `object-position` places it on the page. */
function regionAround({ x, y }: Focus, whole: Pick<Region, 'width' | 'height'>, ratio: number): Region {
  const width = Math.min(whole.width, Math.ceil(whole.height * ratio));
  const height = Math.min(whole.height, Math.ceil(whole.width / ratio));
  const left = Math.round(((whole.width - width) * x) / 100);
  return { left, top: Math.round(((whole.height - height) * y) / 100), width, height };
}

export async function resizePicture({
  upload,
  pixels,
  height: frameHeight = pixels,
  focus,
  fit,
  keepsTransparency,
}: PictureTask): Promise<Buffer> {
  sharp.concurrency(1);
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
  sharp.cache(false);
  try {
    const picture = sharp(upload, { limitInputPixels: maxImagePixels, failOn: 'error' }).rotate();
    if (focus) picture.extract(regionAround(focus, { width, height }, pixels / frameHeight));
    picture.resize(pixels, frameHeight, { fit, background: '#fff', withoutEnlargement: fit === 'inside' });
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
