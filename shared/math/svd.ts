import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { type Arena, beside } from './arena.ts';
import { blankMatrix, type DenseMatrix } from './dense-matrix.ts';
import { roundUp } from './grouping.ts';
import { DENSE_BLOCK, dense, kernels, sparse } from './kernels.ts';
import type { Random } from './random.ts';
import type { SparseMatrix } from './sparse-matrix.ts';

export interface SvdEffort {
  readonly rank: number;
  /** More make the result depend less on the random start. */
  readonly powerSteps: number;
}

export interface TruncatedSvd {
  /** Descending; zero past the matrix's rank. */
  readonly singularValues: number[];
  /** UΣ: each row's coordinates along the right singular vectors. */
  readonly coordinates: DenseMatrix;
}

const OVERSAMPLING = 6;

/** Below this share of the largest eigenvalue, single precision holds only rounding noise. */
const NOISE_FLOOR = 1e-6;

/**
 * The leading components by randomized subspace iteration (Halko, Martinsson and Tropp, 2011): at least `rank` of
 * them, followed by the less exact ones that oversampling adds.
 */
export function truncatedSvd(source: SparseMatrix, { rank, powerSteps }: SvdEffort, random: Random): TruncatedSvd {
  const width = roundUp(rank + OVERSAMPLING, DENSE_BLOCK);
  return beside(source.values, (arena) => {
    const matrix = sparse(arena.hold(source));
    const tall = (rowCount: number) => blankMatrix(arena, rowCount, width);
    const [left, basis, right] = [tall(source.rowCount), tall(source.rowCount), tall(source.columnCount)];

    kernels.fillWithNoise(right.values, right.values.length, random.below(2 ** 32));
    for (let step = 0; step <= powerSteps; step++) {
      kernels.sparseProduct(matrix, right.values, width, left.values);
      // Tall QR is slow, so the basis is made orthonormal through its small Gram matrix.
      multiply(left, principalAxes(left, arena, (length) => 1 / length).axes, basis);
      kernels.clear(right.values, right.values.byteLength);
      kernels.transposedProduct(matrix, basis.values, width, right.values);
    }

    const { lengths, axes } = principalAxes(right, arena, (length) => length);
    multiply(basis, axes, left);
    return { singularValues: lengths, coordinates: left };
  });
}

/** A tall matrix's singular values, and its right singular vectors as columns, each scaled by `scale` of its value. */
function principalAxes(tall: DenseMatrix, arena: Arena, scale: (length: number) => number) {
  const width = tall.columnCount;
  const products = arena.floats(width * width);
  kernels.gram(dense(tall), products);
  const gram = new Matrix(width, width);
  for (let i = 0; i < width; i++) {
    for (let j = 0; j <= i; j++) gram.set(i, j, products[i * width + j]).set(j, i, products[i * width + j]);
  }

  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(gram, { assumeSymmetric: true });
  const floor = realEigenvalues[width - 1] * NOISE_FLOOR;
  const lengths = realEigenvalues.toReversed().map((value) => (value > floor ? Math.sqrt(value) : 0));
  const axes = arena.floats(width * width);
  for (let j = 0; j < width && lengths[j] > 0; j++) {
    for (let i = 0; i < width; i++) axes[i * width + j] = eigenvectorMatrix.get(i, width - 1 - j) * scale(lengths[j]);
  }
  return { lengths, axes };
}

function multiply(tall: DenseMatrix, square: Float32Array, out: DenseMatrix): void {
  kernels.clear(out.values, out.values.byteLength);
  kernels.denseProduct(dense(tall), square, tall.columnCount, out.values);
}
