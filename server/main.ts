import { runCommand } from './cli/commands';
import { explain } from './cli/explain';
import { serve } from './cli/serve';
import { setStaleLogAside } from './platform/backups/restored';
import { type Config, loadConfig } from './platform/config/config';
import { sqliteFileIn } from './platform/db/open';

function prepare(): Config {
  const config = loadConfig();
  setStaleLogAside(sqliteFileIn(config.dataDir));
  return config;
}

try {
  const words = process.argv.slice(2);
  if (words.length === 0) await serve(prepare());
  else console.log(await runCommand(prepare, words));
} catch (error) {
  console.error(explain(error));
  process.exit(1);
}
