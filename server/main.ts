import { runCommand } from './cli/commands';
import { explain } from './cli/explain';
import { serve } from './cli/serve';
import { loadConfig } from './platform/config/config';

try {
  const words = process.argv.slice(2);
  if (words.length === 0) await serve(loadConfig());
  else console.log(await runCommand(loadConfig, words));
} catch (error) {
  console.error(explain(error));
  process.exit(1);
}
