import { existsSync } from 'node:fs';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';
import { bundling } from './bundling.ts';

const OUT = 'dist/functions';
const NATIVE_JIEBA = '@node-rs/jieba';
/** jieba-wasm has a copy of its 4 MB for each of four platforms. */
const UNUSED = /jieba-wasm.pkg.(bundler|deno|web)|\.d\.[cm]?ts$|\.map$/;

const portableJieba: Plugin = {
  name: 'portable-jieba',
  setup: (build) =>
    build.onResolve({ filter: /\/jieba-library\.ts$/ }, () => ({ path: resolve('functions/jieba-library.ts') })),
};

/** Makes the folder that is deployed to Lambda. It holds no native code, so it is the same from any machine. */
export async function bundleFunctions(): Promise<Metafile> {
  const external = bundling.external.map((name) => (name === NATIVE_JIEBA ? 'jieba-wasm' : name));
  const { metafile } = await build({
    ...bundling,
    external,
    plugins: [...bundling.plugins, portableJieba],
    entryPoints: ['trigger', 'begin', 'stage', 'finish'].map((name) => `functions/${name}.ts`),
    outdir: OUT,
  });
  await writeFile(`${OUT}/package.json`, '{ "type": "module" }\n');

  // A set visits what is added to it on the way.
  const packages = new Set(external.map((name) => findPackage(name, '.')));
  for (const folder of packages) {
    const { dependencies = {} } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
    for (const name of Object.keys(dependencies)) packages.add(findPackage(name, folder));
    await cp(folder, join(OUT, folder), { recursive: true, dereference: true, filter: isShipped });
  }
  return metafile;
}

function findPackage(name: string, from: string): string {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  if (from === '.') throw new Error(`${name} is not installed.`);
  return findPackage(name, dirname(from));
}

function isShipped(path: string): boolean {
  if (path.endsWith('.node')) throw new Error(`${path} is native code, built for this machine and not for Lambda.`);
  return !UNUSED.test(path);
}
