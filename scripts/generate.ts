import { writeFileSync } from 'node:fs';
import { openApiYaml } from '#server/http/openapi';
import { settingsReference } from './settings-reference';

writeFileSync('openapi.yaml', openApiYaml());
writeFileSync('docs/settings.md', settingsReference());
