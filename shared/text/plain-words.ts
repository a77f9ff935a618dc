import { formOf } from './forms.ts';
import { FIRST_WORD, type Texts } from './texts.ts';
import { Tokenizer } from './tokenizer.ts';

/** A short text that a user typed, cut as a document is. */
export function tokensOf(text: string): Texts {
  const tokenizer = new Tokenizer();
  tokenizer.add(text);
  return tokenizer.finish();
}

export function wordsOf(text: string): string[] {
  const { forms, tokens } = tokensOf(text);
  return [...tokens].filter((token) => token >= FIRST_WORD).map((token) => formOf(forms, token));
}
