import { vi } from 'vitest';
import * as embedded from '../../../shared/cluster/algorithms/embedded.ts';
import { ALGORITHMS } from '../../../shared/cluster/algorithms/table.ts';
import { stackPoints } from '../../../shared/math/points.ts';
import { Random } from '../../../shared/math/random.ts';
import { judgePoints } from '../../../shared/model/embedded-rule.ts';
import { pack, unpack } from '../../../shared/pipeline/packing.ts';

const matrixOf = (points) => stackPoints(points, points[0].length);

/** The method that the table's row would wrap in an embedding. */
async function methodOf(name) {
  const wrap = vi.spyOn(embedded, 'inEmbedding');
  await ALGORITHMS[name].load();
  const [method] = wrap.mock.lastCall;
  wrap.mockRestore();
  return method;
}

/** Fits a classic algorithm on plain points. `judge` and `label` place any points by its rule, as a model stores it. */
export async function fitPoints(name, points, { count = 2, radius, mostPoints, seed = 0 } = {}) {
  const method = await methodOf(name);
  const bounded = { ...method, mostPoints: mostPoints ?? method.mostPoints };
  const fit = embedded.clusterPoints(matrixOf(points), bounded, { count, radius, most: 100 }, new Random(seed));
  const judge = (others) => {
    const verdicts = [];
    judgePoints(matrixOf(others), unpack(Buffer.concat(pack(fit))), (_, verdict) =>
      verdicts.push({ ...verdict, chances: [...verdict.chances] }),
    );
    return verdicts;
  };
  const label = (others) => judge(others).map(({ cluster, isOutlier }) => (isOutlier ? -1 : cluster));
  return { ...fit, judge, label };
}
