import fc from 'fast-check';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { withArena } from '../../shared/math/arena.ts';
import { dense as denseRecord, kernels, sparse } from '../../shared/math/kernels.ts';
import { nearestCentres } from '../../shared/math/nearest-centres.ts';
import { Random } from '../../shared/math/random.ts';
import { scanProduct } from '../../shared/math/sparse-products.ts';
import { truncatedSvd } from '../../shared/math/svd.ts';
import { countTables, largestDifference, rowsOf, sparseOf } from '../support/matrices.ts';

const widths = fc.constantFrom(16, 32, 48);

/** Small integers, whose products are exact in single precision. */
function denseIn(arena, rowCount, columnCount, seed) {
  const random = new Random(seed);
  const values = arena.floats(rowCount * columnCount);
  for (let i = 0; seed !== undefined && i < values.length; i++) values[i] = random.below(9) - 4;
  return { rowCount, columnCount, values, at: values.byteOffset };
}

describe('each product kernel equals the plain product', () => {
  const holds = (check) =>
    fc.assert(
      fc.property(countTables({ mostRows: 150 }), widths, fc.nat(), (...args) =>
        withArena((arena) => check(arena, ...args)),
      ),
      { numRuns: 30 },
    );
  const expectEqual = (out, expected) => expect(largestDifference(rowsOf(out), expected.to2DArray())).toBe(0);

  it('sparse by dense', () =>
    holds((arena, rows, width, seed) => {
      const [dense, out] = [denseIn(arena, rows[0].length, width, seed), denseIn(arena, rows.length, width)];
      kernels.sparseProduct(sparse(sparseOf(rows)), dense.at, width, out.at);
      expectEqual(out, new Matrix(rows).mmul(rowsOf(dense)));
    }));

  it('transposed sparse by dense', () =>
    holds((arena, rows, width, seed) => {
      const [dense, out] = [denseIn(arena, rows.length, width, seed), denseIn(arena, rows[0].length, width)];
      kernels.transposedProduct(sparse(sparseOf(rows)), dense.at, width, out.at);
      expectEqual(out, new Matrix(rows).transpose().mmul(rowsOf(dense)));
    }));

  it('sparse by sparse', () =>
    holds((_, rows) => {
      const right = new Matrix(rows).transpose().to2DArray();
      const product = [];
      scanProduct(sparseOf(rows), sparseOf(right), (row, values) => {
        product[row] = [...values];
      });
      expect(product).toEqual(new Matrix(rows).mmul(right).to2DArray());
    }));

  it('dense by dense', () =>
    holds((arena, rows, width, seed) => {
      const [right, out] = [denseIn(arena, rows[0].length, width, seed), denseIn(arena, rows.length, width)];
      const left = arena.hold(Float32Array.from(rows.flat()));
      kernels.denseProduct([left, rows.length, rows[0].length], right.at, width, out.at);
      expectEqual(out, new Matrix(rows).mmul(rowsOf(right)));
    }));

  it('the lower triangle of a Gram matrix', () =>
    holds((arena, { length }, width, seed) => {
      const [tall, out] = [denseIn(arena, length, width, seed), denseIn(arena, width, width)];
      kernels.gram(denseRecord(tall), out.at);
      const lower = (rows) => rows.map((row, index) => row.slice(0, index + 1));
      const expected = new Matrix(rowsOf(tall)).transpose().mmul(rowsOf(tall)).to2DArray();
      expect(largestDifference(lower(rowsOf(out)), lower(expected))).toBe(0);
    }));
});

it('finds a centre as near as a plain search does', () => {
  fc.assert(
    fc.property(countTables({ leastRows: 2, mostRows: 60 }), (rows) => {
      const centres = rows.slice(rows.length >> 1);
      const points = { rowCount: rows.length, columnCount: rows[0].length, values: Float32Array.from(rows.flat()) };
      for (const [row, nearest] of nearestCentres(points, centres).entries()) {
        const distances = centres.map((centre) =>
          centre.reduce((total, value, i) => total + (value - rows[row][i]) ** 2, 0),
        );
        expect(distances[nearest]).toBe(Math.min(...distances));
      }
    }),
  );
});

describe('the truncated SVD', () => {
  it('keeps the singular values and row products of a matrix of low rank', () => {
    fc.assert(
      fc.property(countTables({ mostRows: 40, mostColumns: 10 }), (rows) => {
        const { singularValues, coordinates } = truncatedSvd(
          sparseOf(rows),
          { rank: 10, powerSteps: 2 },
          new Random(1),
        );
        const exact = new SingularValueDecomposition(rows, { autoTranspose: true }).diagonal;
        const scale = Math.max(1, exact[0]);
        expect(largestDifference(exact, singularValues) / scale).toBeLessThan(0.04);
        const products = (vectors) => new Matrix(vectors).mmul(new Matrix(vectors).transpose()).to2DArray();
        expect(largestDifference(products(rowsOf(coordinates)), products(rows)) / scale ** 2).toBeLessThan(0.002);
      }),
      { numRuns: 40 },
    );
  });

  it('finds the leading singular values of a noisy matrix of full rank', () => {
    const random = new Random(2);
    const cell = (row, column) => Number(random.next() < (row % 5 === column % 5 ? 0.6 : 0.05));
    const rows = Array.from({ length: 150 }, (_, row) => Array.from({ length: 90 }, (_, column) => cell(row, column)));
    const { singularValues } = truncatedSvd(sparseOf(rows), { rank: 5, powerSteps: 4 }, random);
    expect(largestDifference(singularValues.slice(0, 5), new SingularValueDecomposition(rows).diagonal)).toBeLessThan(
      0.001,
    );
  });
});
