// Times every command through the CLI and the library, each in a fresh process, and prints a Markdown table.
//
//   npx tsx bench/commands.ts CORPUS... [--field label] [--word WORD] [--only PATTERN] [--stages]
//
// A corpus needs a field of categories. --stages adds each stage's wall time, CPU time and the peak memory so far.
// bench/readers.ts has the readers, bench/cloud/measure.ts the Lambda bundles, and bench/yardstick the baseline.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { METHOD_NAMES } from '../shared/classify/names.ts';
import { ALGORITHMS, DEFAULT_ALGORITHM } from '../shared/cluster/algorithms/table.ts';

/** One call. The library takes the subject and the settings as they are; the CLI takes the settings as flags. */
interface Case {
  readonly name: string;
  readonly command: string;
  readonly subject: string;
  readonly settings: Readonly<Record<string, string | number | boolean>>;
  /** Later cases use what it leaves, so it runs even if it is not asked for. */
  readonly isNeededBy?: RegExp;
}

interface Usage {
  readonly cpu: number;
  readonly megabytes: number;
  readonly stages: readonly string[];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    field: { type: 'string', default: 'label' },
    word: { type: 'string', default: 'world' },
    only: { type: 'string', default: '' },
    stages: { type: 'boolean', default: false },
  },
});
const folder = mkdtempSync(join(tmpdir(), 'rubricate-bench-'));
const [model, out, report] = ['model', 'out', 'usage.json'].map((name) => join(folder, name));

function casesOf(corpus: string): Case[] {
  const call = (name: string, command: string, settings: Case['settings'], more?: Partial<Case>): Case => ({
    ...{ name, command, subject: corpus, settings },
    ...more,
  });
  const { field: categoryField, word } = values;
  const methods = ['auto', ...METHOD_NAMES].flatMap((method) => {
    const trained = join(folder, method);
    return [
      call(
        `train ${method}`,
        'train',
        { categoryField, method, out: trained },
        { isNeededBy: RegExp(`^classify ${method}$`) },
      ),
      call(`classify ${method}`, 'classify', { model: trained, out: join(folder, 'classified') }),
    ];
  });
  const algorithms = Object.keys(ALGORITHMS).filter((algorithm) => algorithm !== DEFAULT_ALGORITHM);
  return [
    call('run', 'run', { out }),
    call('run, counts given', 'run', { themes: 6, topics: 20, out }),
    ...['csv', 'parquet', 'comprehend'].map((outputFormat) =>
      call(`run to ${outputFormat}`, 'run', { outputFormat, out }),
    ),
    call('run, stories', 'run', { stories: true, out }),
    call(
      'run, semantic kernel',
      'run',
      { saveKernel: true, out: model },
      { isNeededBy: /previous|assign|related|evaluate/ },
    ),
    call('run, previous', 'run', { previous: model, out }),
    ...algorithms.map((algorithm) => call(`run ${algorithm}`, 'run', { algorithm, out })),
    call('assign', 'assign', { model, out }),
    call('phrases', 'phrases', { word }),
    call('related', 'related', { model }, { subject: word }),
    call('evaluate', 'evaluate', { truth: corpus, categoryField }, { subject: model }),
    call('compare', 'compare', { categoryField }),
    call('estimate', 'estimate', {}),
    ...methods,
  ];
}

/** Loaded before each process's own code. The peak is Linux's own count, as the usual one is inherited from the parent. */
const METER = `
  import { readFileSync, writeFileSync } from 'node:fs';
  const cpu = () => Object.values(process.cpuUsage()).reduce((a, b) => a + b) / 1e6;
  const megabytes = () => /VmHWM:\\s+(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1] >> 10;
  const stages = [];
  let start;
  globalThis.onProgress = ({ stage, tasksDone, taskCount }) => {
    if (tasksDone === 0) start = [performance.now() / 1000, cpu()];
    if (tasksDone < taskCount) return;
    const spent = [performance.now() / 1000, cpu()].map((now, index) => (now - start[index]).toFixed(2));
    stages.push([stage, ...spent, megabytes()].join(' | '));
  };
  process.on('exit', () => writeFileSync(${JSON.stringify(report)}, JSON.stringify({ cpu: cpu(), megabytes: megabytes(), stages })));`;

function cliArguments({ command, subject, settings }: Case): string[] {
  const flags = Object.entries(settings).flatMap(([key, value]) => {
    const flag = `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return value === true ? [flag] : [flag, String(value)];
  });
  return ['dist/cli.js', command, subject, ...flags];
}

function libraryArguments({ command, subject, settings }: Case): string[] {
  const progress = /related|evaluate|estimate/.test(command) ? '' : ', onProgress';
  const call = `${command === 'phrases' ? 'findPhrases' : command}(${JSON.stringify(subject)}, { ...${JSON.stringify(settings)}${progress} })`;
  return ['--input-type=module', '--eval', `await (await import('./dist/index.js')).${call}`];
}

function measure(nodeArguments: string[]): Usage & { cells: string } {
  const start = performance.now();
  execFileSync('node', ['--import', `data:text/javascript,${encodeURIComponent(METER)}`, ...nodeArguments], {
    stdio: 'pipe',
  });
  const seconds = (performance.now() - start) / 1000;
  const usage: Usage = JSON.parse(readFileSync(report, 'utf8'));
  return { ...usage, cells: `${seconds.toFixed(2)} | ${usage.cpu.toFixed(2)} | ${usage.megabytes}` };
}

try {
  console.log('| Corpus | Command | CLI, s | CPU, s | MB | Library, s | CPU, s | MB |');
  console.log(`|${' --- |'.repeat(8)}`);
  for (const corpus of positionals) {
    const all = casesOf(corpus);
    const wanted = all.filter(({ name }) => RegExp(values.only).test(name));
    for (const each of all) {
      if (!wanted.includes(each)) {
        if (wanted.some(({ name }) => each.isNeededBy?.test(name))) measure(cliArguments(each));
        continue;
      }
      const [cli, library] = [measure(cliArguments(each)), measure(libraryArguments(each))];
      console.log(`| ${basename(corpus)} | ${each.name} | ${cli.cells} | ${library.cells} |`);
      for (const stage of values.stages ? library.stages : [])
        console.log(`| | ↳ ${stage.replace(' | ', ' | | | | ')} |`);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
