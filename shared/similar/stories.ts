import { groupIndices, range, rankBy } from '../math/grouping.ts';
import { heaviestCells, type SparseMatrix, sumRows, unitLengthRows } from '../math/sparse-matrix.ts';
import { communities } from './communities.ts';
import { Families } from './families.ts';
import { type Closeness, DenseRow, neighbourGraph } from './neighbour-graph.ts';
import { UNDATED } from './precedence.ts';

/**
 * The least cosines of linked documents, and of the centres of groups that are joined. A loose group may have tight
 * stories in it, so what one level leaves is searched again at the next.
 */
const LEVELS = [
  { documents: 0.1, centres: 0.35 },
  { documents: 0.2, centres: 0.5 },
  { documents: 0.35, centres: 0.7 },
];
const JOINING_ROUNDS = 2;
const CENTRE_TERMS = 100;
/** Of a document's cosine with the rest of its story, marked down by its distance in time from the story's middle. */
const LEAST_FIT = { each: 0.12, median: 0.26 };
const LEAST_DOCUMENTS = 3;
/** Documents this far apart in time count as half as alike. */
const HALVING_MILLISECONDS = 14 * 86_400_000;

/** Groups unit vectors, which come in order of time, into stories. Each has its most typical row first. */
export function findStories(vectors: SparseMatrix, moments: readonly number[]): number[][] {
  const closeness: Closeness = (a, b) =>
    moments[a] === UNDATED || moments[b] === UNDATED
      ? 1
      : 1 / (1 + ((moments[a] - moments[b]) / HALVING_MILLISECONDS) ** 2);
  const graph = neighbourGraph(vectors, LEVELS[0].documents, closeness);
  let open = range(vectors.rowCount);
  return LEVELS.flatMap((least) => {
    let groups = communities(graph, open, least.documents);
    for (let round = 0; round < JOINING_ROUNDS; round++) groups = joinAlike(groups, least.centres, vectors, closeness);
    const stories = cohesiveCores(groups, vectors, closeness);
    const taken = new Set(stories.flat());
    open = open.filter((row) => !taken.has(row));
    return stories;
  });
}

const middleOf = (group: readonly number[]) => group[group.length >> 1];

/** A story of many more documents than each has neighbours falls into parts. Joins each to the one most like it. */
function joinAlike(parts: number[][], least: number, vectors: SparseMatrix, closeness: Closeness): number[][] {
  const groups = parts.toSorted((a, b) => middleOf(a) - middleOf(b));
  const centres = unitLengthRows(heaviestCells(sumRows(vectors, groups), CENTRE_TERMS));
  const { offsets, columns } = neighbourGraph(centres, least, (a, b) =>
    closeness(middleOf(groups[a]), middleOf(groups[b])),
  );
  const families = new Families(groups.length);
  for (const group of groups.keys()) {
    if (offsets[group + 1] > offsets[group]) families.join(group, columns[offsets[group]]);
  }
  const familyOf = groups.map((_, group) => families.of(group));
  return groupIndices(familyOf, groups.length)
    .filter(({ length }) => length > 0)
    .map((family) => family.flatMap((group) => groups[group]).sort((a, b) => a - b));
}

/** Ranks each group's rows by how well they fit the others. Drops the rows and the groups that fit badly. */
function cohesiveCores(groups: readonly number[][], vectors: SparseMatrix, closeness: Closeness): number[][] {
  const sums = sumRows(vectors, groups);
  const total = new DenseRow(vectors.columnCount);
  return groups.flatMap((rows, group) => {
    total.load(sums, group);
    const square = total.dot(sums, group);
    const fitOf = (row: number) => {
      const product = total.dot(vectors, row);
      return (closeness(row, middleOf(rows)) * (product - 1)) / Math.sqrt(square - 2 * product + 1);
    };
    const core = rankBy(
      rows.filter((row) => fitOf(row) >= LEAST_FIT.each),
      fitOf,
    );
    return core.length >= LEAST_DOCUMENTS && fitOf(middleOf(core)) >= LEAST_FIT.median ? [core] : [];
  });
}
