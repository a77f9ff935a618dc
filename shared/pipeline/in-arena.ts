import { type Arena, withLastingArena } from '../math/arena.ts';
import type { StageFunction } from './workflows.ts';

/** For a stage that keeps its large arrays in the arena, from reading them until its task ends. */
export function inArena(stage: (...task: [...Parameters<StageFunction>, Arena]) => Promise<void>): StageFunction {
  return (run, task, store) => withLastingArena((arena) => stage(run, task, store, arena));
}
