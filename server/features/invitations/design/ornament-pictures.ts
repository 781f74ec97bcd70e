import { ornamentOf, ornamentSize } from '#shared/invitation-ornaments';
import type { TemplateName } from '#shared/invitation-templates';
import { ProblemError } from '#server/platform/problem';

/** Mail programs show no SVG, so each drawing is made into a PNG, once, at twice its size. */
export function createOrnamentPictures(): (template: TemplateName) => Promise<Buffer> {
  const pictures = new Map<TemplateName, Buffer>();
  return async (template) => {
    const svg = ornamentOf(template);
    if (!svg) throw new ProblemError('not_found');
    const { default: sharp } = await import('sharp');
    const picture =
      pictures.get(template) ??
      (await sharp(Buffer.from(svg))
        .resize(ornamentSize.width * 2)
        .png()
        .toBuffer());
    pictures.set(template, picture);
    return picture;
  };
}
