import { countTexts, type Texts, TITLE_MARK } from '../text/texts.ts';

/** Texts in which each word of a title occurs `times` as often. */
export function repeatTitles(texts: Texts, times: number): Texts {
  const titleOf = (document: number) => {
    const start = texts.offsets[document];
    const hasTitle = start < texts.offsets[document + 1] && texts.tokens[start] === TITLE_MARK;
    return hasTitle ? texts.tokens.subarray(start + 1, texts.tokens.indexOf(TITLE_MARK, start + 1)) : undefined;
  };
  let added = 0;
  const offsets = texts.offsets.map((offset, next) => {
    if (next > 0) added += (times - 1) * (titleOf(next - 1)?.length ?? 0);
    return offset + added;
  });
  if (added === 0) return texts;

  const tokens = new Uint32Array(texts.tokens.length + added);
  for (let document = 0; document < countTexts(texts); document++) {
    const [own, title] = [
      texts.tokens.subarray(texts.offsets[document], texts.offsets[document + 1]),
      titleOf(document),
    ];
    tokens.set(own, offsets[document]);
    for (let copy = 1; title && copy < times; copy++) tokens.set(title, offsets[document + 1] - copy * title.length);
  }
  return { forms: texts.forms, tokens, offsets };
}
