import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { bundleCommand } from './bundle-command.ts';
import { bundleFunctions } from './bundle-functions.ts';
import { bundleReport } from './bundle-report.ts';
import { bundling } from './bundling.ts';
import { collectLicences } from './collect-licences.ts';
import { compileKernels } from './compile-kernels.ts';

const [, report] = await Promise.all([compileKernels(), bundleReport()]);
await rm('dist', { recursive: true, force: true });
const { metafile } = await build({
  ...bundling,
  // Only those who use AWS load these, and the construct must share its user's copy of the CDK.
  external: [...bundling.external, '@aws-sdk/*', 'aws-cdk-lib', 'constructs'],
  entryPoints: {
    cdk: 'infra/index.ts',
    index: 'shared/index.ts',
    worker: 'shared/pipeline/local/worker.ts',
  },
  outdir: 'dist',
});
const others = await Promise.all([bundleCommand(), bundleFunctions()]);
await collectLicences([report, metafile, ...others], 'dist/THIRD-PARTY-LICENSES.txt');
