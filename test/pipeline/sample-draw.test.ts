import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HASH_BOUND, rehash } from '../../shared/math/hash.ts';
import { resolveOptions } from '../../shared/pipeline/option-parsing.ts';
import { SampleDraw } from '../../shared/pipeline/sample-draw.ts';
import { drawnOf, sampleLimits } from '../../shared/pipeline/sample-limits.ts';

test('a draw keeps the lowest lots, in order, with what belongs to each', () => {
  const lots = fc.uniqueArray(fc.integer({ min: 1, max: HASH_BOUND - 1 }), { maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(lots, fc.integer({ min: 1, max: 60 }), (lots, size) => {
      const draw = new SampleDraw(size);
      for (const [place, lot] of lots.entries()) draw.enter(lot, place, place + 1, place + 2);
      const lowest = lots.toSorted((a, b) => a - b).slice(0, size);
      const column = (offset) => Uint32Array.from(lowest, (lot) => lots.indexOf(lot) + offset);
      const expected = { lots: Float64Array.from(lowest), shards: column(0), documents: column(1), lengths: column(2) };
      expect(draw.winners()).toEqual(expected);
    }),
  );
});

test.each([
  [{}, 10, 40_000],
  [{ topics: 20 }, 10, 150_000],
  [{ topics: 20 }, 28, 100_000],
  [{ topics: 20, algorithm: 'dbscan' }, 10, 40_000],
  [{ topics: 20 }, 5000, 7369],
  [{ topics: 1000 }, 5000, 60_000],
])('with %j, texts of %i tokens make a sample of %i', (given, length, size) => {
  const options = resolveOptions(given);
  const draw = new SampleDraw(sampleLimits(options).most);
  for (let document = 0; document < 160_000; document++) draw.enter(rehash(document, 0), 0, document, length);
  expect(drawnOf(draw.winners(), options).documents).toHaveLength(size);
});
