import type { Arena } from '../math/arena.ts';
import { withWidth } from '../math/dense-matrix.ts';
import { roundUp } from '../math/grouping.ts';
import { addressOf, bareKernels, DENSE_BLOCK, sparse } from '../math/kernels.ts';
import type { SparseMatrix } from '../math/sparse-matrix.ts';
import type { Linear } from './linear.ts';

/** Linear functions of sparse rows that learn a row at a time, all of them at once in SIMD. They start at zero. */
export class OnlineLayer {
  /** What `read` found. */
  readonly outputs: Float32Array;
  /** What `nudge` multiplies the row by, for each function. */
  readonly steps: Float32Array;
  readonly weights: Float32Array;
  readonly #biases: Float32Array;
  readonly #rows: SparseMatrix;
  readonly #width: number;
  readonly #biasRate: number;
  // Reading a typed array's `byteOffset` costs as much as a short row's product.
  readonly #at: Record<'rows' | 'weights' | 'outputs' | 'steps', number>;

  /** A bias learns as would the weight of a constant column whose square is `biasRate`. */
  constructor(arena: Arena, rows: SparseMatrix, count: number, biasRate: number) {
    this.#rows = rows;
    this.#width = roundUp(count, DENSE_BLOCK);
    this.#biases = new Float32Array(count);
    this.#biasRate = biasRate;
    this.weights = arena.floats(rows.columnCount * this.#width);
    this.outputs = arena.floats(this.#width);
    this.steps = arena.floats(this.#width);
    this.#at = {
      rows: addressOf(sparse(rows), arena),
      weights: this.weights.byteOffset,
      outputs: this.outputs.byteOffset,
      steps: this.steps.byteOffset,
    };
  }

  read(row: number): void {
    const { rows, weights, outputs } = this.#at;
    bareKernels.rowProduct(rows, row, weights, this.#width, outputs);
    for (let i = 0; i < this.#biases.length; i++) this.outputs[i] += this.#biases[i];
  }

  nudge(row: number): void {
    const { rows, weights, steps } = this.#at;
    bareKernels.addOuterProduct(rows, row, steps, this.#width, weights);
    for (let i = 0; i < this.#biases.length; i++) this.#biases[i] += this.#biasRate * this.steps[i];
  }

  toLinear(): Linear {
    const padded = { rowCount: this.#rows.columnCount, columnCount: this.#width, values: this.weights };
    return { weights: withWidth(padded, this.#biases.length), biases: this.#biases.slice() };
  }
}
