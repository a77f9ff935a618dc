import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mergeGains, refineByBottleneck, standingOf } from '../../shared/cluster/bottleneck.ts';
import { sum } from '../../shared/math/grouping.ts';
import { countTables, largestDifference, rowsOf, sparseOf } from '../support/matrices.ts';

const LOG_ERROR = 0.008;

const cases = fc
  .tuple(countTables({ leastRows: 12, mostRows: 30 }), fc.integer({ min: 2, max: 6 }), fc.boolean())
  .map(([table, count, nested]) => ({
    rows: table.map((row) => [...row, 1].map((value) => value / (sum(row) + 1))),
    count,
    assignment: Uint32Array.from(table, (_, row) => row % count),
    parents: nested ? Array.from({ length: count }, (_, cluster) => cluster >> 1) : undefined,
  }));

const columnSums = (rows, isIn) =>
  rows[0].map((_, column) => sum(rows.map((row, index) => (isIn(index) ? row[column] : 0))));

function plainGain(row, sums, meanSize) {
  const smoothing = ((sum(sums) + 0.5) / meanSize) ** 0.75 / 2;
  const cells = row.flatMap((x, column) => (x > 0 ? [x * Math.log2(sums[column] + smoothing * x)] : []));
  return sum(cells) - (1 - 0.5 / Math.sqrt(cells.length)) * Math.log2(sum(sums) + 0.5);
}

/** A row's gain from each cluster, counting only the rows that `counts` lets in. */
function plainGains(row, { rows, count, assignment, parents }, counts = (_index) => true, placed = rows.length) {
  const gainFrom = (isIn, peers) =>
    plainGain(
      row,
      columnSums(rows, (index) => counts(index) && isIn(assignment[index])),
      placed / peers,
    );
  return Array.from({ length: count }, (_, cluster) => {
    const fromParent = parents ? gainFrom((other) => parents[other] === parents[cluster], new Set(parents).size) : 0;
    return gainFrom((other) => other === cluster, count) + 3 * fromParent;
  });
}

const toleranceOf = ({ parents }) => 2 * LOG_ERROR * (parents ? 4 : 1);

it('computes the gains of the documented formula', () => {
  fc.assert(
    fc.property(cases, (given) => {
      const { rows, count, assignment, parents } = given;
      const sums = Array.from({ length: count }, (_, cluster) =>
        columnSums(rows, (index) => assignment[index] === cluster),
      );
      const gains = rowsOf(mergeGains(sparseOf(rows), sparseOf(sums), parents));
      expect(
        largestDifference(
          gains,
          rows.map((row) => plainGains(row, given)),
        ),
      ).toBeLessThan(toleranceOf(given));
    }),
    { numRuns: 40 },
  );
});

it('moves each row of a sweep to where a plain search would, and empties no cluster', () => {
  fc.assert(
    fc.property(cases, (given) => {
      const swept = refineByBottleneck(sparseOf(given.rows), given, 1).assignment;
      const state = { ...given, assignment: given.assignment.slice() };
      for (const [index, row] of given.rows.entries()) {
        const isAlone = state.assignment.filter((cluster) => cluster === state.assignment[index]).length === 1;
        const gains = plainGains(row, state, (other) => other !== index);
        if (isAlone) expect(swept[index]).toBe(state.assignment[index]);
        else expect(Math.max(...gains) - gains[swept[index]]).toBeLessThan(2 * toleranceOf(given));
        state.assignment[index] = swept[index];
      }
    }),
    { numRuns: 40 },
  );
});

it('places the rows that a start lacks where a plain search would, within the error of a rough logarithm', () => {
  const ROUGH_LOG_ERROR = 0.087;
  fc.assert(
    fc.property(cases, (given) => {
      const flat = { ...given, parents: undefined };
      const start = { count: given.count, assignment: given.assignment.subarray(0, 6) };
      const { assignment } = refineByBottleneck(sparseOf(given.rows), start, 1, true);
      for (let index = 6; index < given.rows.length; index++) {
        const gains = plainGains(given.rows[index], { ...flat, assignment }, (other) => other < index, index);
        expect(Math.max(...gains) - gains[assignment[index]]).toBeLessThan(ROUGH_LOG_ERROR + 2 * LOG_ERROR);
      }
    }),
    { numRuns: 40 },
  );
});

it('measures fit as the mean gain of rows that are each left out', () => {
  fc.assert(
    fc.property(cases, ({ parents, ...flat }) => {
      const gains = flat.rows.map(
        (row, index) => plainGains(row, flat, (other) => other !== index)[flat.assignment[index]],
      );
      expect(Math.abs(standingOf(sparseOf(flat.rows), flat).fit - sum(gains) / gains.length)).toBeLessThan(
        2 * LOG_ERROR,
      );
    }),
    { numRuns: 40 },
  );
});
