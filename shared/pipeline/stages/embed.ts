import { fitSemanticKernel } from '../../classify/kernel-fitting.ts';
import { Random } from '../../math/random.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

/** Fits a semantic kernel to the sample. */
export const embed: StageFunction = async (run, _task, store) => {
  const { kernelWeights: weights, kernelDimensions: dimensions, seed } = run.options;
  const files = workFiles(run, store);
  const [texts, { languages }] = await Promise.all([files.sample.read(), files.corpus.read()]);
  const analysis = {
    languages: languages.map(({ code, script, isMinor }) => ({ code, script, isMinor })),
    customWords: languages[0].customWords,
  };
  await files.kernel.write(
    await fitSemanticKernel(texts, analysis, { weights, dimensions }, new Random(seed, 'kernel')),
  );
};
