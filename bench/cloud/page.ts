import { readFileSync, writeFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { formatColumns, withSeparators } from '../../cli/terminal.ts';

const PAGE = 'docs/scale.md';
const PROJECTED = [
  { documents: 1e7, concurrency: 6 },
  { documents: 1e7, concurrency: 100 },
  { documents: 1e8, concurrency: 100 },
];

/** Rewrites the page's blocks of figures. Call it after the rates are written, as it is the first to load them. */
export async function renewPage(measured, bytesPerDocument) {
  const { estimate } = await import('../../shared/aws/estimate/estimate.ts');
  const { RATES } = await import('../../shared/aws/estimate/rates.ts');
  const rows = [];
  for (const { documents, concurrency } of PROJECTED) {
    const { corpus, seconds, cost, steps } = await estimate(
      { bytes: Math.round(documents * bytesPerDocument) },
      { concurrency },
    );
    const slowest = steps.filter(({ tasks }) => tasks === 1).toSorted((a, b) => b.seconds - a.seconds);
    rows.push([
      withSeparators(documents),
      ...[corpus.bytes / 1e9, concurrency, seconds / 60].map((figure) => figure.toFixed(0)),
      cost.total.toFixed(2),
      ...slowest.slice(0, 2).map(({ name, seconds }) => `${name} ${seconds.toFixed(0)} s`),
    ]);
  }
  const heading = ['Documents', 'GB', 'Concurrency', 'Minutes', '$', 'Slowest single task', 'Next'];
  const { on, machine, node } = RATES.measured;
  const blocks = {
    measured: `${machine}, Node ${node}, ${on}\n${measured}`,
    estimated: formatColumns([heading, ...rows]),
  };
  const block = /(<!-- (\w+) -->\s+```text\n).*?(```)/gs;
  const page = readFileSync(PAGE, 'utf8');
  writeFileSync(
    PAGE,
    page.replace(block, (_, start, name, end) => `${start}${stripVTControlCharacters(blocks[name])}\n${end}`),
  );
}
