import { z } from 'zod';
import { settingsSchema } from '#server/platform/config/settings';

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
  const rows = describedSettings().map(
    ({ name, fallback, description }) =>
      `| \`${name}\` | ${fallback && `\`${fallback}\``} | ${description} |`,
  );
  return `# Settings

Settings are environment variables, checked at start; an empty one counts as unset. Those that a manager can
[change at the desk](site.md#settings-at-the-desk) need no variable, and one that is set wins. With no \`BIGCOMMERCE_…\` setting the
[demo store](demo-store.md) runs. With any, the start stops and names the required ones that are missing.

\`npm run generate\` writes this page and \`.env.example\` from \`server/platform/config/settings.ts\`.

| Name | Default | Meaning |
| --- | --- | --- |
${rows.join('\n')}
`;
}
