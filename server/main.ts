import { runCommand } from './cli/commands';
import { serve } from './cli/serve';
import { loadConfig } from './platform/config';
import { OperatorError } from './platform/problem';

try {
  const words = process.argv.slice(2);
  if (words.length === 0) await serve(loadConfig());
  else console.log(await runCommand(loadConfig, words));
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
