import { InputError } from '../errors.ts';
import { rankBy } from '../math/grouping.ts';

/** As `--category-separator` names them. */
const USUAL_SEPARATORS = [',', ';', '|', '、', '\\n'];
const TWINS: Readonly<Record<string, RegExp>> = { ',': /[,，]/, ';': /[;；]/, '|': /[|｜]/, '\\n': /\n/ };
const LIST_ITEM = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|-?\d[\d.]*/g;
/** What is left without its items of a list, as JSON writes it or as pandas writes one into a CSV cell. */
const LIST_FRAME = /^\[(?:[\s,]|null)*\]$/;
/** Around a list whose items have no quotes, as Hive and PostgreSQL write one. */
const BRACKETS = /^\[([^[\]]*)\]$|^\{([^{}]*)\}$/;
/** How spreadsheets, databases and people mark an empty cell. `None` and `NA` may well be categories. */
const NO_VALUE = /^(?:#N\/A|#[A-Z/0]+[!?]|NaN|nan|null|NULL|\\N|<NA>|[-–—]+)$/;

export function isBlank(value: string): boolean {
  return value === '' || NO_VALUE.test(value);
}

/** The categories that a field's value names. A name keeps its line breaks, which may yet turn out to part a list. */
export function parseCategories(value: string | null | undefined, separator?: string): string[] {
  const text = value?.normalize().trim() ?? '';
  const items = LIST_FRAME.test(text.replace(LIST_ITEM, ''))
    ? Array.from(text.matchAll(LIST_ITEM), ([number, double, single]) => unescaped(double ?? single ?? number))
    : [text];
  return items
    .flatMap((item) => (separator ? partsOf(item, separator) : item))
    .map((name) => name.trim().replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' ')))
    .filter((name) => !isBlank(name));
}

function partsOf(list: string, separator: string): string[] {
  return isBlank(list)
    ? []
    : list.replace(BRACKETS, '$1$2').split(Object.hasOwn(TWINS, separator) ? TWINS[separator] : separator);
}

function unescaped(item: string): string {
  return item.replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code, sign) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : sign,
  );
}

const onOneLine = (name: string) => name.replaceAll('\n', ' ');

/** Names that differ only in case, in width, in the spaces around a slash, or in the `.0` that pandas gives a whole number, are one. */
export function categoryKey(name: string): string {
  return onOneLine(name)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/ ?\/ ?/g, '/')
    .replace(/^(-?\d+)\.0$/, '$1');
}

/** Numbers the categories: the known ones as they were, then the new ones in order, each in its commonest spelling. */
export function numberCategories(named: readonly (readonly string[])[], known: readonly string[] = []) {
  const uses = new Map<string, number>();
  for (const names of named) for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  const spellings = new Map(known.map((name) => [categoryKey(name), name]));
  for (const name of rankBy([...uses.keys()].sort(), (name) => uses.get(name) ?? 0)) {
    if (!spellings.has(categoryKey(name))) spellings.set(categoryKey(name), onOneLine(name));
  }
  const categories = [...known, ...[...spellings.values()].slice(known.length).sort()];
  const ofKey = new Map(categories.map((name, category) => [categoryKey(name), category]));
  const ofName = new Map([...uses.keys()].map((name) => [name, ofKey.get(categoryKey(name)) as number]));
  return {
    categories,
    memberships: named.map((names) =>
      [...new Set(names.map((name) => ofName.get(name) as number))].sort((a, b) => a - b),
    ),
    respelt: [...ofName].flatMap(([name, category]) =>
      onOneLine(name) === categories[category] ? [] : [[onOneLine(name), categories[category]]],
    ),
  };
}

/** Pairs of names that differ only in punctuation or a final s, which is more often a slip than a distinction. */
export function lookAlikes(categories: readonly string[]): [string, string][] {
  const firsts = new Map<string, string>();
  return categories.flatMap((name): [string, string][] => {
    const bare = categoryKey(name).replace(/(?<!\d)[\s"'.\\/_-]|["'.]$|(?<=\p{L}{3})s$/gu, '');
    const first = firsts.get(bare);
    if (first === undefined) firsts.set(bare, name);
    return first === undefined ? [] : [[first, name]];
  });
}

/** Refuses a name such as "sport, politics" if each part is also in some other name, as it may be one or several. */
export function refuseUnsplitLists(names: Iterable<string>): void {
  const distinct = [...new Map(Array.from(names, (name) => [categoryKey(name), name])).values()].sort();
  for (const separator of USUAL_SEPARATORS) {
    const lists = distinct.map((name) => [...new Set(parseCategories(name, separator).map(categoryKey))]);
    const uses = new Map<string, number>();
    for (const part of lists.flat()) uses.set(part, (uses.get(part) ?? 0) + 1);
    const at = lists.findIndex((parts) => parts.length > 1 && parts.every((part) => uses.get(part) !== 1));
    if (at < 0) continue;
    throw new InputError(
      `${JSON.stringify(distinct[at])} looks like several categories. If so, add --category-separator "${separator}". If it is one, name a separator that no value has.`,
    );
  }
}
