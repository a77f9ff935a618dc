import { type DenseMatrix, rowOf, unitRows } from '../math/dense-matrix.ts';
import { range } from '../math/grouping.ts';
import { stackPoints } from '../math/points.ts';
import type { Random } from '../math/random.ts';
import { columnOccupancy, type SparseMatrix, selectColumns } from '../math/sparse-matrix.ts';
import { multiply, multiplyTransposed } from '../math/sparse-products.ts';
import { truncatedSvd } from '../math/svd.ts';
import { POWER_STEPS, standardize, turnMeanOntoFirstAxis } from './embedding.ts';

/** Correspondence analysis as a map, which places rows that it was not fitted on too. */
export interface Projection {
  /** The columns that the fitted rows shared. */
  readonly columns: Uint32Array;
  /** A row for each of those columns. */
  readonly vectors: DenseMatrix;
}

export function fitProjection(weights: SparseMatrix, dimensions: number, random: Random): Projection {
  const occupancy = columnOccupancy(weights);
  const columns = Uint32Array.from(range(weights.columnCount).filter((column) => occupancy[column] > 1));
  const table = standardize(selectColumns(weights, columns));
  const { coordinates, singularValues } = truncatedSvd(
    table,
    { rank: dimensions + 1, powerSteps: POWER_STEPS },
    random,
  );

  // With A = UΣVᵀ, the right singular vectors are Aᵀ(UΣ)Σ⁻². A row's own scale is lost on the unit sphere anyway.
  const axes = multiplyTransposed(table, coordinates);
  const scales = singularValues.map((value) => (value > 0 ? value ** -2 : 0));
  for (let column = 0, cell = 0; column < columns.length; column++) {
    for (let i = 0; i < scales.length; i++) axes.values[cell++] *= scales[i] * table.columnScales[column];
  }
  const turned = turnMeanOntoFirstAxis(coordinates, axes);
  const vectors = range(columns.length).map((column) => rowOf(turned, column).subarray(1, dimensions + 1));
  return { columns, vectors: stackPoints(vectors, dimensions) };
}

/** Places rows on the unit sphere. One that has none of the projection's columns stays at the origin. */
export function project(weights: SparseMatrix, { columns, vectors }: Projection): DenseMatrix {
  return unitRows(multiply(selectColumns(weights, columns), vectors), 0, vectors.columnCount);
}
