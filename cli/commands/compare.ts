import type { Command } from 'commander';
import { ALGORITHM_NAMES } from '../../shared/cluster/algorithms/table.ts';
import { compare, type Options } from '../../shared/index.ts';
import { ALSO_HEEDS } from '../../shared/pipeline/option-scopes.ts';
import { interruption } from '../interruption.ts';
import { formatComparison } from '../metrics-view.ts';
import { addOptionFlags, optionsFromFlags } from '../option-flags.ts';
import { withProgress } from '../progress.ts';
import { printable } from '../terminal.ts';

export function addCompareCommand(program: Command): void {
  const command = program
    .command('compare')
    .description('Cluster a corpus by several algorithms, and print their quality and time')
    .argument('<inputs...>', 'The same as for run')
    .option('--algorithms <NAME,...>', `All if not given: ${ALGORITHM_NAMES.join(', ')}`, (names) =>
      names.split(/[\s,]+/).filter(Boolean),
    )
    .option('--category-field <FIELD>', 'The field that holds the true category');
  addOptionFlags(command, ALSO_HEEDS.compare)
    .option('--json', 'Print every figure as JSON')
    .action(async (inputs: string[], { json, ...flags }: Options & { json?: boolean }) => {
      const options = await optionsFromFlags(flags);
      const comparison = await withProgress((onProgress) =>
        compare(inputs, { ...options, onProgress, signal: interruption() }),
      );
      for (const warning of comparison.warnings) console.error(`Warning: ${printable(warning)}`);
      console.log(json ? JSON.stringify(comparison) : formatComparison(comparison));
    });
}
