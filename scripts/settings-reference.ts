import { z } from 'zod';
import { settingsSchema } from '#server/platform/config/settings';
import { bullets } from './markdown';

function describedSettings(): { name: string; fallback: string; description: string }[] {
  const { properties = {} } = z.toJSONSchema(settingsSchema, { io: 'input' });
  return Object.entries(settingsSchema.shape).map(([name, { description = '' }]) => ({
    name,
    description,
    fallback: (properties[name] as { default?: string }).default ?? '',
  }));
}

/** All commented out, because naming any store setting turns the demo store off. */
export function environmentExample(): string {
  const entries = describedSettings().map(
    ({ name, fallback, description }) => `# ${description}\n#${name}=${fallback}\n`,
  );
  return [
    '# Copy to .env, uncomment what you set, and pass it with `--env-file .env` to docker or node. Use no quotes.\n',
    ...entries,
  ].join('\n');
}

export function settingsReference(): string {
  const lines = describedSettings().map(
    ({ name, fallback, description }) => `\`${name}${fallback && `=${fallback}`}\`: ${description}`,
  );
  return `# Settings

Settings are environment variables, shown here with their defaults. An empty one counts as unset. One that is set wins
over what a manager [saves at the desk](shop.md#settings-at-the-desk). With no \`BIGCOMMERCE_…\` setting, the
[demo store](demo-store.md) runs. \`npm run generate\` writes this page from the code.

${bullets(lines)}
`;
}
