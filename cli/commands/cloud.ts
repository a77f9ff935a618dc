import type { Command } from 'commander';
import { DEFAULT_STACK } from '../../shared/aws/connection.ts';
import { connect, InputError, type Options } from '../../shared/index.ts';
import { ALSO_HEEDS } from '../../shared/pipeline/option-scopes.ts';
import { addOptionFlags, optionsFromFlags } from '../option-flags.ts';
import { printResult } from '../result-view.ts';
import { check, purge, rollback } from './cloud-care.ts';
import { type CloudFlags, followRun, formatStatus } from './cloud-view.ts';

export function addCloudCommands(program: Command): void {
  const cloud = program.command('cloud').description('Use a pipeline that is deployed on AWS');
  cloud.hook('preAction', () => {
    // The SDK is pinned to a release for Node 20, so its notice about later ones asks nothing of the user.
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  });
  const ofPipeline = (name: string, description: string) =>
    cloud
      .command(name)
      .description(description)
      .option('--stack <NAME>', 'The CloudFormation stack', DEFAULT_STACK)
      .option('--pipeline <ID>', 'Which pipeline, if the stack has several')
      .option('--json', 'Print the outcome as JSON');
  const subcommand = (name: string, description: string) =>
    ofPipeline(name, description).requiredOption('--corpus <NAME>', 'The corpus: its folder under input/');

  addOptionFlags(
    subcommand('submit', 'Add files to a corpus, start a run and follow it')
      .argument('[inputs...]', 'Files, folders or quoted patterns; none runs what is already there')
      .option('--force', 'Replace the current result, however much smaller the new one is')
      .option('--no-wait', 'Return as soon as the run is asked for'),
    ALSO_HEEDS.submit,
  ).action(submit);

  subcommand('status', "Show a corpus's recent runs, and why any failed").action(async (flags: CloudFlags) => {
    const status = await (await connect(flags)).status(flags.corpus);
    console.log(flags.json ? JSON.stringify(status) : formatStatus(status));
  });

  subcommand('fetch', 'Download a result, as the folder that a local run writes')
    .requiredOption('--out <DIR>', 'The folder for the result')
    .option('--run <ID>', 'An earlier run, and not the current one')
    .action(async (flags: CloudFlags & { out: string; run?: string }) => {
      printResult(await (await connect(flags)).fetch(flags.corpus, flags), flags);
    });

  ofPipeline('check', 'Run a small sample through the pipeline, and read from each source').action(check);
  subcommand('rollback', 'Make the result before the current one current').action(rollback);
  subcommand('purge', 'Remove all that is stored about a corpus, its uploads too')
    .option('--yes', 'Do not ask for confirmation')
    .action(purge);
}

async function submit(
  inputs: string[],
  { corpus, stack, pipeline, json, wait, force, ...flags }: CloudFlags & Options & { wait: boolean; force?: boolean },
): Promise<void> {
  const { asOf } = flags;
  if (asOf !== undefined && inputs.length + Object.keys(flags).length > 1) {
    throw new InputError("--as-of backfills from the corpus's own files and options. Submit any others first.");
  }
  const options = await optionsFromFlags(flags);
  const client = await connect({ stack, pipeline });
  if (inputs.length > 0) console.error('Uploading');
  const pointer = await (asOf === undefined
    ? client.submit(corpus, inputs, options, { force })
    : client.backfill(corpus, asOf));
  if (wait) await followRun(client, pointer, json);
  else console.log(json ? JSON.stringify(pointer) : pointer.id);
}
