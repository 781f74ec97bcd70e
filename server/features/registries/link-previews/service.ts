import type { LinkPreview } from '#shared/contracts/link-previews';
import { maxLinkPreviewBytes } from '#shared/limits';
import type { AppContext } from '#server/app-context';
import { within } from '#server/platform/deadline';
import { toPicture } from '#server/platform/pictures/upload';
import { ProblemError } from '#server/platform/problem';
import type { PageFacts } from './read-page';

/** Leaves room to answer within five seconds. */
const previewMs = 4700;

/** What is known when the time is up is the answer, so a slow picture does not cost the name. */
export async function previewLink(
  ctx: AppContext,
  userId: string,
  url: string | null,
  timeMs = previewMs,
): Promise<LinkPreview> {
  if (!ctx.config.outsideGifts) throw new ProblemError('outside_gifts_off');
  const preview: LinkPreview = { name: null, priceCents: null, picture: null };
  if (!url) return preview;
  const stop = new AbortController();
  const { signal } = stop;

  const fillIn = async (): Promise<void> => {
    const page = await ctx.web.get(url, {
      accept: 'text/html,application/xhtml+xml',
      contentType: /^(text\/html|application\/xhtml\+xml)/i,
      maxBytes: maxLinkPreviewBytes,
      signal,
    });
    if (!page) return;
    const facts = await ctx.workers.uploads.run<PageFacts>('readPage', page, userId, signal);
    preview.name = facts.name;
    preview.priceCents = facts.priceCents;
    if (!facts.pictureUrl) return;
    const picture = await ctx.web.get(facts.pictureUrl, {
      accept: 'image/jpeg,image/png,image/webp',
      contentType: /^(?!text\/)/i,
      maxBytes: maxLinkPreviewBytes - page.bytes.length,
      signal,
    });
    if (!picture) return;
    const jpeg = await toPicture(ctx, userId, picture.bytes, { pixels: 640, fit: 'inside' });
    preview.picture = `data:image/jpeg;base64,${jpeg.toString('base64')}`;
  };

  const filled = fillIn().catch((error: unknown) => {
    if (!(error instanceof ProblemError)) ctx.log.warn({ err: error }, 'A pasted link could not be read');
  });
  await within(timeMs, filled);
  stop.abort();
  return preview;
}
