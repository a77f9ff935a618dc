import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HASH_BOUND } from '../../shared/math/hash.ts';
import { SampleDraw } from '../../shared/pipeline/sample-draw.ts';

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
