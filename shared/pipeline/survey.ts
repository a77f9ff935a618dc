import { InputError } from '../errors.ts';
import { endsOf } from '../history/window.ts';
import type { DateOrder } from '../input/dates.ts';
import { ROLES } from '../input/field-names.ts';
import { sum } from '../math/grouping.ts';
import type { InputKind } from '../output/run-record.ts';
import { redact } from '../text/personal-data.ts';
import type { Options } from './options.ts';
import { readAhead } from './read-ahead.ts';
import type { Run } from './run.ts';
import type { Shard } from './stages/cut.ts';
import {
  checkFields,
  dateOrders,
  type FileFindings,
  inputKinds,
  unreadFilesWarning,
  versionWarnings,
  warningsOf,
} from './survey-findings.ts';
import type { CaseKind, Cases, PartSummary } from './token-shard.ts';
import type { WorkFiles } from './work-files.ts';

/** What only all the shards together can tell. */
export interface Survey {
  readonly documents: number;
  readonly distinct: number;
  readonly duplicates: number;
  readonly inputs: readonly InputKind[];
  readonly warnings: readonly string[];
}

/** All that a task needs to know of the corpus to write one shard's rows. */
export interface SurveyedShard extends Shard {
  /** For each part of the shard. */
  readonly origins: readonly Origin[];
}

export interface Origin {
  readonly file: string;
  /** How many positions of the file come before the part. */
  readonly positionsBefore: number;
  readonly dateOrder?: DateOrder;
}

const FILE_WARNINGS_KEPT = 20;

/** Totals the shards and places each in its files. Refuses a corpus that cannot be read as it was asked to be. */
export async function surveyShards(run: Run, files: WorkFiles): Promise<void> {
  const { options } = run;
  const [{ shards }, { distinct, duplicates, repeatedIds }] = await Promise.all([
    files.manifest.read(),
    files.copyCounts.read(),
  ]);
  const findings = await findFiles(files);
  const { found } = findings;
  const fileWarnings = found.flatMap(warningsOf);
  const documents = sum(found.map((file) => file.documents));
  const unread = unreadFilesWarning(found.filter(({ layout }) => !layout).map(({ name }) => name));
  if (documents === 0) throw new InputError(['The inputs hold no documents.', ...unread].join(' '));
  checkFields(found, run);
  if (distinct === 0 && options.where) {
    const within = options.window ? ' within --window' : '';
    throw new InputError(`No document with words${within} meets --where ${redact(options.where.join(' --where '))}.`);
  }
  if (distinct === 0 && options.window) throw emptyWindowError(found, options);
  const hasText = found.some(({ use }) => use.names.length === 0 || (use.fields.text ?? use.fields.title));
  // A model that is already there has an answer for any batch, even a lone automatic reply.
  if (distinct === 0 && !(hasText && (run.adopted ?? run.classifier))) {
    const advice = 'If the text is in another field, name it with --text-field.';
    throw new InputError(`None of the ${documents} documents has any words, other than automatic replies. ${advice}`);
  }

  const warnings = [...unread, ...versionWarnings(found, run), ...fileWarnings.slice(0, FILE_WARNINGS_KEPT)];
  const untold = fileWarnings.length - FILE_WARNINGS_KEPT;
  if (untold > 0) warnings.push(`There are ${untold} more warnings of single files.`);
  if (repeatedIds > 0) warnings.push(`${repeatedIds} documents repeat another one's id. Each still has its own row.`);
  if (documents === 1 && found[0].layout?.format === 'text') {
    warnings.push(`${found[0].name} is one document. If each line is one, add --input-format lines.`);
  }

  const origins = originsOf(findings, options);
  await files.surveyedShards.write(shards.map(({ key }, shard) => ({ key, origins: origins[shard] })));
  await files.survey.write({ documents, distinct, duplicates, inputs: inputKinds(found), warnings });
}

/** What each file holds; for each part of each shard, which file it is in and where; and where each shard starts. */
export async function findFiles(files: WorkFiles) {
  const { shards } = await files.manifest.read();
  const plans = await files.shardPlans.readAll(shards.length);
  const byName = new Map<string, FileFindings>();
  const placed: { file: FileFindings; positionsBefore: number }[][] = [];
  const starts = new Uint32Array(shards.length + 1);
  for await (const [shard, { parts, lengths }] of readAhead(shards, (shard) => files.wholeIndex(shard).read())) {
    starts[shard + 1] = starts[shard] + lengths.length;
    placed[shard] = parts.map((part) => {
      const name = plans[shard].inputs[part.input].name + part.member;
      const file = byName.get(name) ?? noFindings(name, part);
      byName.set(name, file);
      const positionsBefore = file.span;
      addPart(file, part);
      return { file, positionsBefore };
    });
  }
  return { found: [...byName.values()], placed, starts };
}

export function originsOf({ found, placed }: Awaited<ReturnType<typeof findFiles>>, options: Options): Origin[][] {
  const orderOf = dateOrders(found, options.dateOrder);
  return placed.map((parts) =>
    parts.map(({ file, positionsBefore }) => ({ file: file.name, positionsBefore, dateOrder: orderOf(file) })),
  );
}

function emptyWindowError(found: readonly FileFindings[], options: Options): InputError {
  const [first, last] = endsOf(options);
  return new InputError(
    found.some(({ use }) => use.fields.date)
      ? `No document with words is dated within ${first}..${last}. Change --window${options.asOf ? ' or --as-of' : ''}.`
      : '--window needs dates, and no field was recognized as one. Name it with --date-field.',
  );
}

function noFindings(name: string, { layout }: PartSummary): FileFindings {
  return { name, layout, use: { fields: {}, found: [], names: [] }, omissions: [], cases: {}, documents: 0, span: 0 };
}

function addPart(file: FileFindings, { documents, span = 0, use, omissions, cases }: PartSummary): void {
  const addNew = (list: string[], items: readonly string[] = []) =>
    list.push(...items.filter((item) => !list.includes(item)));
  for (const role of ROLES.filter((role) => use?.fields[role])) {
    file.use.fields[role] ??= [];
    addNew(file.use.fields[role], use?.fields[role]);
  }
  addNew(file.use.found, use?.found);
  if (file.use.names.length === 0) addNew(file.use.names, use?.names);
  file.use.overlooked ??= use?.overlooked;
  file.use.tellsChange ||= use?.tellsChange;
  addNew(file.omissions, omissions);
  for (const [kind, { count, position, example }] of Object.entries(cases) as [CaseKind, Cases][]) {
    file.cases[kind] ??= { count: 0, position: file.span + position, example };
    file.cases[kind].count += count;
  }
  file.documents += documents;
  file.span += span;
}
