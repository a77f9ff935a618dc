import type { Command } from 'commander';
import { CONCURRENCY } from '../../shared/aws/deployment.ts';
import { estimate, InputError, type Options } from '../../shared/index.ts';
import { interruption } from '../interruption.ts';
import { addOptionFlags, optionsFromFlags } from '../option-flags.ts';
import { printable } from '../terminal.ts';

/** The options that settle which files are read, and how they are cut. */
const FOR_PLANNING = ['inputFormat', 'encoding', 'shardBytes'];

interface Flags extends Options {
  readonly bytes?: string;
  readonly json?: boolean;
}

export function addEstimateCommand(program: Command): void {
  const command = program
    .command('estimate')
    .description("Estimate a run's time and cost on AWS, from rates measured on a local rig")
    .argument('[inputs...]', 'Files, folders or quoted patterns')
    .option('--bytes <SIZE>', 'A size such as 50GB, in place of inputs')
    .option('--concurrency <N>', `Functions that the run keeps busy (default: ${CONCURRENCY.usual})`);
  addOptionFlags(command, (key) => FOR_PLANNING.includes(key))
    .option('--json', 'Print the estimate as JSON')
    .action(async (inputs: string[], { bytes, json, ...flags }: Flags) => {
      if (inputs.length > 0 === (bytes !== undefined)) {
        throw new InputError('Either name the files or folders, or give a size such as --bytes 50GB.');
      }
      const settings = { ...(await optionsFromFlags(flags)), signal: interruption() };
      const estimated = await estimate(bytes === undefined ? inputs : { bytes }, settings);
      for (const warning of estimated.warnings) console.error(`Warning: ${printable(warning)}`);
      console.log(json ? JSON.stringify(estimated) : (await import('../estimate-view.ts')).formatEstimate(estimated));
    });
}
