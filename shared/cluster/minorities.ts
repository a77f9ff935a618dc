// Asked for fewer clusters than a corpus has subjects, the bottleneck halves a dominant class and hides a small one in
// a half, since that keeps more information. A reader would rather part what is least alike.

import { withArena } from '../math/arena.ts';
import { groupIndices, range, rankBy, sum } from '../math/grouping.ts';
import { transpose } from '../math/sparse-layout.ts';
import { type SparseMatrix, sumRows, unitLengthRows } from '../math/sparse-matrix.ts';
import { scanProduct } from '../math/sparse-products.ts';
import { refineByBottleneck } from './bottleneck.ts';
import { type Clustering, clusteringOf, sizesOf } from './clustering.ts';
import { standardize } from './embedding.ts';

const SWEEPS = 2;
/** Of the mean size. Under `least` a cluster is a few odd rows; from `most` on it may as well be part of a class. */
const MINORITY = { least: 0.1, most: 0.3 };
/** How alike the two closest clusters may be, as a share of what they are in the even clustering. */
const MOST_LIKENESS = { withMinority: 0.92, without: 0.7 };

/** The natural clusters merged to the count of `even`, most alike first, if those stand further apart than its own. */
export function unevenAlternative(
  weights: SparseMatrix,
  even: Clustering,
  natural: Clustering,
): Clustering | undefined {
  if (even.count < 2 || natural.count <= even.count) return undefined;
  return withArena((arena) => {
    const matrix = arena.hold(weights);
    const rows = unitLengthRows(standardize(matrix));
    const { assignment } = refineByBottleneck(matrix, mergeAlike(rows, natural, even.count), SWEEPS);
    const uneven = clusteringOf(assignment, even.count);
    const smallest = (Math.min(...sizesOf(uneven)) * uneven.count) / weights.rowCount;
    if (smallest < MINORITY.least) return undefined;
    const [own, other] = [uneven, even].map((clustering) => linkageOf(rows, clustering)(alone(even.count)).likeness);
    return own < other * (smallest < MINORITY.most ? MOST_LIKENESS.withMinority : MOST_LIKENESS.without)
      ? uneven
      : undefined;
  });
}

const alone = (count: number) => range(count).map((cluster) => [cluster]);

function mergeAlike(rows: SparseMatrix, clustering: Clustering, count: number): Clustering {
  const closestOf = linkageOf(rows, clustering);
  let groups = alone(clustering.count);
  while (groups.length > count) {
    const { a, b } = closestOf(groups);
    groups = [...groups.filter((group) => group !== a && group !== b), [...a, ...b]];
  }
  const owners = range(clustering.count).map((cluster) => groups.findIndex((group) => group.includes(cluster)));
  return { count, assignment: clustering.assignment.map((cluster) => owners[cluster]) };
}

/** Returns a function that finds, among groups of clusters, the two whose rows have the greatest mean cosine. */
function linkageOf(rows: SparseMatrix, clustering: Clustering) {
  const sizes = sizesOf(clustering);
  const sums = sumRows(rows, groupIndices(clustering.assignment, clustering.count));
  const products: number[][] = [];
  scanProduct(sums, transpose(sums), (_, values) => products.push([...values]));
  const sizeOf = (group: readonly number[]) => sum(group.map((cluster) => sizes[cluster]));
  const likenessOf = (a: readonly number[], b: readonly number[]) =>
    sum(a.flatMap((one) => b.map((other) => products[one][other]))) / (sizeOf(a) * sizeOf(b));
  return (groups: readonly (readonly number[])[]) => {
    const pairs = groups.flatMap((a, at) => groups.slice(at + 1).map((b) => ({ a, b, likeness: likenessOf(a, b) })));
    return rankBy(pairs, ({ likeness }) => likeness)[0];
  };
}
