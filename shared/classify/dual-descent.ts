import { withArena } from '../math/arena.ts';
import type { Random } from '../math/random.ts';
import { squaredLengths } from '../math/sparse-layout.ts';
import type { Examples } from './examples.ts';
import type { Linear } from './linear.ts';
import { OnlineLayer } from './online-layer.ts';

/** One example, as a loss sees it. Each array has a place for each category. */
export interface Visit {
  /** 1 for the example's categories, else 0. */
  readonly targets: Float32Array;
  readonly scores: Float32Array;
  /** How much of the example's row the weights hold. */
  readonly shares: Float32Array;
  /** To be filled with how the shares should change. */
  readonly steps: Float32Array;
  /** How far a step of 1 moves the example's own score. */
  leverage: number;
}

const BIAS_RATE = 0.1;
const MOST_PASSES = 40;
/** Descent ends when a pass changes the shares by less than this part of their size. */
const TOLERANCE = 0.05;
/** With fewer examples each one matters more and passes are cheap, so the tolerance shrinks. */
const MANY_EXAMPLES = 2000;

/**
 * Fits an L2-regularized linear model by coordinate descent on its dual (Hsieh and others, 2008). The weights are a sum
 * of the examples' rows, and a visit corrects one example's shares in that sum. There is no learning rate to tune.
 */
export function descendDual(examples: Examples, random: Random, correct: (visit: Visit) => void): Linear {
  const { rows, memberships, categoryCount: count } = examples;
  const squares = squaredLengths(rows);
  const allShares = new Float32Array(rows.rowCount * count);
  return withArena((arena) => {
    const layer = new OnlineLayer(arena, rows, count, BIAS_RATE);
    const [targets, shares, steps] = [new Float32Array(count), new Float32Array(count), layer.steps];
    const visit: Visit = { targets, shares, steps, scores: layer.outputs, leverage: 0.5 };
    const change = { moved: 0.5, size: 0.5 };
    const visitRow = (row: number) => {
      layer.read(row);
      for (let i = 0; i < count; i++) {
        shares[i] = allShares[row * count + i];
        targets[i] = 0;
      }
      for (const category of memberships[row]) targets[category] = 1;
      visit.leverage = squares[row] + BIAS_RATE;
      correct(visit);
      let moved = 0;
      for (let i = 0; i < count; i++) {
        allShares[row * count + i] += steps[i];
        moved += Math.abs(steps[i]);
        change.size += Math.abs(shares[i]);
      }
      change.moved += moved;
      if (moved > 0) layer.nudge(row);
    };

    for (let pass = 0; pass < MOST_PASSES; pass++) {
      change.moved = change.size = 0;
      random.choose(rows.rowCount, rows.rowCount).forEach(visitRow);
      if (change.moved <= TOLERANCE * Math.min(1, rows.rowCount / MANY_EXAMPLES) * change.size) break;
    }
    return layer.toLinear();
  });
}
