import { decide } from '../../classify/calibration.ts';
import { classifyTexts } from '../../classify/classifier.ts';
import { Hierarchy } from '../../classify/hierarchy.ts';
import { rowOf } from '../../math/dense-matrix.ts';
import { highest, Leaders } from '../../math/leaders.ts';
import { roundTo } from '../../math/rounding.ts';
import type { CategorySummary } from '../../output/classification.ts';
import { type ClassifiedRow, countReasons } from '../../output/document-row.ts';
import { tableRows } from '../document-rows.ts';
import { writeTablePart } from '../document-table.ts';
import type { Identity } from '../identities.ts';
import type { StoredObject } from '../store.ts';
import { readClassifier } from '../stored-models.ts';
import { foreignLanguageWarnings } from '../weaknesses.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

/** One shard's contribution to the summary. */
export interface CategoryTally {
  /** With each document's `merit`, which ranks it among those of any shard. */
  readonly categories: readonly (Omit<CategorySummary, 'documents'> & {
    readonly documents: readonly (CategorySummary['documents'][number] & { readonly merit: number })[];
  })[];
  /** By reason. */
  readonly skipped: Readonly<Record<string, number>>;
  readonly warnings: readonly string[];
}

const DECIMALS = 3;

/** Gives each of a shard's documents its categories, writes their rows, and ranks them for each category. */
export const classify: StageFunction = async (run, task, store) => {
  const files = workFiles(run, store);
  const shard = await files.surveyedShards.read(task);
  const [classifier, texts, records, index] = await Promise.all([
    readClassifier(run.classifier as StoredObject, store),
    files.texts(shard).read(),
    files.records(shard).read(),
    files.index(shard).read(),
  ]);
  const { minScore, topCategories, topDocuments, explain } = run.options;
  const { isExclusive } = classifier.calibration;
  const verdicts = await classifyTexts(texts, classifier);
  const hierarchy = new Hierarchy(classifier.categories, isExclusive);
  const { branches, lineages } = hierarchy;
  const sizes = branches.map(() => 0);
  const leaders = branches.map(() => new Leaders(topDocuments));

  const classifiedRow = (document: number, { id, date }: Identity) => {
    if (!verdicts.hasKnownWords(document)) return undefined;
    const chances = rowOf(verdicts.chances, document);
    for (let branch = 0; branch < branches.length; branch++) {
      leaders[branch].offer(document, meritOf(hierarchy.chanceOf(branch, chances), index.hashes[document]));
    }
    const decided = topCategories ? highest(chances, topCategories) : decide(chances, isExclusive);
    const given = hierarchy.settle(decided, chances, minScore);
    for (const branch of hierarchy.enclosing(isExclusive ? given.slice(0, 1) : given)) sizes[branch]++;
    const ranked = given.map(({ branch, chance }) => ({
      name: branches[branch].name,
      score: roundTo(chance, DECIMALS),
    }));
    return {
      id,
      category: ranked.at(0)?.name ?? null,
      score: ranked.at(0)?.score ?? roundTo(chances[decided[0]], DECIMALS),
      language: classifier.analysis.languages[verdicts.languages[document]].code,
      reason: given.length === 0 ? ('outlier' as const) : undefined,
      categories: topCategories || !isExclusive ? ranked : undefined,
      evidence: explain && given.length > 0 ? verdicts.explain(document, decided[0]) : undefined,
      date,
    };
  };
  const blank = { category: null, score: null, language: null };
  const rows: ClassifiedRow[] = tableRows(
    { shard, records, index, options: run.options },
    'classified',
    blank,
    classifiedRow,
  );
  await writeTablePart(run, task, rows, store, 'classified');

  const categories = branches.map(({ name }, branch) => {
    const { items, scores } = leaders[branch];
    const documents = items.map((document, rank) => ({
      id: rows[document].id,
      score: roundTo(scores[rank], DECIMALS),
      merit: scores[rank],
    }));
    return { name, parent: branches[lineages[branch][1]]?.name, size: sizes[branch], documents };
  });
  const warnings = task === 0 ? await foreignLanguageWarnings(texts, classifier.analysis) : [];
  await files.categoryTally(task).write({ categories, skipped: countReasons(rows), warnings });
};

/** A chance has single precision, so the bits below it are free to break ties by content and not by order of input. */
function meritOf(chance: number, hash: number): number {
  return Math.fround(chance) * (1 + (hash >>> 8) * 2 ** -50);
}
