import { writeFileSync } from 'node:fs';
import { openApiYaml } from '#server/http/openapi/document';
import { limitsReference } from './limits-reference';
import { environmentExample, settingsReference } from './settings-reference';

writeFileSync('openapi.yaml', openApiYaml());
writeFileSync('docs/settings.md', settingsReference());
writeFileSync('docs/limits.md', limitsReference());
writeFileSync('.env.example', environmentExample());
