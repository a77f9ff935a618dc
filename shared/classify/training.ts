import { InputError } from '../errors.ts';
import { type ClassificationFigures, scoreClassification } from '../evaluate/classification.ts';
import { type DenseMatrix, rowOf, selectDenseRows } from '../math/dense-matrix.ts';
import { indicesWhere, range, rankBy } from '../math/grouping.ts';
import { Random } from '../math/random.ts';
import { selectColumns } from '../math/sparse-matrix.ts';
import type { CustomWords } from '../text/language.ts';
import { detectLanguages } from '../text/language-detection.ts';
import type { Texts } from '../text/texts.ts';
import { customWordsOf } from '../text/word-forms.ts';
import { type Calibration, calibrate, chancesOf, decide, rebalancings } from './calibration.ts';
import { type Choice, CLASSIFIER_FORMAT_VERSION, type Classifier, withPlaces } from './classifier.ts';
import { type Examples, membersOf, selectExamples, selectTruth, type Truth } from './examples.ts';
import { chooseColumns, type IndexingSettings, rarities, weighTerms } from './indexing.ts';
import { FAST_METHODS, METHODS } from './methods.ts';
import { isMinor } from './minor-terms.ts';
import type { MethodName } from './names.ts';
import { projectTexts, type SemanticKernel } from './semantic-kernel.ts';
import { stratifiedFolds } from './splits.ts';
import { type Analysis, countAllTerms } from './term-counts.ts';
import { repeatTitles } from './titles.ts';

export interface LabelledTexts {
  /** Distinct, and in random order. */
  readonly texts: Texts;
  readonly truth: Truth;
  readonly categories: readonly string[];
}

export interface TrainingSettings extends IndexingSettings, Partial<CustomWords> {
  readonly method: MethodName | 'auto';
  /** Whether to try each value of a fixed method's setting. */
  readonly tune?: boolean;
  readonly titleWeight: number;
  readonly language: string;
  readonly seed: number;
}

/** How one choice did on the validation documents. */
export interface Trial extends Choice {
  readonly figures: ClassificationFigures;
  readonly calibration: Calibration;
}

/** Examples whose rows are still counts, with their places in a semantic kernel if there is one. */
interface Material extends Examples {
  readonly places?: DenseMatrix;
  /** The columns of minor terms. */
  readonly minor: readonly number[];
}

const VALIDATION_FOLDS = 5;
/** Folds are held out in turn until about this many documents have been. */
const VALIDATION_DOCUMENTS = 1500;
const LEAST_KNOWN_TO_KERNEL = 0.5;

/** Tries methods on validation documents, calibrates the best on them, and then has it learn from every document. */
export async function trainClassifier(labelled: LabelledTexts, settings: TrainingSettings, kernel?: SemanticKernel) {
  const { truth, categories } = labelled;
  const choices = choicesOf(settings, kernel !== undefined);
  const analysis = await analysisOf(labelled.texts, settings, kernel);
  const texts = repeatTitles(labelled.texts, settings.titleWeight);
  const { counts, features, termsOf } = await countAllTerms(texts, analysis);
  const minor = indicesWhere(features.length, (column) => isMinor(features[column]));
  const material: Material = { ...truth, rows: counts, minor, places: kernel && (await placesIn(kernel, texts)) };
  const columns = chooseColumns(material, minor, settings);
  if (columns.length === 0) {
    throw new InputError(
      'The labelled documents have only numbers and stop words. If the text is in another field, name it with --text-field.',
    );
  }

  const trials = validate(material, choices, categories, settings);
  const chosen = bestTrial(trials);
  const { examples, rarity } = index(material, columns, settings);
  const classifier: Classifier = {
    formatVersion: CLASSIFIER_FORMAT_VERSION,
    method: chosen.method,
    setting: chosen.setting,
    categories,
    documents: counts.rowCount,
    sizes: membersOf(truth).map(({ length }) => length),
    analysis,
    titleWeight: settings.titleWeight,
    terms: termsOf(columns),
    termWeights: settings.termWeights,
    rarity,
    hasChosenTerms: settings.selectTerms !== undefined || settings.maxTerms !== undefined,
    kernel,
    learnt: fit(chosen, examples, settings.seed),
    calibration: chosen.calibration,
  };
  return { classifier, trials, chosen };
}

function choicesOf({ method, tune }: TrainingSettings, hasKernel: boolean): Choice[] {
  const suits = (name: MethodName) => !hasKernel || METHODS[name].isGeometric;
  if (method !== 'auto' && !suits(method)) {
    const others = (Object.keys(METHODS) as MethodName[]).filter(suits).join(', ');
    throw new InputError(`${method} counts words, so it cannot use a semantic kernel. These can: ${others}.`);
  }
  return (method === 'auto' ? FAST_METHODS.filter(suits) : [method]).flatMap((name) =>
    METHODS[name].setting.values
      .slice(0, method === 'auto' || tune ? undefined : 1)
      .map((setting) => ({ method: name, setting })),
  );
}

async function analysisOf(texts: Texts, settings: TrainingSettings, kernel?: SemanticKernel): Promise<Analysis> {
  const { language } = settings;
  // A kernel has seen far more of the corpus than the labelled documents show.
  const languages = language === 'auto' ? kernel?.analysis.languages : [{ code: language }];
  return {
    languages: languages ?? (await detectLanguages(texts)),
    customWords: await customWordsOf(settings),
    countsMinorTerms: true,
  };
}

async function placesIn(kernel: SemanticKernel, texts: Texts): Promise<DenseMatrix> {
  const places = await projectTexts(texts, kernel);
  const known = range(places.rowCount).filter((document) => rowOf(places, document).some(Boolean)).length;
  if (known >= LEAST_KNOWN_TO_KERNEL * places.rowCount) return places;
  throw new InputError(
    `The semantic kernel knows words of only ${known} of the ${places.rowCount} labelled documents. Make it from texts like them.`,
  );
}

/** Fits the weights of some columns to the given material alone. `rowsOf` indexes any other in the same way. */
function index(material: Material, columns: readonly number[], settings: IndexingSettings) {
  const counts = selectColumns(material.rows, columns);
  const rarity = rarities(counts);
  const weigh = (kept: typeof counts, { places }: Material) =>
    withPlaces(weighTerms(kept, settings.termWeights, rarity), places);
  const examples: Examples = { ...material, rows: weigh(counts, material) };
  return { rarity, examples, rowsOf: (other: Material) => weigh(selectColumns(other.rows, columns), other) };
}

function fit({ method, setting }: Choice, examples: Examples, seed: number): unknown {
  return METHODS[method].fit(examples, setting, new Random(seed, 'fit'));
}

function validate(material: Material, choices: Choice[], categories: readonly string[], settings: TrainingSettings) {
  const wanted = Math.ceil((VALIDATION_DOCUMENTS * VALIDATION_FOLDS) / material.rows.rowCount);
  const folds = stratifiedFolds(material, VALIDATION_FOLDS, new Random(settings.seed, 'validation')).slice(0, wanted);
  const truth = selectTruth(
    material,
    folds.flatMap(({ held }) => held),
  );
  const shape = { rowCount: truth.memberships.length, columnCount: truth.categoryCount };
  const scores = choices.map(() => ({ ...shape, values: new Float32Array(shape.rowCount * shape.columnCount) }));
  let start = 0;
  for (const { kept, held } of folds) {
    const learnt = selectMaterial(material, kept);
    const { examples, rowsOf } = index(learnt, chooseColumns(learnt, learnt.minor, settings), settings);
    const rows = rowsOf(selectMaterial(material, held));
    for (const [at, choice] of choices.entries()) {
      scores[at].values.set(METHODS[choice.method].score(fit(choice, examples, settings.seed), rows).values, start);
    }
    start += held.length * shape.columnCount;
  }
  const sizes = membersOf(material).map(({ length }) => length);
  return choices.map((choice, at) => {
    const judge = (calibration: Calibration): Trial => {
      const chances = chancesOf(scores[at], calibration);
      const given = range(shape.rowCount).map((document) => decide(rowOf(chances, document), truth.isExclusive));
      return { ...choice, calibration, figures: scoreClassification(truth.memberships, given, categories) };
    };
    return bestTrial(rebalancings(calibrate(scores[at], truth), sizes).map(judge));
  });
}

function selectMaterial(material: Material, documents: readonly number[]): Material {
  const { places, minor } = material;
  return { ...selectExamples(material, documents), minor, places: places && selectDenseRows(places, documents) };
}

/** The first choice is usually the best, so another must beat it by more than luck would. */
function bestTrial(trials: readonly Trial[]): Trial {
  const [first] = trials;
  const { f1 } = first.figures.micro;
  const standardError = Math.sqrt((f1 * (1 - f1)) / Math.max(1, first.figures.documents));
  return rankBy(trials, (trial) => meritOf(trial.figures) + (trial === first ? standardError : 0))[0];
}

/** Micro-averaged F1 alone would hardly notice that a small category is never found. */
function meritOf({ micro, macro }: ClassificationFigures): number {
  return (micro.f1 + macro.f1) / 2;
}
