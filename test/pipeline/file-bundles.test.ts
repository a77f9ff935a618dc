import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../shared/math/grouping.ts';
import { bundleFiles, bundlingOf } from '../../shared/pipeline/file-bundles.ts';

const SHARD_BYTES = 200_000;
const inputOf = (name, weight = 1000, version = 1) => ({ file: { key: `in/${name}`, version }, weight });
const inOrder = (inputs) => inputs.toSorted((a, b) => (a.file.key < b.file.key ? -1 : 1));
const bundle = (inputs, earlier) =>
  bundleFiles(inOrder(inputs), SHARD_BYTES, {}, earlier && bundlingOf(earlier, SHARD_BYTES));
const filesIn = (bundles) => bundles.flatMap(({ inputs }) => inputs.map(({ key }) => key)).sort();

test('every small file is in one bundle, and a bundle is new only if it has a new file or lost one', () => {
  const fate = fc.constantFrom('kept', 'kept', 'kept', 'added', 'changed', 'removed');
  const files = fc.array(fc.record({ weight: fc.integer({ min: 1, max: 1.2 * SHARD_BYTES }), fate }), {
    maxLength: 30,
  });
  fc.assert(
    fc.property(files, (files) => {
      const without = (left, changedVersion) =>
        files.flatMap(({ weight, fate }, name) =>
          fate === left ? [] : inputOf(name, weight, fate === 'changed' ? changedVersion : 1),
        );
      const [before, after] = [without('added', 1), without('removed', 2)];
      const first = bundle(before);
      const second = bundle(after, first);
      const small = after.filter(({ weight }) => weight <= SHARD_BYTES);
      expect(filesIn(second)).toEqual(small.map(({ file }) => file.key).sort());
      const isUntouched = ({ inputs }) => inputs.every(({ key }) => files[key.slice(3)].fate === 'kept');
      expect(second.filter((now) => first.some(({ key }) => key === now.key))).toEqual(first.filter(isUntouched));
      expect(new Set(bundle(after, second))).toEqual(new Set(second));
    }),
  );
});

test('a file a day does not make a shard a day for ever', () => {
  let bundles = [];
  const counts = range(120).map((day) => {
    bundles = bundle(
      range(day + 1).map((name) => inputOf(name)),
      bundles,
    );
    return bundles.length;
  });
  expect(counts[20]).toBe(21);
  expect(Math.max(...counts)).toBeLessThan(55);
});
