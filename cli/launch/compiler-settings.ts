import { setFlagsFromString } from 'node:v8';

// Node 20 has only a slow optimizing compiler, whose threads take cores from the run. Most of a run is WebAssembly or
// runs once, so optimizing later and inlining less saves a tenth of the time. Later versions have a quick middle tier.
if (process.versions.node.startsWith('20.')) {
  setFlagsFromString('--interrupt-budget=500000');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
}
