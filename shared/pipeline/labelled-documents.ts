import { categoryKey, parseCategories } from '../classify/category-values.ts';
import { rehash } from '../math/hash.ts';
import type { Options } from './options.ts';
import { readAhead } from './read-ahead.ts';
import type { WorkFiles } from './work-files.ts';

export interface LabelledDocument {
  /** A seeded hash of its text. */
  readonly lot: number;
  readonly shard: number;
  readonly document: number;
  readonly length: number;
  /** How many of its copies have each value of the category field, as JSON lists of names. */
  readonly votes: [value: string, count: number][];
}

const ROW_PER_CATEGORY = { least: 5, share: 0.05 };

/** The distinct documents that have words and a category: up to `most`, by rising lot. The category is the kept field. */
export async function drawLabelled({ seed, categorySeparator }: Options, most: number, files: WorkFiles) {
  const { shards } = await files.manifest.read();
  let drawn = new Map<number, LabelledDocument>();
  let highestLot = Number.POSITIVE_INFINITY;
  const winners = () => [...drawn.values()].sort((a, b) => a.lot - b.lot).slice(0, most);
  const left = { unlabelled: 0, wordless: 0 };
  const loads = readAhead(shards, (shard) => Promise.all([files.index(shard).read(), files.records(shard).read()]));
  for await (const [shard, [{ hashes, lengths }, { kept }]] of loads) {
    const parse = remembering((value) => JSON.stringify(parseCategories(value, categorySeparator).sort()));
    for (let document = 0; document < hashes.length; document++) {
      const value = parse(kept[document]?.[0] ?? '');
      const flaw = value === '[]' ? 'unlabelled' : hashes[document] === 0 && 'wordless';
      if (flaw) left[flaw]++;
      const lot = rehash(hashes[document], seed);
      if (flaw || lot > highestLot) continue;
      const entry = drawn.get(lot) ?? { lot, shard, document, length: lengths[document], votes: [] };
      const vote = entry.votes.find(([other]) => other === value);
      if (vote) vote[1]++;
      else entry.votes.push([value, 1]);
      drawn.set(lot, entry);
    }
    if (drawn.size < 2 * most) continue;
    const leading = winners();
    drawn = new Map(leading.map((winner) => [winner.lot, winner]));
    highestLot = leading[most - 1].lot;
  }
  return { documents: winners(), isWhole: drawn.size <= most && highestLot === Number.POSITIVE_INFINITY, ...left };
}

/** The categories that most of a document's copies have. Its lot settles a tie, so that no category always loses. */
export function commonestCategories({ votes, lot }: LabelledDocument): string[] {
  if (votes.length === 1) return JSON.parse(votes[0][0]);
  const most = Math.max(...votes.map(([, count]) => count));
  const tied = votes.filter(([, count]) => count === most).sort();
  return JSON.parse(tied[lot % tied.length][0]);
}

export function allCategories({ votes }: LabelledDocument): string[] {
  return votes.flatMap(([value]) => JSON.parse(value));
}

/** Whether the file has a row for each tag of a text: copies are common then, and hardly ever have the same value. */
export function hasRowPerCategory(documents: readonly LabelledDocument[]): boolean {
  const disputed = documents.filter(isDisputed).length;
  const repeated = documents.filter(({ votes }) => votes.some(([, count]) => count > 1)).length;
  return disputed >= Math.max(ROW_PER_CATEGORY.least, ROW_PER_CATEGORY.share * documents.length, 3 * repeated);
}

export function isDisputed({ votes }: LabelledDocument): boolean {
  return votes.length > 1 && new Set(votes.map(([value]) => categoryKey(value))).size > 1;
}

function remembering(compute: (value: string) => string): (value: string) => string {
  const known = new Map<string, string>();
  return (value) => {
    const result = known.get(value) ?? compute(value);
    known.set(value, result);
    return result;
  };
}
