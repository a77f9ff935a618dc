import { describe, expect, it } from 'vitest';
import { Random } from '../../shared/math/random.ts';
import { everyText, labelThemes, labelTopic, repeated, textsOf } from '../support/labelling.ts';

const FILLERS = 'here there now again still too also only just even often always'.split(' ');

/** Sixty documents. Each has a sentence with the chance that is given for it, amid stop words that vary. */
function documents(chances) {
  const random = new Random(1, Object.keys(chances).join());
  const filler = () => Array.from({ length: 3 }, () => FILLERS[random.below(FILLERS.length)]).join(' ');
  return Array.from({ length: 60 }, () =>
    Object.entries(chances)
      .filter(([, chance]) => random.below(100) < 100 * chance)
      .map(([sentence]) => `It is ${filler()} ${sentence} ${filler()}.`)
      .join(' '),
  );
}

const GARDEN = [documents({ 'the roses': 0.9, 'the fence': 0.8 })];
const nameOf = async (topic, options) => (await labelThemes([[topic], GARDEN], options)).topics[0].name;
const labelsOf = async (topic, options) => textsOf((await labelTopic(topic, options)).labels);

describe("a theme's name", () => {
  const family = (shared) => [
    documents({ 'with Chelsea': 1, 'with Mourinho': 0.9, 'the transfer': 0.9, ...shared }),
    documents({ 'with Rangers': 1, 'with Ibrox': 0.9, 'the derby': 0.9, ...shared }),
    documents({ 'with Milan': 1, 'with Maldini': 0.9, 'the scudetto': 0.9, ...shared }),
  ];

  it('starts with what its topics share, though each has words that are commoner in it', async () => {
    const { themes } = await labelThemes([family({ 'the striker': 0.3 }), GARDEN]);
    expect(themes[0].name).toMatch(/^striker/);
  });

  it('prefers the name of a field, if the documents use it', async () => {
    const { themes } = await labelThemes([family({ 'the striker': 0.6, 'the football': 0.4 }), GARDEN]);
    expect(themes[0].name).toMatch(/^football, striker/);
  });
});

describe("a topic's name", () => {
  const own = { 'the engine': 0.6, 'the brakes': 0.5, 'the clutch': 0.4 };
  const parts = async (topic) => (await nameOf(topic)).split(', ').sort();
  const expected = ['brakes', 'clutch', 'engine'];

  it('passes over a signature', async () => {
    const signed = documents(own).map((text) => `${text} As they say to all of us in Manhattan when it is not so.`);
    expect(await parts(signed)).toEqual(expected);
  });

  it("passes over the headings of a form's fields", async () => {
    const filled = documents(own).map((text, index) => `${text} [category] ${index} ${text}`);
    expect(await parts(filled)).toEqual(expected);
  });

  it('passes over shorthand, row headings and amounts', async () => {
    const table = { 'the qtr': 1, 'the revs 12': 1, 'the billion francs': 1 };
    expect(await parts(documents({ ...own, ...table }))).toEqual(expected);
  });

  it('takes a word in full, and not its clipping', async () => {
    expect(await nameOf(documents({ 'the div': 1, 'the dividend': 0.7 }))).toBe('dividend');
  });

  it('takes no name that one document has', async () => {
    const topic = [...documents({ 'the engine': 1 }), 'It is with Sundstrand. '.repeat(9)];
    expect(await nameOf(topic)).toBe('engine');
  });

  it('takes no verb from headlines', async () => {
    const topic = documents({ 'the unit': 1 }).map((text, index) => ({ title: `Firm${index} sells unit`, text }));
    expect(await nameOf(topic)).toBe('unit');
  });
});

describe("a topic's name, where its documents differ", () => {
  /** Documents that each have the nouns of one group, in turn. */
  const mixture = (...groups) =>
    groups.flatMap((nouns) => documents(Object.fromEntries(nouns.split(' ').map((noun) => [`the ${noun}`, 1]))));
  const scattered = (nouns) => mixture(...nouns.split(' ')).filter((_, index) => index % 6 === 0);

  it('speaks for a second subject before it repeats the first', async () => {
    const kilns = mixture('kiln glaze clay wheel');
    const name = await nameOf([...kilns, ...mixture('loom').slice(0, 45)]);
    expect(name.split(', ').slice(0, 2)).toContain('loom');
  });

  it('is headed by the section that they share, though none of them names it', async () => {
    expect(await nameOf(scattered('striker referee stadium medal pitcher coach league'))).toMatch(
      /^sport: \w+, \w+, \w+$/,
    );
  });

  it('is headed by two sections that divide them', async () => {
    const name = await nameOf(scattered('striker referee stadium medal singer album actor'));
    expect(name).toMatch(/^sport and entertainment: /);
  });

  it('is headed by a section that only leads, rather than called miscellaneous', async () => {
    const strays = 'senator soldier jury investor laptop planet vaccine teacher singer priest';
    const name = await nameOf(scattered(`striker referee stadium medal pitcher coach ${strays}`));
    expect(name).toMatch(/^sport: /);
  });

  it('says so if they have no subject', async () => {
    const topic = scattered('kiln loom anvil saddle ladder kettle candle pillow basket hammer barrel mirror');
    expect(await nameOf(topic)).toMatch(/^miscellaneous: /);
  });

  it.each([
    [{ bannedLabels: 'Sports' }, 'striker referee stadium medal pitcher coach league'],
    [{ stopWords: 'sport' }, 'striker referee stadium medal pitcher coach league'],
    [{ bannedLabels: 'entertainment' }, 'striker referee stadium medal singer album actor'],
    [{ stopWords: 'miscellaneous' }, 'kiln loom anvil saddle ladder kettle candle pillow basket hammer barrel mirror'],
  ])('loses its heading and keeps its parts with %j', async (options, nouns) => {
    const [, parts] = (await nameOf(scattered(nouns))).split(': ');
    expect(await nameOf(scattered(nouns), options)).toBe(parts);
  });

  it('has no heading if its parts are in most of them', async () => {
    expect(await nameOf(mixture('striker', 'referee'))).toMatch(/^(?:striker, referee|referee, striker)$/);
  });

  it.each([
    ['ru', 'врач пациент болезнь вирус вакцина диета симптом', (noun) => `Это ${noun}.`, /^здоровье: /],
    ['zh', '医生 患者 病毒 疫苗 手术 症状 药物', (noun) => `这是${noun}。`, /^健康：/],
  ])('is headed in %s', async (code, nouns, sentence, heading) => {
    const nameWith = async (options) => (await labelTopic(nouns.split(' ').map(sentence), { code, ...options })).name;
    const name = await nameWith({});
    expect(name).toMatch(heading);
    for (const option of ['bannedLabels', 'stopWords']) {
      expect(await nameWith({ [option]: name.split(/[:：]/)[0] })).toBe(name.replace(heading, ''));
    }
  });
});

describe('siblings with the same nouns', () => {
  it('are told apart by a numbered phrase', async () => {
    const reports = (quarter) => documents({ 'the profit': 1, 'the loss': 0.9, [`the ${quarter} qtr`]: 0.8 });
    const { topics } = await labelThemes([[reports('1ST'), reports('3rd')], GARDEN]);
    expect(topics[0].name).toContain('1st qtr');
    expect(topics[1].name).toContain('3rd qtr');
  });
});

describe("a topic's labels", () => {
  it('put the name of a field before a word that is a little commoner', async () => {
    const opening = `${FILLERS.join(' ')} `.repeat(2);
    const topic = documents({ 'the racket': 0.8, 'the tennis': 0.6 }).map((text) => opening + text);
    const { topics } = await labelThemes([[topic], GARDEN]);
    expect(textsOf(topics[0].labels)).toEqual(['tennis', 'racket']);
  });
});

describe('English', () => {
  it.each([
    [['They are in the Six Nations.', 'The Six Nations is on.'], 'Six Nations'],
    [['He is in Formula One now.'], 'Formula One'],
    [["It is with Standard and Poor's now."], "Standard and Poor's"],
    [["It is with Moody's now."], "Moody's"],
    [['Burns Foods is here.'], 'Burns Foods'],
  ])('keeps a name whole in %j', async (topic, name) => {
    expect(await labelsOf(topic)).toEqual([name]);
  });

  it.each([
    [['They beat the St. Louis Cardinals.', 'It is the St. Louis Cardinals.'], 'St. Louis Cardinals'],
    [['It is in St. Petersburg.', 'He is from St. Petersburg.'], 'St. Petersburg'],
    [['It is on Mt. Everest.'], 'Mt. Everest'],
    [['He is in Ft. Worth.'], 'Ft. Worth'],
  ])('keeps the abbreviation that opens a name in %j', async (topic, name) => {
    const labels = await labelsOf(topic);
    expect(labels).toContain(name);
    expect(labels.join()).not.toMatch(/\b(?:St|Mt|Ft)(?:,|$)/);
  });

  it.each([
    [['It is 30 ft. Divers are here.']],
    [['It is on Main St. Divers are here.', 'Divers are here.', 'They are the divers.']],
  ])('joins no abbreviation to the next sentence in %j', async (topic) => {
    expect(everyText(await labelTopic(topic)).join()).not.toContain('.');
  });

  it('takes the plain word before a commoner inflection that only ends names', async () => {
    const carriers = ['United', 'Alaska', 'Singapore', 'Japan'].map((name) => `${name} Airlines is here.`);
    const labels = await labelsOf([...carriers, 'It is the airline.']);
    expect(labels).toContain('airline');
    expect(labels).not.toContain('Airlines');
  });

  it('names no topic by the start of a longer name', async () => {
    const ends = ['Championships', 'Championships', 'Championships', 'trials', 'title'];
    const topic = ends.flatMap((end) => documents({ [`the European Indoor ${end}`]: 1, 'the sprint': 0.8 }));
    expect((await nameOf(topic)).split(', ')).not.toContain('European Indoor');
  });

  it('names no topic by a forename alone, but keeps it in a full name', async () => {
    expect(await nameOf(documents({ 'with Frank': 1, 'the morality': 0.6 }))).toBe('morality');
    expect(await nameOf(documents({ 'with Frank Lampard': 1 }))).toBe('Frank Lampard');
  });

  it('spends one slot on a word and its compound', async () => {
    expect(await labelsOf(['It is the mail, or the e-mail.'])).toHaveLength(1);
  });

  it('makes no label of a number that only opens a sentence', async () => {
    expect(everyText(await labelTopic(['Six sailors are here.'])).join()).not.toMatch(/six/i);
  });

  it('does not join two names that are mostly apart', async () => {
    const topic = ['It is Israel and Syria.', 'It is Israel.', 'It is Syria.', 'It is Syria, not Israel.'];
    expect((await labelTopic(topic)).phrases).toEqual([]);
  });

  it('takes no capital from the longer names that a word is part of', async () => {
    const topic = ['It is the World Bank.', 'It is the Bank of Japan.', 'It is Deutsche Bank.', 'It is the bank.'];
    expect(textsOf((await labelTopic(topic)).keywords)).toContain('bank');
  });

  it('keeps a capital that hasty writers often drop, but takes none from a few', async () => {
    expect(await labelsOf(['It is the Mac.', 'It is the mac.'])).toEqual(['Mac']);
    expect(await labelsOf(['It is the Church.', ...repeated(['It is the church.'], 3)])).toEqual(['church']);
  });

  it('shows the noun of an adjective that passes for one, but not that of a noun', async () => {
    const moral = ['It is the moral law.', 'It is the moral.', 'It is the moral code.', 'It is the moral.'];
    expect(textsOf((await labelTopic([...moral, ...repeated(['It is the morality.'], 3)])).keywords)).toContain(
      'morality',
    );
    expect(
      await labelsOf([...repeated(['It is the hospital.'], 3), ...repeated(['It is the hospitality.'], 2)]),
    ).toEqual(['hospital']);
  });

  it('takes no lower case from the pieces of dotted names', async () => {
    const topic = ['It is the OS.', ...repeated(['It is in comp.os.linux now.'], 3)];
    expect(textsOf((await labelTopic(topic)).keywords)).toContain('OS');
  });

  it('shows nothing of a file that was pasted as text', async () => {
    const topic = ['The picture is here.\n\nM(JSG*XN#1D@Q2K+\nM;XN&JSG/1D=Q2K)'];
    expect(await labelsOf(topic)).toEqual(['picture']);
  });
});

describe('dictionary forms', () => {
  it.each([
    ['ru', ['Всё из-за дронов.'], 'дроны'],
    ['ru', ['Это для Кубка Гагарина.'], 'Кубок Гагарина'],
    ['ru', [...repeated(['Это для Олега Знарка.'], 5), 'Это Знарок.'], 'Олег Знарок'],
    ['ru', [...repeated(['Это для Канье Уэста.'], 5), 'Это Уэст.'], 'Канье Уэст'],
    ['ru', ['Это для Ким Чен Ына.', 'Это от Ким Чен Ына.', 'Это Ким Чен Ын.'], 'Ким Чен Ын'],
    ['ru', ['Это для Массимо Карреры.', 'Это от Массимо Карреры.', 'Это Массимо Каррера.'], 'Массимо Каррера'],
    ['ru', ['Это для Кологривого.', 'Это от Кологривого.', 'Это Кологривый.'], 'Кологривый'],
    ['ru', ['Это для Петербурга.', 'Он в Петербурге.'], 'Петербург'],
    ['ru', [...repeated(['Это для Часова Яра.'], 11), 'Это Часов.'], 'Часов Яр'],
    ['ru', [...repeated(['Это для Нафтогаза Украины.'], 11), 'Это Нафтогаз.'], 'Нафтогаз Украины'],
    ['ru', ['Глава Гагаузии уже здесь.'], 'глава Гагаузии'],
    ['ru', ['Крокус Сити уже здесь.', 'Это «Крокус Сити».'], 'Крокус Сити'],
    ['ru', [...repeated(['Глава Гагаузии уже здесь.'], 5), 'Это для главы Гагаузии.'], 'глава Гагаузии'],
    ['ru', ['Новая Зеландия уже здесь.'], 'Новая Зеландия'],
    ['ru', ['Кубок Гагарина уже здесь.', 'Это Кубок Гагарина.'], 'Кубок Гагарина'],
    ['ru', ['Это Нетаньяху.'], 'Нетаньяху'],
    ['ru', ['Всё из-за FPV-дронов.'], 'FPV-дроны'],
    ['ru', ['Он в Газе.'], 'Газа'],
    ['ru', ['Дачники уехали.'], 'дачники'],
    ['ru', ['Это военный.', 'Это для военного.'], 'военные'],
    ['ru', ['Это полицейский.'], 'полицейские'],
    ['ru', ['Это сборная.'], 'сборная'],
    ['ru', ['Это для Олимпиады.', 'Он на Олимпиаде.', 'Это Олимпиада.', 'Это для всех Олимпиад.'], 'Олимпиада'],
    ['de', ['Er ist in der Europäischen Union.'], 'Europäische Union'],
    [
      'de',
      ['Er ist im Islamischen Staat.', 'Mit dem Islamischen Staat.', 'Es ist ein Islamischer Staat.'],
      'Islamischer Staat',
    ],
    ['de', ['Er ist in den Ländern.', 'Aus den Ländern.', 'Es sind die Länder.'], 'Länder'],
  ])('reads the %s %j as %s', async (code, topic, label) => {
    expect(await labelsOf(topic, { code })).toContain(label);
  });

  it('names no Russian topic by an adjective that can be a noun', async () => {
    const topic = ['военный бюджет', 'военного завода', 'военная база', 'военный парад'].map(
      (group) => `Это ${group}.`,
    );
    expect((await labelTopic(topic, { code: 'ru' })).name.split(/[:,] /)).not.toContainEqual(
      expect.stringMatching(/^военн\S+$/),
    );
  });

  it('names no Russian topic by a forename that needs its title', async () => {
    const topic = ['патриарх', 'владыка', 'святитель'].map((title) => `Это ${title} Кирилл.`);
    expect((await labelTopic(topic, { code: 'ru' })).name.split(/[:,] /)).not.toContain('Кирилл');
  });

  it('takes no participle that opens Russian headlines for a noun', async () => {
    const topic = ['Назван способ сна.', 'Назван режим сна.', 'Назван враг сна.'];
    expect((await labelTopic(topic, { code: 'ru' })).name).not.toMatch(/назван/i);
  });

  it('keeps a title with its country, though a name follows it', async () => {
    const topic = ['Трамп', 'Обама', 'Буш'].map((name) => `Это президент США ${name}.`);
    expect((await labelsOf(topic, { code: 'ru' }))[0]).toBe('президент США');
  });

  it('keeps a plain English word out of a Chinese name, but not a brand', async () => {
    const { name } = await labelTopic(['这个游戏是online的，是iPhone的。', '那些游戏也是iPhone的，是online的。'], {
      code: 'zh',
    });
    expect(name.split('、').sort()).toEqual(['iPhone', '游戏']);
  });

  it('keeps a Chinese predicate that the dictionary lacks out of a name', async () => {
    const { name } = await labelTopic(['这个别墅在售。', '那些别墅都在售。'], { code: 'zh' });
    expect(name).toBe('别墅');
  });
});
