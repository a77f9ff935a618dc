import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { glob } from 'tinyglobby';

/** For a module that works in the arena. It must have no static data. */
const ON_ARENA = ['--enable', 'simd,threads', '--importMemory', '--sharedMemory', '--maximumMemory', '65536'];

const MODULES = [
  {
    entry: 'shared/math/assembly/index.ts',
    flags: ON_ARENA,
    target: 'shared/math/kernels.generated.ts',
    constant: 'KERNELS_BASE64',
  },
  {
    entry: 'shared/text/assembly/scanner.ts',
    flags: ['--enable', 'simd'],
    target: 'shared/text/scanner.generated.ts',
    constant: 'SCANNER_BASE64',
  },
  {
    entry: 'shared/text/assembly/index.ts',
    flags: ON_ARENA,
    target: 'shared/text/kernels.generated.ts',
    constant: 'KERNELS_BASE64',
  },
  {
    entry: 'shared/label/assembly/index.ts',
    flags: ON_ARENA,
    target: 'shared/label/kernels.generated.ts',
    constant: 'KERNELS_BASE64',
  },
  {
    entry: 'shared/similar/assembly/index.ts',
    flags: ON_ARENA,
    target: 'shared/similar/signer.generated.ts',
    constant: 'SIGNER_BASE64',
  },
];

/** `--debug` keeps the functions' names, for profiles. */
const FLAGS = ['--debug', '-O3', '--noAssert', '--uncheckedBehavior', 'always', '--runtime', 'stub', '--use', 'abort='];

/** Compiles the AssemblyScript and embeds it in modules, so that any bundler carries it along. */
export async function compileKernels(): Promise<void> {
  const sources = await glob([
    'shared/*/assembly/*.ts',
    'shared/*/{codes,signature-layout}.ts',
    'scripts/compile-kernels.ts',
    'package-lock.json',
  ]);
  const hash = createHash('sha256');
  for (const source of sources.sort()) hash.update(readFileSync(source));
  const stamp = `// Compiled from sources with the hash ${hash.digest('hex')}.\n`;
  for (const { entry, flags, target, constant } of MODULES) {
    if (existsSync(target) && readFileSync(target, 'utf8').startsWith(stamp)) continue;
    writeFileSync(target, `${stamp}export const ${constant}: string = '${await compile(entry, flags)}';\n`);
  }
}

async function compile(entry: string, flags: readonly string[]): Promise<string> {
  const { default: asc } = await import('assemblyscript/asc');
  let base64 = '';
  const { error, stderr } = await asc.main([entry, '--outFile', 'out.wasm', ...FLAGS, ...flags], {
    // TypeScript's tools take no decorator on a function, so the sources have it as a comment.
    readFile: (name) => (existsSync(name) ? readFileSync(name, 'utf8').replaceAll('// @inline', '@inline') : null),
    writeFile: (_name, contents) => {
      base64 = Buffer.from(contents).toString('base64');
    },
  });
  if (error) throw new Error(stderr.toString(), { cause: error });
  return base64;
}
