import { classify, train } from '../../shared/index.ts';
import { folderWith } from '../support/folders.ts';

export const QUICK = { workers: 1, language: 'en' };

export async function trained(inputs, options = {}) {
  const out = folderWith();
  return { out, ...(await train(inputs, { ...QUICK, categoryField: 'topic', out, ...options })) };
}
export const classified = (inputs, { out }, options = {}) => classify(inputs, { workers: 1, model: out, ...options });
export const categoriesOf = ({ documents }) => documents.map(({ category }) => category);

export const warningsOf = ({ run }) => run.warnings.join('\n');
