import { z } from 'zod';
import { settingsSchema } from '#server/platform/settings';

export function settingsReference(): string {
  const { properties = {} } = z.toJSONSchema(settingsSchema, { io: 'input' });
  const rows = Object.entries(settingsSchema.shape).map(([name, { description }]) => {
    const fallback = (properties[name] as { default?: string }).default;
    return `| \`${name}\` | ${fallback ? `\`${fallback}\`` : ''} | ${description} |`;
  });
  return `# Settings

Settings are environment variables, checked at start; an empty one counts as unset. With no \`BIGCOMMERCE_…\` setting the
[demo store](demo-store.md) runs. With any, the start stops and names the required ones that are missing.

\`npm run generate\` writes this page from \`server/platform/settings.ts\`.

| Name | Default | Meaning |
| --- | --- | --- |
${rows.join('\n')}
`;
}
