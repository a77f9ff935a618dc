import { countValues } from '../math/grouping.ts';
import type { FeatureCounter } from '../text/feature-counter.ts';
import { spellFeature } from '../text/features.ts';
import { UNREAD } from '../text/form-table.ts';
import { formOf } from '../text/forms.ts';
import type { Language } from '../text/language.ts';
import type { Texts } from '../text/texts.ts';

/** The counters that read one language's documents. */
export interface Counters {
  readonly language: Language;
  readonly words: FeatureCounter;
  readonly negated?: FeatureCounter;
}

/** Gives the form that a person should see for a column: its commonest. */
export function spellerOf({ forms, tokens }: Texts, readers: readonly Counters[], features: readonly string[]) {
  const uses = countValues(tokens, forms.length);
  const [commonest, mostUses] = [new Uint32Array(features.length), new Uint32Array(features.length)];
  const prefixes = new Map<number, string>();
  /** For the terms that only occur inside hyphenated words. */
  const parts = new Map<string | undefined, string>();
  const note = (counter: FeatureCounter, language: Language, prefix?: string) => {
    const { ofForm, lists } = counter.featureLists();
    for (let token = 0; token < ofForm.length; token++) {
      if (ofForm[token] === UNREAD) continue;
      if (ofForm[token] < 0 && language.separator) {
        for (const part of formOf(forms, token).split('-')) parts.set(language.termOf(part), part);
      }
      // A form's first feature is its term, and any others are its parts.
      const column = (ofForm[token] < 0 ? lists[-ofForm[token]] : ofForm[token]) - 1;
      if (column < 0 || uses[token] <= mostUses[column]) continue;
      mostUses[column] = uses[token];
      commonest[column] = token;
      if (prefix) prefixes.set(column, prefix);
    }
  };
  for (const { language, words, negated } of readers) {
    note(words, language);
    if (negated) note(negated, language, language.negation + language.separator);
  }
  return (column: number): string =>
    mostUses[column] > 0
      ? (prefixes.get(column) ?? '') + formOf(forms, commonest[column])
      : (parts.get(features[column]) ?? spellFeature(features[column]));
}
