import { toDayCounts } from '../../history/day-counts.ts';
import { trendsOf } from '../../history/trends.ts';
import type { Labelling } from '../../label/labelling.ts';
import { chooseRepresentatives } from '../../label/representatives.ts';
import { groupIndices, range, rankBy, sum } from '../../math/grouping.ts';
import type { Changes } from '../../output/changes.ts';
import { shardCountOf } from '../census.ts';
import { describeClusters } from '../descriptions.ts';
import { addUp } from '../tallies.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';
import type { Succession } from './follow.ts';

/** Adds up the shards' tallies, or their groups', ranks each cluster's labels and names it. */
export const label: StageFunction = async (run, _task, store) => {
  const files = workFiles(run, store);
  const [census, model] = await Promise.all([files.census.read(), files.model.read()]);
  const { calendar, ...tally } = await addUp(
    census.groupCount > 0 ? range(census.groupCount).map(files.subtotal) : range(shardCountOf(census)).map(files.tally),
  );

  const described = await describeClusters(run, model, tally.candidateCounts, files);
  const membership = (members: number[]) => ({
    size: sum(members.map((topic) => tally.sizes[topic])),
    representatives: chooseRepresentatives(members.flatMap((topic) => tally.representatives[topic])).map(
      ({ id }) => id,
    ),
  });
  const summaryOf = (id: string, theme: number, members: number[]) => {
    const { name, ...lists } = described.get(id) ?? { name: id, labels: [], keywords: [], phrases: [] };
    return { name, language: model.languages[model.themes[theme].language].code, ...membership(members), ...lists };
  };
  const families = groupIndices(
    model.topics.map(({ theme }) => theme),
    model.themes.length,
  );
  const themes = model.themes.map(({ id }, theme) => ({ id, ...summaryOf(id, theme, families[theme]) }));
  const topics = model.topics.map(({ id, theme }, topic) => ({
    id,
    theme: model.themes[theme].id,
    ...summaryOf(id, theme, [topic]),
  }));
  // A topic without documents stays, as it can be a document's second or third.
  const shownTopics = topics.filter((_, topic) => !model.topics[topic].isHidden);
  const shownThemes = themes.filter(({ id }) => shownTopics.some(({ theme }) => theme === id));
  await Promise.all([files.exhibits.write(tally.exhibits), files.days.write(toDayCounts(calendar))]);
  await files.outcome.write({
    clusters: {
      themes: rankBy(shownThemes, ({ size }) => size),
      topics: rankBy(shownTopics, ({ size }) => size),
      stories: run.options.stories ? await files.stories.read() : undefined,
      changes: run.previous ? namedChanges(await files.succession.read(), described) : undefined,
      trends: trendsOf(calendar, model, run.options),
    },
    skipped: tally.skipped,
  });
};

function namedChanges({ changes }: Succession, described: ReadonlyMap<string, Labelling>): Changes | undefined {
  const nameOf = (id: string) => described.get(id)?.name ?? id;
  return (
    changes && {
      ...changes,
      topics: changes.topics.map((change) => ({ ...change, name: change.name || nameOf(change.topic) })),
    }
  );
}
