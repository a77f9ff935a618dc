import { kmeans } from 'ml-kmeans';
import type { DenseMatrix } from '../math/dense-matrix.ts';
import { nearestCentres } from '../math/nearest-centres.ts';
import type { Random } from '../math/random.ts';
import { type Clustering, clusteringOf } from './clustering.ts';

export interface KMeansEffort {
  readonly rows: number;
  readonly steps: number;
  /** How many rows to weigh up for each centre in seeding. It grows with the count, if left out. */
  readonly seedTrials?: number;
}

/** k-means++ on a subsample, then every row to its nearest centre. Gives fewer clusters if few rows are distinct. */
export function kMeans(points: DenseMatrix, count: number, effort: KMeansEffort, random: Random): Clustering {
  const { values, columnCount } = points;
  const rows = Array.from(random.choose(effort.rows, points.rowCount), (row) => {
    const copy: number[] = [];
    for (let cell = row * columnCount; copy.length < columnCount; cell++) copy.push(values[cell]);
    return copy;
  });
  // Seeding draws each centre by its distance from the others, so it needs as many distinct rows as centres.
  const distinct = new Set(
    rows.map((row) => row.reduce((key, value, i) => key + Math.round(value * 1e4) * Math.sqrt(i + 2), 0)),
  );
  const options = { seed: random.below(2 ** 31), maxIterations: effort.steps, localTrials: effort.seedTrials };
  const { centroids } = kmeans(rows, Math.min(count, distinct.size), options);
  return clusteringOf(nearestCentres(points, centroids), centroids.length);
}
