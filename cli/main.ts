import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { InputError } from '../shared/index.ts';
import { addAssignCommand } from './commands/assign.ts';
import { addClassifyCommand } from './commands/classify.ts';
import { addCloudCommands } from './commands/cloud.ts';
import { addCompareCommand } from './commands/compare.ts';
import { addEstimateCommand } from './commands/estimate.ts';
import { addEvaluateCommand } from './commands/evaluate.ts';
import { addPhrasesCommand } from './commands/phrases.ts';
import { addRelatedCommand } from './commands/related.ts';
import { addRunCommand } from './commands/run.ts';
import { addTrainCommand } from './commands/train.ts';
import { Interrupted } from './interruption.ts';
import { printable } from './terminal.ts';

const program = new Command('rubricate')
  .description('Splits texts into themes and topics, and labels them.')
  .version(manifest.version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();
addRunCommand(program);
addAssignCommand(program);
addPhrasesCommand(program);
addEvaluateCommand(program);
addCompareCommand(program);
addTrainCommand(program);
addClassifyCommand(program);
addRelatedCommand(program);
addEstimateCommand(program);
addCloudCommands(program);

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error) => {
  process.exitCode = report(error);
});

/** Says what went wrong, and returns the exit code. */
function report(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const isExpected = error instanceof InputError || error instanceof Interrupted;
  console.error(isExpected ? `rubricate: ${printable(error.message)}` : error);
  return error instanceof InputError ? 2 : 1;
}
