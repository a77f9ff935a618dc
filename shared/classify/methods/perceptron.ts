import { withArena } from '../../math/arena.ts';
import { type Linear, linear } from '../linear.ts';
import type { Method } from '../method.ts';
import { OnlineLayer } from '../online-layer.ts';

const BIAS_RATE = 0.01;

/** A perceptron for each category, with its weights averaged over all of training (Freund and Schapire, 1999). */
export const perceptron: Method<Linear> = {
  ...linear,
  setting: { name: 'passes', values: [5, 10] },
  isGeometric: true,
  fit: ({ rows, memberships, categoryCount }, passes, random) =>
    withArena((arena) => {
      const held = arena.hold(rows);
      const [current, mean] = [0, 1].map(() => new OnlineLayer(arena, held, categoryCount, BIAS_RATE));
      const visits = passes * rows.rowCount;
      let visitsLeft = visits;
      const visit = (row: number) => {
        current.read(row);
        // A correction counts in the mean for as long as it stays in force.
        const lifetime = visitsLeft-- / visits;
        let hasErred = false;
        for (let category = 0; category < categoryCount; category++) {
          const side = memberships[row].includes(category) ? 1 : -1;
          const step = side * current.outputs[category] > 0 ? 0 : side;
          current.steps[category] = step;
          mean.steps[category] = step * lifetime;
          hasErred ||= step !== 0;
        }
        if (!hasErred) return;
        current.nudge(row);
        mean.nudge(row);
      };
      for (let pass = 0; pass < passes; pass++) random.choose(rows.rowCount, rows.rowCount).forEach(visit);
      return mean.toLinear();
    }),
};
