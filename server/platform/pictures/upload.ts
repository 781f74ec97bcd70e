import { maxImageBytes } from '#shared/limits';
import { isHeic } from '#shared/rules/heic';
import type { Platform } from '../platform';
import { ProblemError } from '../problem';

/** Only these and HEIC reach the decoder, which would also take SVG, TIFF and more. */
const signatures = [/^\xFF\xD8\xFF/, /^\x89PNG/, /^RIFF.{4}WEBP/s];

/** In per cent from the left and from the top. */
export interface Focus {
  x: number;
  y: number;
}

interface Size {
  pixels: number;
  /** Where it differs from the width. */
  height?: number;
  /** The point that `cover` keeps, in a picture that is upright already. */
  focus?: Focus;
  fit: 'cover' | 'inside';
  /** A picture with transparent parts then becomes a PNG. */
  keepsTransparency?: boolean;
}

export function mediaTypeOf(picture: Buffer): string {
  return picture[0] === 0x89 ? 'image/png' : 'image/jpeg';
}

/** An upright JPEG with no metadata, from an uploaded picture. */
export async function toPicture(
  { workers }: Platform,
  uploaderId: string,
  upload: Buffer,
  size: Size,
): Promise<Buffer> {
  if (!isHeic(upload) && upload.length > maxImageBytes) throw new ProblemError('too_large');
  const start = upload.subarray(0, 12).toString('latin1');
  if (!isHeic(upload) && !signatures.some((signature) => signature.test(start)))
    throw new ProblemError('not_an_image');
  const task: PictureTask = { upload, ...size };
  return Buffer.from(await workers.uploads.run<Uint8Array>('resizePicture', task, uploaderId));
}

export function subjectOf({ workers }: Platform, uploaderId: string, picture: Buffer): Promise<Focus> {
  return workers.uploads.run('findSubject', picture, uploaderId);
}

export type PictureTask = Size & { upload: Buffer };
