import type { Command } from 'commander';
import { type Collexeme, findPhrases, type Options, type PhraseAnalysis } from '../../shared/index.ts';
import { ALSO_HEEDS } from '../../shared/pipeline/option-scopes.ts';
import { interruption } from '../interruption.ts';
import { addOptionFlags, optionsFromFlags } from '../option-flags.ts';
import { withProgress } from '../progress.ts';
import { counted, printable, styled } from '../terminal.ts';

interface Flags extends Options {
  readonly json?: boolean;
  readonly word?: string;
  readonly feature?: string;
  readonly pattern?: string;
  readonly against?: string;
  readonly groups?: string;
}

export function addPhrasesCommand(program: Command): void {
  const command = program
    .command('phrases')
    .description('Find the words that a word, a pattern, a grammatical feature or a group of documents attracts')
    .argument('<inputs...>', 'The same as for run')
    .option('--word <WORD>', 'The words near this one')
    .option('--pattern <PATTERN>', 'The words that fill the slot of "war in *", or the pairs that fill "* of *"')
    .option('--feature <NAME>', 'The words that take a grammatical feature, such as past')
    .option('--against <PATTERN>', 'The words that tell --pattern from this pattern')
    .option('--by <FIELD>', 'The words that tell groups of documents apart, by this field')
    .option('--groups <A,B>', "Two of that field's values, or one to set against the rest")
    .option('--all-words', 'Count stop words too')
    .option('--top <N>', 'The length of each list (default: 20)')
    .option('--min-count <N>', 'How often a word or pair must occur to be listed (default: 2)');
  addOptionFlags(command, ALSO_HEEDS.phrases)
    .option('--json', 'Print the result as JSON')
    .action(async (inputs: string[], { json, ...flags }: Flags) => {
      const options = await optionsFromFlags(flags);
      const found = await withProgress((onProgress) =>
        findPhrases(inputs, { ...options, onProgress, signal: interruption() }),
      );
      for (const warning of found.warnings) console.error(`Warning: ${printable(warning)}`);
      console.log(json ? JSON.stringify(found) : formatAnalysis(found, flags));
    });
}

function formatAnalysis(found: PhraseAnalysis, flags: Flags): string {
  const { pattern, against, groups } = flags;
  if (found.occurrences === 0) return 'Nothing in the corpus matches.';
  const [first, second = 'the rest'] = groups?.split(',') ?? [pattern, against];
  const headings = found.analysis === 'distinctive' ? [`Typical of ${first}`, `Typical of ${second}`] : ['Attracted'];
  const tables = headings.map((heading, side) =>
    formatTable(heading, side === 0 ? found.attracted : found.repelled, found.association),
  );
  return [`${whatWasCounted(found, flags)}, read as ${found.language}`, ...tables].join('\n\n');
}

/** The count is of the words or pairs on the inside, and not of what was asked about. */
function whatWasCounted({ analysis, occurrences }: PhraseAnalysis, { word, pattern, feature, groups }: Flags): string {
  const parts = [
    counted(occurrences, analysis === 'covarying' ? 'pair' : 'word'),
    word && `near "${word}"`,
    pattern && `in "${pattern}"`,
    feature && `with the feature ${feature}`,
    groups && `in ${groups.split(',')[0]}`,
  ];
  return printable(parts.filter(Boolean).join(' '));
}

function formatTable(heading: string, rows: readonly Collexeme[], measure: string): string {
  const line = (numbers: (string | number)[], text: string) =>
    `${numbers.map((cell, column) => String(cell).padStart(column === 0 ? 14 : 10)).join('')}  ${printable(text)}`;
  return [
    styled('bold', line([measure, 'inside', 'expected', 'outside'], heading)),
    ...rows.map((row) =>
      line([row.association.toFixed(2), row.inside, row.expected.toFixed(1), row.outside], row.text),
    ),
  ].join('\n');
}
