import { countValues, pick } from '../math/grouping.ts';
import { NUMERAL } from '../text/codes.ts';
import { type Forms, formOf } from '../text/forms.ts';
import { fold, type Language } from '../text/language.ts';
import { FIRST_WORD } from '../text/texts.ts';

/** The id of breaks, numbers and stop words. Connectors have ids below it, and terms above. */
export const NO_WORD = 0;
const UNREAD = 2 ** 31 - 1;
const LONGEST_KEPT_STOP_WORD = 7;

/** What a form counts as in a phrase: its term, itself if only names have it, or a connector after a space. */
export function keyOf(forms: Forms, token: number, language: Language): string | undefined {
  const term = language.termOfToken(forms, token);
  if (term !== undefined || forms.traits[token] & NUMERAL) return term;
  const form = formOf(forms, token);
  if (form.length > LONGEST_KEPT_STOP_WORD) return undefined;
  if (language.isNamePart(form)) return form;
  return language.isConnector(form) ? ` ${fold(form)}` : undefined;
}

/** Numbers terms from 1 upwards and connectors from −1 downwards, as they are met. */
export class TermTable {
  readonly #language: Language;
  readonly #ids = new Map<string, number>();
  readonly #terms = [''];
  readonly #connectors = [''];
  #idOfForm = new Int32Array(0);

  constructor(language: Language) {
    this.#language = language;
  }

  /** One more than the greatest id. */
  get size(): number {
    return this.#terms.length;
  }

  keyOf(id: number): string {
    return id < NO_WORD ? this.#connectors[-id] : this.#terms[id];
  }

  idOf(key: string | undefined): number {
    return this.#ids.get(key ?? '') ?? NO_WORD;
  }

  /** The id of a form that `read` has met. */
  idOfForm(token: number): number | undefined {
    return this.#idOfForm[token] === UNREAD ? undefined : this.#idOfForm[token];
  }

  /** The id of each token. */
  read(forms: Forms, tokens: Uint32Array): Int32Array {
    const uses = countValues(tokens, forms.length);
    this.#idOfForm = new Int32Array(forms.length);
    for (let token = FIRST_WORD; token < forms.length; token++) {
      this.#idOfForm[token] = uses[token] === 0 ? UNREAD : this.#add(keyOf(forms, token, this.#language));
    }
    return pick(this.#idOfForm, tokens);
  }

  #add(key: string | undefined): number {
    if (key === undefined) return NO_WORD;
    let id = this.#ids.get(key);
    if (id === undefined) {
      id = key[0] === ' ' ? 1 - this.#connectors.push(key) : this.#terms.push(key) - 1;
      this.#ids.set(key, id);
    }
    return id;
  }
}
