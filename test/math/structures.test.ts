import fc from 'fast-check';
import { expect, it } from 'vitest';
import { standardize } from '../../shared/cluster/embedding.ts';
import { withArena } from '../../shared/math/arena.ts';
import { unitRows, withWidth } from '../../shared/math/dense-matrix.ts';
import { apportion, range, sum } from '../../shared/math/grouping.ts';
import { findKeys, numberKeys } from '../../shared/math/key-index.ts';
import { PairIndex } from '../../shared/math/pair-index.ts';
import {
  distinctRows,
  heaviestCells,
  selectColumns,
  selectRows,
  sumRows,
  unitLengthRows,
  weighRows,
} from '../../shared/math/sparse-matrix.ts';
import { pack, unpack } from '../../shared/pipeline/packing.ts';
import { countTables, largestDifference, rowsOf, sparseOf } from '../support/matrices.ts';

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

it('numbers and finds many keys at once as a Map would', () => {
  const keys = fc.array(fc.tuple(fc.nat(20), fc.oneof(fc.nat(3), fc.nat())), { maxLength: 300, size: 'max' });
  const flat = (pairs) => Uint32Array.from(pairs.flat());
  fc.assert(
    fc.property(keys, keys, (pairs, sought) => {
      const distinct = [...new Map(pairs.map((pair) => [`${pair}`, pair])).values()];
      const placeOf = (pair) => distinct.findIndex((other) => `${other}` === `${pair}`);
      expect(numberKeys(flat(pairs))).toEqual({ numbers: Uint32Array.from(pairs, placeOf), count: distinct.length });
      expect([...findKeys(flat(sought), flat(distinct))]).toEqual(sought.map(placeOf));
    }),
    { numRuns: 30 },
  );
});

it('scales rows as the plain formulas do', () => {
  const scaled = (rows, size) => rows.map((row) => row.map((value) => value && value / size(row)));
  const length = (row) => Math.hypot(...row);
  fc.assert(
    fc.property(countTables(), (rows) => {
      const expectNear = (matrix, expected) => expect(largestDifference(expected, rowsOf(matrix))).toBeLessThan(1e-5);
      const weights = Float32Array.from(rows[0].keys(), (column) => column + 1);
      const weighted = rows.map((row) => row.map((value, column) => value * weights[column]));
      expectNear(weighRows(sparseOf(rows), weights), scaled(weighted, sum));
      expectNear(unitLengthRows(sparseOf(rows), weights), scaled(weighted, length));

      const dense = { rowCount: rows.length, columnCount: rows[0].length, values: Float32Array.from(rows.flat()) };
      expectNear(
        unitRows(dense, 1, 6),
        scaled(
          rows.map((row) => row.slice(1, 6)),
          length,
        ),
      );
      expect(rowsOf(withWidth(dense, 7))).toEqual(rows.map((row) => range(7).map((column) => row[column] ?? 0)));

      const units = scaled(rows, length);
      const total = sum(units.flat());
      const columnMargin = (column) => sum(units.map((row) => row[column])) + total / rows[0].length;
      const margins = (row, column) => Math.sqrt((sum(row) + total / rows.length) * columnMargin(column));
      expectNear(
        standardize(sparseOf(rows)),
        units.map((row) => row.map((value, column) => value && value / margins(row, column))),
      );
    }),
  );
});

it('gives the same rows when it writes over the matrix itself', () => {
  fc.assert(
    fc.property(countTables(), (rows) => {
      const odds = (items) => [...items.keys()].filter((index) => index % 2 === 1);
      const thin = (matrix, room) =>
        weighRows(selectColumns(selectRows(matrix, odds(rows), room), odds(rows[0]), room), undefined, room);
      const inPlace = withArena((arena) => {
        const held = arena.hold(sparseOf(rows));
        return thin(held, held);
      });
      expect(inPlace).toEqual(thin(sparseOf(rows)));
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
        for (const shift of [3, 8]) {
          expect(unpack(Buffer.concat([Buffer.alloc(shift), ...pack(value)]).subarray(shift))).toEqual(value);
        }
      },
    ),
    { numRuns: 30 },
  );
});
