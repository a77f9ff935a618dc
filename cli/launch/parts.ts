// The command is built as a few large scripts, each with its bytecode beside it. Loading those is far quicker than
// having Node find, read and compile the same code as modules, which every thread of every run would pay for.

import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';

/** The bytecode of another V8 or processor is not used. */
export const bytecodePath = (path: string) => `${path}.${process.versions.v8}-${process.arch}.bin`;

/** A part evaluates to a function of `module`, `require` and its own URL. */
export function compilePart(path: string): Script {
  const cachedData = existsSync(bytecodePath(path)) ? readFileSync(bytecodePath(path)) : undefined;
  return new Script(readFileSync(path, 'utf8'), { filename: path, cachedData });
}

const loaded = new Map<string, unknown>();

/** Like `require`, but it first looks for a part of that name in the folder. */
export function requirePart(name: string, folder: URL): unknown {
  const url = new URL(`./${name}.js`, folder);
  if (!existsSync(url)) return createRequire(folder)(name);
  if (!loaded.has(name)) {
    const module = { exports: {} };
    const evaluate = compilePart(fileURLToPath(url)).runInThisContext();
    evaluate(module, (other: string) => requirePart(other, folder), url.href);
    loaded.set(name, module.exports);
  }
  return loaded.get(name);
}
