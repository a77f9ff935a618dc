import { withArena } from '../../math/arena.ts';
import { rowOf } from '../../math/dense-matrix.ts';
import { sum } from '../../math/grouping.ts';
import { columnOccupancy, type SparseMatrix } from '../../math/sparse-matrix.ts';
import { fillChances } from '../chances.ts';
import { type Linear, linear } from '../linear.ts';
import type { Method } from '../method.ts';
import { OnlineLayer } from '../online-layer.ts';

interface Network {
  readonly hidden: Linear;
  readonly output: Linear;
}

const LEAST_PASSES = 5;
/** A small set of examples is gone through more often. */
const LEAST_VISITS = 30_000;
const FIRST_RATE = { hidden: 0.2, output: 0.01 };
const FIRST_SPREAD = { hidden: 0.01, output: 0.5 };
const BIAS_RATE = 0.01;
const DROPOUT = 0.5;

/** One hidden layer of rectified units, trained by stochastic gradient descent with dropout and a falling rate. */
export const network: Method<Network> = {
  setting: { name: 'hidden_units', values: [64, 128] },
  isGeometric: true,

  fit: ({ rows, memberships, categoryCount: count, isExclusive }, units, random) =>
    withArena((arena) => {
      const scales = columnScales(rows);
      const scaled = { ...rows, values: rows.values.map((value, cell) => value * scales[rows.columns[cell]]) };
      const hidden = new OnlineLayer(arena, scaled, units, BIAS_RATE);
      for (let i = 0; i < hidden.weights.length; i++) hidden.weights[i] = FIRST_SPREAD.hidden * (random.next() - 0.5);
      const weights = new Float32Array(units * count).map(() => FIRST_SPREAD.output * (random.next() - 0.5));
      const output = {
        weights: { rowCount: units, columnCount: count, values: weights },
        biases: new Float32Array(count),
      };
      const [scores, errors] = [new Float32Array(count), new Float32Array(count)];
      const passes = Math.max(LEAST_PASSES, Math.ceil(LEAST_VISITS / rows.rowCount));
      let visitsLeft = passes * rows.rowCount;

      const visit = (row: number) => {
        const pace = visitsLeft-- / (passes * rows.rowCount);
        const { outputs: activity, steps } = hidden;
        hidden.read(row);
        for (let unit = 0; unit < units; unit++) activity[unit] *= random.next() < DROPOUT ? 0 : 1 / (1 - DROPOUT);
        feedForward(activity, output, scores);
        fillChances(scores, isExclusive, errors);
        for (const category of memberships[row]) errors[category] -= 1;

        const rate = pace * FIRST_RATE.output;
        for (let unit = 0; unit < units; unit++) {
          let blame = 0;
          for (let i = 0, at = unit * count; i < count && activity[unit] > 0; i++, at++) {
            blame += weights[at] * errors[i];
            weights[at] -= rate * activity[unit] * errors[i];
          }
          steps[unit] = -pace * FIRST_RATE.hidden * blame;
        }
        for (let i = 0; i < count; i++) output.biases[i] -= rate * errors[i];
        hidden.nudge(row);
      };
      for (let pass = 0; pass < passes; pass++) random.choose(rows.rowCount, rows.rowCount).forEach(visit);
      for (let i = 0; i < hidden.weights.length; i++) hidden.weights[i] *= scales[Math.floor(i / hidden.steps.length)];
      return { hidden: hidden.toLinear(), output };
    }),

  score({ hidden, output }, rows) {
    const activity = linear.score(hidden, rows);
    const columnCount = output.biases.length;
    const scores = { rowCount: rows.rowCount, columnCount, values: new Float32Array(rows.rowCount * columnCount) };
    for (let row = 0; row < rows.rowCount; row++) feedForward(rowOf(activity, row), output, rowOf(scores, row));
    return scores;
  },
};

/** Gives rare terms longer steps, as AdaGrad would come to, while a step stays one product. The mean square is 1. */
function columnScales(rows: SparseMatrix): Float32Array {
  const holders = new Float32Array(columnOccupancy(rows));
  const unit = Math.sqrt(rows.columns.length / sum(holders.map(Math.sqrt)));
  return holders.map((count) => (count > 0 ? unit * count ** -0.25 : 0));
}

function feedForward(activity: Float32Array, { weights, biases }: Linear, scores: Float32Array): void {
  const { rowCount: units, columnCount: count, values } = weights;
  scores.set(biases);
  for (let unit = 0; unit < units; unit++) {
    const level = activity[unit];
    if (level > 0) for (let i = 0; i < count; i++) scores[i] += level * values[unit * count + i];
  }
}
