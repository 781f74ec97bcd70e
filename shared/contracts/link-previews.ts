import { z } from 'zod';
import { webLink } from './fields';
import { operation } from './operation';

const linkPreview = z
  .object({
    name: z.string().nullable(),
    priceCents: z.int().nullable().describe('Only a price that the page gives in euros.'),
    picture: z
      .string()
      .nullable()
      .describe("A data URL of Doro's own JPEG, to upload as the gift's picture."),
  })
  .meta({ id: 'LinkPreview' });
export type LinkPreview = z.output<typeof linkPreview>;

export const linkPreviewOperations = {
  previewLink: operation('POST /registries/{id}/link-previews', {
    summary: "Suggest a gift's name, price and picture from another shop's page",
    description:
      'It saves nothing, and answers within 5 seconds. Whatever could not be read is null, for any reason.',
    access: 'owner',
    body: z.object({ url: webLink }),
    response: linkPreview,
    errors: ['outside_gifts_off'],
    throttle: 'linkPreview',
    // No secret, but too large to keep.
    answersWithSecret: true,
    example: {
      request: { url: 'https://shop.example/hammock' },
      response: { name: 'Cotton hammock', priceCents: 8990, picture: null },
    },
  }),
};
