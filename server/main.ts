import { runCommand } from './cli/commands';
import { serve } from './cli/serve';
import { loadConfig } from './platform/config';
import { OperatorError } from './platform/problem';

try {
  const config = loadConfig();
  const words = process.argv.slice(2);
  await (words.length === 0 ? serve(config) : runCommand(config, words));
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
