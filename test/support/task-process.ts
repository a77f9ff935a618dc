// Runs one task and prints the most memory that it held, after a collection, at any of its calls to the store.
import { withArena } from '../../shared/math/arena.ts';
import { FileStore } from '../../shared/pipeline/local/file-store.ts';
import { runTask } from '../../shared/pipeline/tasks.ts';

let peak = 0;
function measure() {
  if (!globalThis.gc) return;
  // The second collection waits for the first one's buffers to be freed.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const inArena = withArena((arena) => arena.integers(0).byteOffset);
  peak = Math.max(peak, heapUsed + arrayBuffers + inArena);
}

class MeasuringStore extends FileStore {
  read(...args) {
    measure();
    return super.read(...args);
  }

  write(...args) {
    measure();
    return super.write(...args);
  }
}

const { stage, run, task } = JSON.parse(process.argv[2]);
await runTask(stage, run, task, new MeasuringStore());
console.log(peak);
