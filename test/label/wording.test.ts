import { describe, expect, it } from 'vitest';
import { everyText, labelTopic, textsOf } from '../support/labelling.ts';

const allOf = async (documents, options) => everyText(await labelTopic(documents, options));
const labelsOf = async (documents, options) => textsOf((await labelTopic(documents, options)).labels);

describe('words', () => {
  it('treats constructor and __proto__ as ordinary words', async () => {
    const { keywords } = await labelTopic(['The constructor is here.', 'It is the __proto__ of the constructor.']);
    expect(keywords.map(({ text, inside }) => [text, inside]).sort()).toEqual([
      ['constructor', 24],
      ['proto', 12],
    ]);
  });

  it.each([
    ['en', ['the café', 'the cafe\u0301', 'a café'], 'café'],
    ['en', ['the printer', 'the ｐｒｉｎｔｅｒ', 'the prin\u00adter'], 'printer'],
    ['ru', ['это самолёт', 'это самолет', 'тот самолёт'], 'самолёт'],
    ['ru', ['это самолет', 'это самолёт', 'тот самолет'], 'самолет'],
  ])('counts the %s spellings %j as one, and shows the commonest', async (code, documents, text) => {
    expect((await labelTopic(documents, { code })).keywords).toMatchObject([{ text, inside: 24 }]);
  });

  it.each([
    ['hi', 'क्रिकेट'],
    ['te', 'తెలుగు'],
    ['en', '𐌰𐌹𐌽𐍃'],
  ])('keeps a word of %s whole: %s', async (code, word) => {
    expect(await labelsOf([word], { code })).toEqual([word]);
  });

  it('makes no fragments and glues no words', async () => {
    const labels = await labelsOf(["It isn't the U.S. that has COVID-19, it is the harbour.Start with that."]);
    expect(labels.sort()).toEqual(['COVID-19', 'Start', 'U.S.', 'harbour']);
    expect(await labelsOf(['Он в Санкт-Петербурге.', 'Это Санкт-Петербург.'], { code: 'ru' })).toEqual([
      'Санкт-Петербург',
    ]);
  });

  it('shows nothing of markup, entities, addresses or leftover scripts', async () => {
    const text = `<p class="lead">The <b>printer</b>&nbsp;is at https://help.example.com/faq?id=1 or desk@example.org.</p>
      <script>track()</script> &amp;quot;
      player.setup({ onPlay: function(){ send('event'); }, title: "\\u0421\\x20" });`;
    expect(new Set(await allOf([text]))).toEqual(new Set(['printer']));
  });

  it('takes capitals from running text, not from headlines', async () => {
    const title = 'OPEC RAISES OIL PRICES';
    const labels = await labelsOf([
      { title, text: 'The oil prices of the week are with OPEC.' },
      { title: 'Oil Prices', text: 'Analysts are here. It raises the cost for the analysts.' },
    ]);
    expect(labels).toEqual(expect.arrayContaining(['OPEC', 'oil prices', 'analysts']));
    expect(labels.join()).not.toMatch(/RAISES|OIL/);
  });

  it('leaves out numbers, weekdays, reporting verbs and cited outlets', async () => {
    const text = 'On Monday the minister told Newswire about the 10m, and announced it on the 3rd, in 2019.';
    expect(new Set(await allOf([text]))).toEqual(new Set(['minister']));
    const russian = ['В среду министр сообщил об этом, передаёт ТАСС.'];
    expect(new Set(await allOf(russian, { code: 'ru' }))).toEqual(new Set(['министр']));
  });
});

describe('phrases', () => {
  it('never joins words across a full stop or the end of a title', async () => {
    const { phrases } = await labelTopic([{ title: 'The harbour', text: 'Cranes are on the quay. Ships are in.' }]);
    expect(phrases).toEqual([]);
  });

  it.each([
    ['en', ['The war in Syria goes on.', 'They are against the war in Syria.'], 'war in Syria'],
    ['ru', ['Он против войны в Сирии.', 'Всё это о войне в Сирии.'], 'война в Сирии'],
    ['ru', ['Он из сборной России.', 'Все за сборную России.'], 'сборная России'],
    ['ru', ['Это на мировом рынке.', 'Всё для мирового рынка.'], 'мировой рынок'],
    ['ru', ['Это в первом тайме.', 'Он из первого тайма.'], 'первый тайм'],
    ['ru', ['Это для Анны Ивановой.', 'Он с Анной Ивановой.'], 'Анна Иванова'],
    ['ru', ['Это для Ивана Петрова.', 'Он с Иваном Петровым.'], 'Иван Петров'],
    ['ru', ['Всё о ценах на нефть.', 'Он против цен на нефть.'], 'цены на нефть'],
    ['zh', ['这是汽车市场。', '我们的汽车市场。'], '汽车市场'],
    [
      'en',
      ['It is the International Monetary Fund.', 'The International Monetary Fund is here.'],
      'International Monetary Fund',
    ],
  ])('gives one slot, in dictionary form, to the %s of %j', async (code, documents, label) => {
    expect(await labelsOf(documents, { code })).toEqual([label]);
  });

  it('does not grow a phrase that often stands alone', async () => {
    const documents = ['The interest rates are up.', 'It is the interest rates policy.', 'Of interest rates we know.'];
    expect((await labelsOf(documents))[0]).toBe('interest rates');
  });

  it('takes noun groups and not clauses', async () => {
    expect((await labelTopic(['The shares rose.', 'Its shares rose again.'])).phrases).toEqual([]);
    expect((await labelTopic(['Команда выиграла.', 'Команда выиграла снова.'], { code: 'ru' })).phrases).toEqual([]);
  });

  it('gives one slot to a word and its plural, its adjective or its initials', async () => {
    expect(await labelsOf(['The printer is here.', 'The printers are here.', 'A printer.'])).toEqual(['printer']);
    expect(await labelsOf(['It is in Iraq, and he is an Iraqi.'])).toHaveLength(1);
    expect(await labelsOf(['It is the atheism, and he is an atheist.'])).toHaveLength(1);
    expect(await labelsOf(['It is the European Union, or the EU.'])).toEqual(['European Union']);
  });
});

describe("users' words", () => {
  const documents = ['The printers are with the support team.', 'A copier is with the support team, for the toner.'];

  it('bans every label that contains a banned one', async () => {
    const texts = await allOf(documents, { bannedLabels: 'Support Team, printer' });
    expect(texts.join()).not.toMatch(/support team|printer/);
    expect(texts).toContain('toner');
  });

  it.each([
    ['ru', 'ребёнок,боец', ['Это дети и врач.', 'Там бойцы и врач.', 'Он с бойцами и с детьми.'], ['врач']],
    ['en', 'child', ["It is the children's book.", 'The children are here.'], ['book']],
    ['en', 'oil', ['It is the oil-rig, and the crew.'], ['crew']],
  ])('are kept out of labels in every form: %s, %s', async (code, words, texts, left) => {
    for (const option of ['stopWords', 'bannedLabels']) {
      expect([...new Set(await allOf(texts, { code, [option]: words }))]).toEqual(left);
    }
  });

  it.each(['bannedLabels', 'stopWords'])('are found inside a longer Chinese word: %s', async (option) => {
    const texts = await allOf(['这是网络游戏，还有玩家。'], { code: 'zh', [option]: '游戏' });
    expect([...new Set(texts)]).toEqual(['玩家']);
  });

  it('counts every form of a synonym', async () => {
    const { keywords } = await labelTopic(['Это солдат.', 'Это бойцы.'], { code: 'ru', synonyms: 'солдат=боец' });
    expect(keywords).toMatchObject([{ text: 'солдат', inside: 24 }]);
  });

  it('counts synonyms as one and shows the first', async () => {
    const { keywords } = await labelTopic(documents, { synonyms: 'copier=printer' });
    expect(keywords.filter(({ text }) => /copier|printer/.test(text))).toMatchObject([{ text: 'copier', inside: 24 }]);
  });
});
