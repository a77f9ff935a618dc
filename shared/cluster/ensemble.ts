import { withArena } from '../math/arena.ts';
import { unitRows } from '../math/dense-matrix.ts';
import { rankBy } from '../math/grouping.ts';
import type { Random } from '../math/random.ts';
import { firstRows, heaviestCells, type SparseMatrix, sharedColumns, weighRows } from '../math/sparse-matrix.ts';
import { refineByBottleneck } from './bottleneck.ts';
import type { Clustering } from './clustering.ts';
import { correspondenceAnalysis, MOST_EMBEDDED_COLUMNS } from './embedding.ts';
import { kMeans } from './k-means.ts';

export interface Effort {
  /** How many of each row's heaviest cells the bottleneck sees. */
  readonly sketchedCells: number;
  /** If given, only so many of each row's heaviest cells are embedded. */
  readonly embeddedCells?: number;
  /** If given, how many rows k-means++ weighs up for each centre. */
  readonly seedTrials?: number;
  /** Starts are judged on this share of the rows, after so many sweeps. */
  readonly trial: { readonly share: number; readonly sweeps: number };
}

/**
 * For the same time, many rough members make a better consensus than a few careful ones. A quick ensemble finds clusters
 * as good as a steady one, which takes longer and owes less to the seed.
 */
export const EFFORTS = {
  quick: { sketchedCells: 24, embeddedCells: 48, seedTrials: 1, trial: { share: 1 / 4, sweeps: 1 } },
  steady: { sketchedCells: 16, trial: { share: 1, sweeps: 2 } },
} satisfies Record<string, Effort>;

const LEAST_TRIAL_ROWS = 2000;
/** Of the starts at each count, the best fitting. The rest are mostly stuck with two subjects in one cluster. */
const SHARE_KEPT = 1 / 3;
const dimensionsFor = (count: number) => Math.min(105, Math.max(9, Math.ceil(1.35 * count)));

/**
 * Makes a start for each of `counts`: k-means in a spectral embedding, then the bottleneck on a sketch. The rows must
 * be in random order.
 */
export function drawEnsemble(
  weights: SparseMatrix,
  counts: readonly number[],
  effort: Effort,
  random: Random,
): Clustering[] {
  const { sketchedCells, embeddedCells, seedTrials, trial } = effort;
  const most = Math.max(...counts);
  return withArena((arena) => {
    const embedding = arena.hold(
      withArena(() => {
        const thinned = embeddedCells
          ? sharedColumns(heaviestCells(weights, embeddedCells), MOST_EMBEDDED_COLUMNS)
          : weights;
        return correspondenceAnalysis(thinned, dimensionsFor(most), random);
      }),
    );
    const sketch = weighRows(sharedColumns(heaviestCells(arena.hold(weights), sketchedCells)));
    const tried = firstRows(sketch, Math.max(LEAST_TRIAL_ROWS, 20 * most, Math.ceil(trial.share * sketch.rowCount)));

    const membersOf = (count: number) => {
      const points = unitRows({ ...embedding, rowCount: tried.rowCount }, 0, dimensionsFor(count));
      const start = () => kMeans(points, count, { rows: Math.max(100, 5 * count), steps: 2, seedTrials }, random);
      const drawn = counts
        .filter((other) => other === count)
        .map(() => refineByBottleneck(tried, start(), trial.sweeps, true));
      const best = rankBy(drawn, ({ fit }) => fit).slice(0, Math.ceil(drawn.length * SHARE_KEPT));
      return trial.share < 1 ? best.map((member) => refineByBottleneck(sketch, member, 1, true)) : best;
    };
    return [...new Set(counts)].flatMap((count) => withArena(() => membersOf(count)));
  });
}
