import { nominateCandidates } from '../../shared/label/candidates.ts';
import { countCandidates } from '../../shared/label/counting.ts';
import { labelClusters } from '../../shared/label/labelling.ts';
import { withLastingArena } from '../../shared/math/arena.ts';
import { resolveOptions } from '../../shared/pipeline/option-parsing.ts';
import { loadLanguage } from '../../shared/text/language.ts';
import { Tokenizer } from '../../shared/text/tokenizer.ts';
import { customWordsOf } from '../../shared/text/word-forms.ts';

/** Takes strings, or objects with a `text` and a `title`. */
export function tokenized(documents) {
  const tokenizer = new Tokenizer();
  for (const document of documents) tokenizer.add(document.text ?? document, document.title);
  return tokenizer.finish();
}

/** Labels given clusters: a list of themes, each a list of topics, each a list of documents. */
export async function labelThemes(themes, { code = 'en', ...given } = {}) {
  const options = resolveOptions(given);
  const topics = themes.flat();
  const clustered = {
    texts: tokenized(topics.flat()),
    language: await loadLanguage(code, await customWordsOf(options)),
    topics: Int32Array.from(topics.flatMap((documents, topic) => documents.map(() => topic))),
    themeOfTopic: themes.flatMap((family, theme) => family.map(() => theme)),
  };
  const candidates = await withLastingArena((arena) => nominateCandidates(clustered, options, arena));
  return labelClusters(candidates, countCandidates(clustered, candidates, options), clustered.themeOfTopic, options);
}

export const textsOf = (labels) => labels.map(({ text }) => text);

export function everyText({ labels, keywords, phrases }) {
  return textsOf([...labels, ...keywords, ...phrases]);
}

/** Goes round the given documents until there are `count`. */
export function repeated(documents, count = 24) {
  return Array.from({ length: count }, (_, index) => documents[index % documents.length]);
}

const BACKGROUNDS = {
  en: 'The garden was quiet, and the roses by the fence had all the rain that they could drink in that long summer.',
  ru: 'В саду было тихо, и розы у забора всё лето стояли под тёплым дождём, пока не пришла осень.',
  zh: '花园里很安静，篱笆旁的玫瑰在整个夏天都有充足的雨水。',
};

/** Labels documents as one topic, against a topic about a garden. */
export async function labelTopic(documents, options = {}) {
  const background = repeated([BACKGROUNDS[options.code] ?? BACKGROUNDS.en], 60);
  return (await labelThemes([[repeated(documents)], [background]], options)).topics[0];
}
