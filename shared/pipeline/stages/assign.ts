import { countByDay, type DayCounts } from '../../history/day-counts.ts';
import { type CandidateCounts, countCandidates } from '../../label/counting.ts';
import { chooseRepresentatives, likelyRepresentatives, type Representative } from '../../label/representatives.ts';
import { groupIndices } from '../../math/grouping.ts';
import { NO_TOPIC, placeDocuments } from '../../model/placement.ts';
import { countReasons } from '../../output/document-row.ts';
import { stripBoilerplate } from '../../text/boilerplate.ts';
import { clusteredTexts } from '../clustered-texts.ts';
import { copiesIn } from '../copies.ts';
import { documentRows } from '../document-rows.ts';
import { partKey, writeTablePart } from '../document-table.ts';
import { type Exhibits, exhibitsOfShard } from '../exhibits.ts';
import { inArena } from '../in-arena.ts';
import { MEMBERSHIPS_FILE, membershipLines } from '../memberships.ts';
import { hasSoftPass } from '../passes.ts';
import { selectedTexts } from '../selected-texts.ts';
import { workFiles } from '../work-files.ts';

/** One shard's contribution to the summary. */
export interface Tally {
  /** By topic, copies included. */
  readonly sizes: readonly number[];
  readonly representatives: readonly (readonly Representative[])[];
  /** By language, with each text counted once in the whole corpus. */
  readonly candidateCounts: readonly CandidateCounts[];
  /** By reason. */
  readonly skipped: Readonly<Record<string, number>>;
  readonly exhibits: Exhibits;
  readonly days: DayCounts;
}

/** Gives each of a shard's documents its topic, writes their rows and counts the label candidates. */
export const assign = inArena(async (run, task, store, arena) => {
  const files = workFiles(run, store);
  const shard = await files.surveyedShards.read(task);
  const [model, candidates, rawTexts, records, index, excerpts, { distinct }] = await Promise.all([
    files.model.read(arena),
    run.adopted ? [] : files.candidates.read(arena),
    selectedTexts(run, shard, files, arena),
    files.records(shard).read(),
    files.index(shard).read(),
    files.excerpts(shard).read(arena),
    files.survey.read(),
  ]);
  const texts = stripBoilerplate(rawTexts, model.boilerplate);
  const placements = await placeDocuments(texts, model, run.options.minScore);
  const originals = await copiesIn(task, files);
  const storyIds = run.options.stories ? await files.storyIds(task).read() : [];
  const rows = documentRows({ shard, records, index, options: run.options }, placements, model);
  for (const [copy, { id }] of originals) rows[copy] = { ...rows[copy], duplicate_of: id };
  for (const [document, story] of storyIds.entries()) if (story) rows[document] = { ...rows[document], story };
  await writeTablePart(run, task, rows, store);
  if (run.history)
    await (await import('../history-parts.ts')).writeHistoryParts(run, task, rows, { shard, index }, store);
  if (hasSoftPass(run.options))
    await store.write(partKey(run, task, MEMBERSHIPS_FILE), membershipLines(rows, placements, model));

  const countedTopics = placements.topics.slice();
  for (const copy of originals.keys()) countedTopics[copy] = NO_TOPIC;
  const members = groupIndices(placements.topics, model.topics.length);
  const entrant = (document: number) => ({
    document,
    id: rows[document].id,
    hash: index.hashes[document],
    typicality: placements.typicality[document],
  });
  const representatives = groupIndices(countedTopics, model.topics.length).map((documents) =>
    chooseRepresentatives(likelyRepresentatives(documents, placements.typicality).map(entrant)),
  );
  const stories = run.options.stories ? await files.stories.read() : [];
  const languages = await clusteredTexts(texts, countedTopics, model);
  await files.tally(task).write({
    sizes: members.map(({ length }) => length),
    representatives,
    candidateCounts: candidates.map((own, language) => countCandidates(languages[language], own, run.options)),
    skipped: countReasons(rows),
    days: countByDay(rows, placements.topics, run.options.timeZone),
    exhibits: exhibitsOfShard({ rows, records, index, excerpts, placements, stories }, representatives, distinct),
  });
});
