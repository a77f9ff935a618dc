import { type Candidates, nominateCandidates } from '../../label/candidates.ts';
import { clusteredTexts } from '../clustered-texts.ts';
import { inArena } from '../in-arena.ts';
import { workFiles } from '../work-files.ts';

/** Picks label candidates on the sample, which bounds what `assign` has to count. */
export const nominate = inArena(async (run, _task, store, arena) => {
  const files = workFiles(run, store);
  const [texts, topics, model] = await Promise.all([
    files.sample.read(arena),
    files.sampleTopics.read(),
    files.model.read(arena),
  ]);
  const languages = await clusteredTexts(texts, topics, model);
  const candidates: Candidates[] = [];
  for (const language of languages)
    candidates.push(await arena.within(() => nominateCandidates(language, run.options, arena)));
  await files.candidates.write(candidates);
});
