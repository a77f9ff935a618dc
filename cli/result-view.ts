import { join } from 'node:path';
import type { Classification, Result, StorySummary, Training } from '../shared/index.ts';
import { occupied } from '../shared/output/clusters.ts';
import { REPORT_FILE } from '../shared/output/report-data.ts';
import { formatCategories } from './classification-view.ts';
import { formatHistory } from './history-view.ts';
import { counted, printable, styled, withSeparators } from './terminal.ts';

type AnyRecord = (Result | Classification | Training)['run'];

export function printResult(result: Result | Classification, { out, json }: { out: string; json?: boolean }): void {
  console.error(`${formatChoices(result.run)}\n`);
  if (json) console.log(JSON.stringify(result));
  else
    console.log(
      'categories' in result
        ? formatCategories(result)
        : [formatTree(occupied(result)), formatHistory(result)].filter(Boolean).join('\n\n'),
    );
  console.error(`\n${formatTotals(result.run, out)}`);
}

/** The themes and their topics, largest first, with sizes and names. */
function formatTree({ themes, topics, stories, run }: Result): string {
  const width = withSeparators(themes[0]?.size ?? 0).length;
  const size = (count: number) => styled('dim', withSeparators(count).padStart(width));
  const isMixed = Object.keys(run.languages).length > 1;
  const blocks = themes.map((theme) => {
    const heading = `${size(theme.size)}  ${styled('bold', printable(theme.name))}${isMixed ? ` [${theme.language}]` : ''}`;
    const members = topics.filter((topic) => topic.theme === theme.id);
    const branches = members.map(
      (topic, index) => `${size(topic.size)}  ${index < members.length - 1 ? '├─' : '└─'} ${printable(topic.name)}`,
    );
    return [heading, ...branches].join('\n');
  });
  return [...blocks, ...(stories ? [formatStories(stories, size)] : [])].join('\n\n');
}

const STORIES_SHOWN = 15;

function formatStories(stories: readonly StorySummary[], size: (count: number) => string): string {
  const lines = stories.slice(0, STORIES_SHOWN).map((story) => {
    const days = new Set([story.first_date, story.last_date].flatMap((date) => date?.split('T')[0] ?? []));
    const span = days.size > 0 ? styled('dim', `  ${[...days].join(' to ')}`) : '';
    return `${size(story.size)}  ${printable(story.name)}${span}`;
  });
  const heading =
    lines.length < stories.length ? `The largest of ${withSeparators(stories.length)} stories` : 'Stories';
  return [styled('bold', stories.length > 0 ? heading : 'No stories'), ...lines].join('\n');
}

const KINDS_SHOWN = 5;

/** What the run chose by itself, and what it could not use. */
export function formatChoices(record: AnyRecord): string {
  const { inputs, counts, warnings } = record;
  const readings = inputs.slice(0, KINDS_SHOWN).map(({ first_file, files, format, encoding, fields }) => {
    const names = files > 1 ? `${first_file} and ${counted(files - 1, 'more file')}` : first_file;
    const roles = Object.entries(fields).map(
      ([role, names]) => `${role} from ${names.map((name) => JSON.stringify(name)).join(' and ')}`,
    );
    return `Read ${names} as ${[format, encoding, ...roles].filter(Boolean).join(', ')}`;
  });
  const list = (counts: Record<string, number>) =>
    Object.entries(counts)
      .map(([name, count]) => `${name} (${withSeparators(count)})`)
      .join(', ');
  return [
    ...readings,
    ...(inputs.length > KINDS_SHOWN ? ['Other files were read in other ways, which run.json lists'] : []),
    ...('languages' in record && record.counts.assigned > 0 ? [`Language: ${list(record.languages)}`] : []),
    ...('assigned' in counts && counts.assigned < counts.read
      ? [`Without a ${'topics' in counts ? 'topic' : 'category'}: ${list(counts.skipped)}`]
      : []),
    ...('duplicates' in counts && counts.duplicates > 0
      ? [`Duplicates, exact or near: ${withSeparators(counts.duplicates)}`]
      : []),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ]
    .map(printable)
    .join('\n');
}

export function formatTotals({ counts, stage_seconds, files }: AnyRecord, out: string): string {
  const seconds = Object.values(stage_seconds).reduce((total, stage) => total + stage);
  const report = files.includes(REPORT_FILE) ? `\nOpen ${printable(join(out, REPORT_FILE))} to explore it.` : '';
  return `${formatFindings(counts)}, ${seconds.toFixed(1)} s. The result is in ${printable(out)}${report}`;
}

export function formatFindings(counts: AnyRecord['counts']): string {
  const found =
    'topics' in counts
      ? `${counted(counts.themes, 'theme')} and ${counted(counts.topics, 'topic')}`
      : `${withSeparators(counts.categories)} categories`;
  return `${found} in ${counted(counts.read, 'document')}`;
}
