import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { beside, withArena, withLastingArena } from '../../shared/math/arena.ts';

const scribble = () => withArena((arena) => void arena.blank(Uint32Array, 10_000).fill(7));

it('keeps an array valid while it grows, and hands out zeros over what was there', () => {
  withArena((arena) => {
    const early = arena.hold(Float32Array.of(1, 2, 3));
    arena.floats(5_000_000).fill(7);
    expect([...early]).toEqual([1, 2, 3]);
  });
  expect(withArena((arena) => arena.floats(6_000_000).every((value) => value === 0))).toBe(true);
});

it('copies out the arrays that a scope returns, at any depth', () => {
  const result = withArena((arena) => ({ parts: [{ items: arena.copy(Uint32Array.of(1, 2)) }] }));
  scribble();
  expect([...result.parts[0].items]).toEqual([1, 2]);
});

it('leaves a result beside its source, in the arena or out of it', () => {
  const make = (source) => beside(source, (arena) => arena.copy(source));
  const outside = make(Uint32Array.of(5));
  withArena((arena) => {
    const inside = make(arena.hold(Uint32Array.of(6)));
    scribble();
    expect([outside[0], inside[0], arena.hold(inside) === inside]).toEqual([5, 6, true]);
  });
});

it('keeps lasting scopes apart that begin together, even if one fails', async () => {
  const keep = (value, waits) =>
    withLastingArena(async (arena) => {
      const items = arena.copy(Uint32Array.of(value));
      for (let wait = 0; wait < waits; wait++) scribble(await setImmediate());
      if (value === 0) throw new Error('failed');
      return items[0];
    });
  const outcomes = await Promise.allSettled([keep(1, 1), keep(0, 2), keep(3, 5)]);
  expect(outcomes.map(({ value }) => value)).toEqual([1, undefined, 3]);
});
