import fc from 'fast-check';
import { expect, it } from 'vitest';
import { apportion, sum } from '../../shared/math/grouping.ts';
import { PairIndex } from '../../shared/math/pair-index.ts';
import { distinctRows, heaviestCells, selectColumns, selectRows, sumRows } from '../../shared/math/sparse-matrix.ts';
import { pack, unpack } from '../../shared/pipeline/packing.ts';
import { countTables, rowsOf, sparseOf } from '../support/matrices.ts';

it('numbers pairs as a Map would', () => {
  const integer = fc.oneof(fc.integer(), fc.integer({ min: -2, max: 2 }));
  fc.assert(
    fc.property(fc.array(fc.tuple(integer, integer), { maxLength: 300, size: 'max' }), (pairs) => {
      const [index, oracle] = [new PairIndex(1), new Map()];
      for (const pair of pairs) {
        expect(index.find(...pair)).toBe(oracle.get(`${pair}`) ?? -1);
        oracle.set(`${pair}`, oracle.get(`${pair}`) ?? oracle.size);
        expect(index.add(...pair)).toBe(oracle.get(`${pair}`));
      }
    }),
    { numRuns: 30 },
  );
});

it('selects, sums and thins sparse rows as it would dense ones', () => {
  fc.assert(
    fc.property(countTables(), (rows) => {
      const matrix = sparseOf(rows);
      const evens = (items) => [...items.keys()].filter((index) => index % 2 === 0).reverse();
      expect(rowsOf(selectRows(matrix, evens(rows)))).toEqual(evens(rows).map((row) => rows[row]));
      expect(rowsOf(selectColumns(matrix, evens(rows[0])))).toEqual(
        rows.map((row) => evens(row).map((column) => row[column])),
      );
      expect(rowsOf(sumRows(matrix, [evens(rows)]))[0]).toEqual(
        rows[0].map((_, column) => sum(evens(rows).map((row) => rows[row][column]))),
      );
      const heaviest = (row, most) =>
        row
          .filter(Boolean)
          .sort((a, b) => b - a)
          .slice(0, most);
      expect(rowsOf(heaviestCells(matrix, 3)).map((row) => heaviest(row))).toEqual(rows.map((row) => heaviest(row, 3)));
      const firsts = [...rows.keys()].filter(
        (row) => rows[row].some(Boolean) && rows.findIndex((other) => `${other}` === `${rows[row]}`) === row,
      );
      expect(distinctRows(matrix)).toEqual(firsts);
    }),
  );
});

it('apportions in proportion, within bounds', () => {
  expect(apportion(10, [530, 240, 230], [99, 99, 99])).toEqual([6, 2, 2]);
  expect(apportion(10, [990, 5, 5], [99, 99, 99])).toEqual([8, 1, 1]);
  expect(apportion(10, [900, 100], [3, 99])).toEqual([3, 7]);
  expect(apportion(10, [5, 5], [2, 2])).toEqual([2, 2]);
});

it('unpacks what it packed, wherever the bytes lie', () => {
  fc.assert(
    fc.property(
      fc.array(fc.string({ unit: 'binary' })),
      fc.uint32Array(),
      fc.float64Array(),
      fc.uint8Array(),
      (strings, integers, floats, bytes) => {
        const value = {
          strings,
          long: 'ё\ud800'.repeat(9000),
          nested: [{ bytes, floats }, null],
          part: integers.subarray(1),
        };
        const shifted = Buffer.concat([Buffer.alloc(3), ...pack(value)]).subarray(3);
        expect(unpack(shifted)).toEqual(value);
      },
    ),
    { numRuns: 30 },
  );
});
