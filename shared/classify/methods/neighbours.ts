import type { Memberships } from '../../evaluate/classification.ts';
import { highest } from '../../math/leaders.ts';
import { transpose } from '../../math/sparse-layout.ts';
import type { SparseMatrix } from '../../math/sparse-matrix.ts';
import { scanProduct } from '../../math/sparse-products.ts';
import type { Method } from '../method.ts';

interface Neighbourhood {
  /** For each column, the examples that have it. */
  readonly postings: SparseMatrix;
  readonly memberships: Memberships;
  readonly categoryCount: number;
  readonly voters: number;
}

/** The nearest examples by cosine vote for their categories, each with the square of its cosine. */
export const neighbours: Method<Neighbourhood> = {
  setting: { name: 'neighbours', values: [30, 10] },
  isGeometric: true,
  fit: ({ rows, memberships, categoryCount }, voters) => ({
    postings: transpose(rows),
    memberships,
    categoryCount,
    voters,
  }),

  score({ postings, memberships, categoryCount, voters }, rows) {
    const values = new Float32Array(rows.rowCount * categoryCount);
    scanProduct(rows, postings, (row, cosines) => {
      const nearest = highest(cosines, voters, 0);
      const total = nearest.reduce((votes, example) => votes + cosines[example] ** 2, 0);
      for (const example of nearest) {
        for (const category of memberships[example]) {
          values[row * categoryCount + category] += cosines[example] ** 2 / total;
        }
      }
    });
    return { rowCount: rows.rowCount, columnCount: categoryCount, values };
  },
};
