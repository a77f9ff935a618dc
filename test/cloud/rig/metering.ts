import { Usage } from './usage.ts';

/**
 * Uploads files and a marker, and counts their run, or its part up to the stage `last`. It begins only when every
 * event is in, so it never waits for quiet.
 */
export async function meterRun(rig, corpus, files, { last } = {}) {
  const usage = new Usage();
  rig.usage = usage;
  rig.gateway.calls.length = 0;
  const isAllIn = () => usage.functions.trigger?.invocations > Object.keys(files).length;
  rig.lambda.before = ({ name }) => {
    if (name === 'begin') return rig.until(isAllIn);
    if (name !== last && last in usage.functions) rig.stepFunctions.abort();
    return undefined;
  };
  const run = await rig.corpus(corpus).run({ ...files, _SUCCESS: '' });
  if (run.status === (last ? 'aborted' : 'succeeded')) return { run, usage };
  throw new Error(run.failure.reason, { cause: rig.lambda.logs.find(({ stack }) => stack) });
}

/** The names of the inputs that `tokenize` has read. */
export function inputsTokenized(rig) {
  const reads = rig.gateway.calls.filter(({ name, key }) => name === 'tokenize' && key.startsWith('input/'));
  return new Set(reads.map(({ key }) => key.split('/').at(-1)));
}
