// Runs in a process of its own, since V8 accepts bytecode only under the flags that it was made with.

import '../cli/launch/compiler-settings.ts';
import { writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { bytecodePath, compilePart } from '../cli/launch/parts.ts';

for (const path of process.argv.slice(2)) {
  setFlagsFromString('--no-lazy');
  const script = compilePart(path);
  setFlagsFromString('--lazy');
  writeFileSync(bytecodePath(path), script.createCachedData());
}
