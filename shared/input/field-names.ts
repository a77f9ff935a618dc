import type { ReadingOptions } from './reader.ts';

/** The usual names of each field, likeliest first, in lower case and without separators. */
const USUAL_NAMES = {
  text: `text texts fulltext body content contents article message review question comment feedback complaint tweet
    текст тексты содержание статья новость сообщение отзыв обращение комментарий вопрос 正文 内容 文本 评论 本文 본문 내용
    inhalt nachricht texte contenu texto contenido conteudo testo tekst treść metin
    description abstract summary описание аннотация 描述 摘要 beschreibung descripcion document sentence comments`,
  title: `title titles headline subject articletitle newstitle reviewtitle posttitle
    заголовок название 标题 標題 タイトル 제목 titel uberschrift betreff titre titulo titolo tytuł başlık`,
  id: `id uuid guid docid documentid articleid newsid ticketid reviewid messageid tweetid
    ид идентификатор номер 编号`,
  date: `date published publishedat pubdate datepublished publishtime createdat created createdutc datetime timestamp
    дата опубликовано 日期 发布时间 时间 日付 날짜 datum fecha updated updatedat`,
  link: 'url link permalink href ссылка 链接 网址',
};

/** Names of several words, such as `review_text`, that tell their role if no other name is like them. */
const COMPOUND_NAMES: Partial<Record<Role, RegExp>> = {
  text: /\s(text|body|content|message|description|narrative)$|^(текст|описание)\s|(内容|正文)$/,
  date: /\sdate$|^(date|дата)\s/,
};

const CHANGE_NAMES =
  `updatedat updated lastupdated lastupdate updateddate dateupdated updatedon lastupdatetime modifiedat
  modified lastmodified lastmodifieddate modifieddate sysupdatedon обновлено датаобновления датаизменения 更新时间`.split(
    /\s+/,
  );

/** So many of the first text names, up to `contents`, outrank a compound name. */
const PLAIN_TEXT_NAMES = 6;

export type Role = keyof typeof USUAL_NAMES;
export const ROLES = Object.keys(USUAL_NAMES) as Role[];

/** Where a value is: in which of a record's fields, and by which keys inside that. */
export interface Place {
  readonly name: string;
  readonly index: number;
  readonly path: readonly string[];
}

function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[\s_\-:*]+/g, ' ')
    .trim();
}

const plain = (name: string) => wordsOf(name).replaceAll(' ', '');
const RANKS = new Map(
  ROLES.flatMap((role) => USUAL_NAMES[role].split(/\s+/).map((name, rank) => [plain(name), { role, rank }])),
);

/** The fields that the user named for each role. */
export function namedFields({
  textField = [],
  titleField,
  idField,
  dateField,
}: ReadingOptions): Record<Role, string[]> {
  const list = (name?: string) => (name === undefined ? [] : [name]);
  return { text: [...textField], title: list(titleField), id: list(idField), date: list(dateField), link: [] };
}

/** Finds a field that the user named: as it is written, else in any case, else as a path such as `a.b`. */
export function findField(wanted: string, names: readonly string[]): Place | undefined {
  const indexOf = (name: string) =>
    names.includes(name) ? names.indexOf(name) : names.map(plain).indexOf(plain(name));
  const [first, ...path] = indexOf(wanted) >= 0 ? [wanted] : wanted.split('.');
  const index = indexOf(first);
  return index < 0 ? undefined : { name: wanted, index, path };
}

/** The field that `latestBy` names, and the one that tells when a record was last changed. */
export function versionFields(names: readonly string[], { latestBy }: ReadingOptions): (Place | undefined)[] {
  if (latestBy === undefined) return [];
  const plainNames = names.map(plain);
  const changed = CHANGE_NAMES.find((name) => plainNames.includes(plain(name)));
  return [findField(latestBy, names), changed === undefined ? undefined : findField(changed, names)];
}

/** The places that may play each role, likeliest first. It goes by names alone, so no record depends on another. */
export function recognizeFields(names: readonly string[], options: ReadingOptions): Record<Role, Place[]> {
  const named = namedFields(options);
  const found = (role: Role) => named[role].flatMap((name) => findField(name, names) ?? []);
  const taken = ROLES.flatMap(found).map(({ index }) => index);
  const free = names
    .map((name, index) => ({ name, index, path: [], usual: RANKS.get(plain(name)) }))
    .filter(({ index }) => !taken.includes(index));
  const category = options.categoryField === undefined ? undefined : findField(options.categoryField, names);
  const recognized = (role: Role): Place[] => {
    const open = role === 'text' || role === 'title' ? free.filter(({ index }) => index !== category?.index) : free;
    const usual = open
      .filter(({ usual }) => usual?.role === role)
      .sort((a, b) => Number(a.usual?.rank) - Number(b.usual?.rank) || (a.name < b.name ? -1 : 1));
    const compound = open.filter(({ name, usual }) => !usual && COMPOUND_NAMES[role]?.test(wordsOf(name)));
    if (compound.length !== 1) return usual;
    // `review_text` says more than `summary` does, and less than `text`.
    const isPlainer = ({ usual }: (typeof free)[number]) => role !== 'text' || Number(usual?.rank) < PLAIN_TEXT_NAMES;
    return [...usual.filter(isPlainer), ...compound, ...usual.filter((place) => !isPlainer(place))];
  };
  const entries = ROLES.map((role) => [role, named[role].length > 0 ? found(role) : recognized(role)]);
  return Object.fromEntries(entries);
}

/** Whether a value reads as running text, and not as a name, a code or an address. */
export function isProse(value: unknown): boolean {
  if (typeof value !== 'string') return false;
  const start = value.slice(0, 200);
  const words = start.split(/\s+/).filter((word) => /\p{L}/u.test(word));
  return words.length >= 5 || (start.match(/[\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff]/g)?.length ?? 0) >= 10;
}
