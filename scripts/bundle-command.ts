import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { build, type Metafile } from 'esbuild';
import { bundling } from './bundling.ts';

/** Large libraries that some threads or runs never need. Each is a part of its own. */
const APART = [
  ...['jschardet', 'stopword', 'multilingual-stemmer', 'eld/extrasmall', 'cli-progress', 'commander'],
  ...['iconv-lite', 'ml-kmeans', 'ml-matrix', 'papaparse', 'saxes', 'tinyglobby', 'yauzl'],
  ...['markdown-it', 'htmlparser2', 'hyparquet', 'hyparquet-compressors', 'hyparquet-writer'],
];

/** Makes the command: two small modules that start its threads, and the parts that cli/launch/parts.ts loads. */
export async function bundleCommand(): Promise<Metafile> {
  const bundlePart = (name: string, entry: string, external: string[]) =>
    build({
      ...bundling,
      external,
      entryPoints: { [name]: entry },
      outdir: 'dist/cli',
      splitting: false,
      format: 'cjs',
      charset: 'ascii',
      legalComments: 'none',
      supported: { ...bundling.supported, 'dynamic-import': false },
      define: { 'import.meta.url': 'partUrl' },
      banner: { js: '(function (module, require, partUrl) { "use strict"; const { exports } = module;' },
      footer: { js: '})' },
    });
  const parts = await Promise.all([
    bundlePart('program', 'cli/launch/program.ts', [...bundling.external, '@aws-sdk/*', ...APART]),
    ...APART.map((name) =>
      bundlePart(
        name,
        name,
        APART.filter((other) => other !== name),
      ),
    ),
  ]);
  const paths = parts.flatMap(({ metafile }) => Object.keys(metafile.outputs));
  await promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/write-bytecode.ts', ...paths]);

  const entryPoints = { cli: 'cli/launch/command.ts', 'cli/worker': 'cli/launch/worker.ts' };
  await build({ ...bundling, entryPoints, outdir: 'dist', splitting: false, banner: {} });
  return { inputs: Object.assign({}, ...parts.map(({ metafile }) => metafile.inputs)), outputs: {} };
}
