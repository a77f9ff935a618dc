import { lookAlikes, numberCategories, refuseUnsplitLists } from '../classify/category-values.ts';
import { membersOf } from '../classify/examples.ts';
import type { LabelledTexts } from '../classify/training.ts';
import { InputError } from '../errors.ts';
import { gatherTexts } from './gathering.ts';
import {
  allCategories,
  commonestCategories,
  drawLabelled,
  hasRowPerCategory,
  isDisputed,
} from './labelled-documents.ts';
import type { Options } from './options.ts';
import { SAMPLED_TOKENS } from './sample-limits.ts';
import { someNames } from './survey-findings.ts';
import type { WorkFiles } from './work-files.ts';

const MOST_DOCUMENTS = 200_000;
const MOST_TOKENS = 30_000_000;
const MOST_CATEGORIES = 1000;

/** The documents to learn from, and what a user should know of those left out. `known` is given for an update. */
export async function gatherTrainingSet(options: Options, files: WorkFiles, known?: readonly string[]) {
  const field = `"${options.categoryField}"`;
  const draw = await drawLabelled(options, options.sampleSize ?? MOST_DOCUMENTS, files);
  let tokens = 0;
  const documents = draw.documents.filter(({ length }) => {
    tokens += Math.min(length, SAMPLED_TOKENS.most);
    return tokens <= MOST_TOKENS;
  });
  if (documents.length === 0) throw new InputError(`No document has both words and a value in the field ${field}.`);

  const joinsCopies = hasRowPerCategory(documents);
  const named = documents.map(joinsCopies ? allCategories : commonestCategories);
  if (options.categorySeparator === undefined) refuseUnsplitLists(new Set([...(known ?? []), ...named.flat()]));
  const { categories, memberships, respelt } = numberCategories(named, known);
  const truth = {
    memberships,
    categoryCount: categories.length,
    isExclusive: memberships.every(({ length }) => length === 1),
  };
  const members = membersOf(truth);
  const lone = categories.filter((_, category) => category >= (known?.length ?? 0) && members[category].length === 1);
  if (categories.length === 1) {
    throw new InputError(`Every labelled document has the category "${categories[0]}". Training needs at least two.`);
  }
  if (categories.length > MOST_CATEGORIES) {
    throw new InputError(`The field ${field} has ${categories.length} values, and the limit is ${MOST_CATEGORIES}.`);
  }
  if (lone.length === categories.length) {
    throw new InputError(`No two documents share a value of ${field}. Some category needs at least two examples.`);
  }

  const added = known ? categories.slice(known.length) : [];
  const disputed = documents.filter(isDisputed).length;
  const twins = lookAlikes(categories).map(([one, other]) => `"${one}" and "${other}"`);
  const warnings = [
    draw.unlabelled > 0 && `Documents left out for having no ${field}: ${draw.unlabelled}.`,
    draw.wordless > 0 && `Labelled documents left out for having no words: ${draw.wordless}.`,
    disputed > 0 &&
      `Texts whose copies disagree on ${field}: ${disputed}. Each counts once, with ${joinsCopies ? 'all its values' : 'its commonest value'}.`,
    added.length > 0 && `New categories: ${someNames(added.map((name) => `"${name}"`))}.`,
    respelt.length > 0 && `Read ${someNames(respelt.map(([given, used]) => `"${given}" as "${used}"`))}.`,
    twins.length > 0 && `Learnt as different categories, though they look alike: ${someNames(twins)}.`,
    lone.length > 0 &&
      `Categories with one example are learnt but cannot be tested: ${someNames(lone.map((name) => `"${name}"`))}.`,
    (!draw.isWhole || documents.length < draw.documents.length) &&
      `Learnt from a random sample of ${documents.length} labelled documents.`,
  ].filter((warning) => warning !== false);

  const places = {
    shards: Uint32Array.from(documents, ({ shard }) => shard),
    documents: Uint32Array.from(documents, ({ document }) => document),
  };
  const labelled: LabelledTexts = { texts: await gatherTexts(places, SAMPLED_TOKENS.most, files), truth, categories };
  return { labelled, warnings };
}
