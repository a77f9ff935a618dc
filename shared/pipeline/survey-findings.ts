// What a run says of its inputs, once every file has been read.

import { InputError } from '../errors.ts';
import { conditionsOf } from '../input/conditions.ts';
import type { DateOrder } from '../input/dates.ts';
import { namedFields } from '../input/field-names.ts';
import type { FieldUse } from '../input/fields.ts';
import type { Layout } from '../input/layout.ts';
import type { InputKind } from '../output/run-record.ts';
import type { Run } from './run.ts';
import type { CaseKind, Cases } from './token-shard.ts';

/** All that the shards found in one file, or in one member or sheet of it. */
export interface FileFindings {
  readonly name: string;
  /** Absent if it was not read. */
  readonly layout?: Layout;
  readonly use: FieldUse;
  readonly omissions: string[];
  readonly cases: Partial<Record<CaseKind, Cases>>;
  documents: number;
  span: number;
}

const NAMES_SHOWN = 5;
const KINDS_RECORDED = 100;

/** How ids and messages refer to a document's place. */
export function placeOf(file: string, position: number): string {
  return position === 0 ? file : `${file}:${position}`;
}

export function someNames(names: readonly string[]): string {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return names.slice(0, NAMES_SHOWN).join(', ') + more;
}

export function unreadFilesWarning(names: readonly string[]): string[] {
  return names.length > 0 ? [`Not read, as the name tells no format: ${someNames(names)}.`] : [];
}

/** Refuses a file that is mostly unreadable, and warns of anything else that was left out. */
export function warningsOf({ name, layout, documents, use, omissions, cases }: FileFindings): string[] {
  const warnings = omissions.map((omission) => `${name} ${omission}.`);
  const { unreadable, notDate, personalId } = cases;
  if (unreadable) {
    const first = `${placeOf(name, unreadable.position)}: ${unreadable.example}`;
    const finding = `${unreadable.count} of the ${documents} records in ${name} cannot be read, the first at ${first}.`;
    if (2 * unreadable.count > documents) {
      throw new InputError(`${finding} If it has another format, name it with --input-format.`);
    }
    warnings.push(finding);
  }
  if (notDate) {
    const first = `"${notDate.example}" at ${placeOf(name, notDate.position)}`;
    warnings.push(`${notDate.count} dates in ${name} cannot be read and are left empty, the first being ${first}.`);
  }
  if (personalId) {
    warnings.push(
      `${personalId.count} ids in ${name} hold personal data, so those documents are named by position. ` +
        'To keep them, name their field with --id-field.',
    );
  }
  if (documents === 0 && layout) warnings.push(`${name} holds no documents.`);
  if (!use.fields.text && use.overlooked) {
    warnings.push(
      `The field "${use.overlooked}" of ${name} was not read. If it is the text, name it with --text-field.`,
    );
  }
  return warnings;
}

/** Judged over the whole corpus, so that it does not matter how the records are split into files. */
export function checkFields(files: readonly FileFindings[], { options, query }: Run): void {
  const withFields = files.filter(({ use }) => use.names.length > 0);
  if (withFields.length === 0) return;
  const listed = (file: FileFindings) => `The fields of ${file.name} are ${file.use.names.join(', ')}.`;
  const named = Object.entries(namedFields(options)).map(([role, names]) => [`--${role}-field`, names] as const);
  const kept = options.keepFields ?? [];
  const keeper = kept.length === 1 && kept[0] === options.categoryField ? '--category-field' : '--keep-fields';
  const tested = conditionsOf(options.where).map(({ field }) => field);
  for (const [flag, names] of [
    ...named,
    [query ? '--by' : keeper, kept] as const,
    ['--where', tested] as const,
    ['--latest-by', options.latestBy ? [options.latestBy] : []] as const,
  ]) {
    const missing = names.find((name) => !withFields.some(({ use }) => use.found.includes(name)));
    if (missing)
      throw new InputError(`No record has the field "${missing}", which ${flag} names. ${listed(withFields[0])}`);
  }
  const unsure = withFields.find(({ use }) => use.overlooked);
  if (unsure && !withFields.some(({ use }) => use.fields.text)) {
    throw new InputError(
      `No field's name tells which is the text. Say so with --text-field, such as "${unsure.use.overlooked}". ${listed(unsure)}`,
    );
  }
}

/** Refuses `--latest-by` where nothing tells which row is newer, and warns where that may be so. */
export function versionWarnings(files: readonly FileFindings[], { options: { latestBy } }: Run): string[] {
  if (latestBy === undefined || files.some(({ use }) => use.tellsChange)) return [];
  if (!files.some(({ use }) => use.fields.date)) {
    throw new InputError('--latest-by needs dates, and no field was recognized as one. Name it with --date-field.');
  }
  return [
    'No field tells when a row was updated, so --latest-by goes by its date, and by content where dates are equal.',
  ];
}

/** Whether the day or the month is first in each file's dates such as 01/02/2024, by its other dates or the corpus's. */
export function dateOrders(
  files: readonly FileFindings[],
  given?: DateOrder,
): (file: FileFindings) => DateOrder | undefined {
  const provenBy = (witnesses: readonly FileFindings[]) =>
    (['dmy', 'mdy'] as const).filter((order) => witnesses.some(({ cases }) => cases[order]));
  const ofCorpus = provenBy(files);
  return (file) => {
    const { either } = file.cases;
    if (given || !either) return given;
    const proven = [provenBy([file]), ofCorpus].find(({ length }) => length === 1);
    if (proven) return proven[0];
    throw new InputError(
      `The date "${either.example}" at ${placeOf(file.name, either.position)} may have the day or the month first, ` +
        'and no other date settles it. Add --date-order dmy or --date-order mdy.',
    );
  };
}

export function inputKinds(files: readonly FileFindings[]): InputKind[] {
  const kinds = new Map<string, InputKind>();
  for (const { name, layout, use, documents } of files) {
    const fields = Object.fromEntries(Object.entries(use.fields).sort());
    const key = JSON.stringify([layout, fields]);
    if (!layout || (kinds.size >= KINDS_RECORDED && !kinds.has(key))) continue;
    const kind = kinds.get(key) ?? { first_file: name, files: 0, documents: 0, ...layout, fields };
    kinds.set(key, { ...kind, files: kind.files + 1, documents: kind.documents + documents });
  }
  return [...kinds.values()];
}
