import { writeFileSync } from 'node:fs';
import { openApiYaml } from '#server/http/openapi/document';
import { environmentExample, settingsReference } from './settings-reference';

writeFileSync('openapi.yaml', openApiYaml());
writeFileSync('docs/settings.md', settingsReference());
writeFileSync('.env.example', environmentExample());
