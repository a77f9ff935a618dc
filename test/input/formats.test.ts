import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { toWorkbook, toZip } from '../../bench/corpus-files.ts';
import { parseDate } from '../../shared/input/dates.ts';
import { askDuckDb } from '../support/duckdb.ts';
import { folderWith } from '../support/folders.ts';
import { documentsIn, documentsOf } from '../support/reading.ts';

const [ONE, TWO] = ['The printer, sadly, jams on every page', 'My laptop does not wake up at all'];
const BOTH = [{ text: ONE }, { text: TWO }];
const CHINESE = '&nbsp;这个地区位于山脉以南，河流很多，气候温和，每年都有许多游客前来参观。';

it.each([
  ['semicolons and a title', 'a.csv', `Report\n\nID;Текст отзыва\n1;${ONE}\n;\n2;${TWO}`, BOTH],
  ['a separator line', 'a.csv', `sep=^\r\nid^Body \r\n1^${ONE}\r\n2^${TWO}`, BOTH],
  ['one column, a mark, CR CR LF', 'a.csv', `\ufefftext\r\r\n${ONE}\r\r\n"${TWO}"\r\r\n`, BOTH],
  ['one column and no header', 'a.csv', `${ONE}\r${TWO}\r`, BOTH],
  ['spaces after commas', 'a.csv', `id, texts\n1, "${ONE}"\n2, ${TWO}\n`, BOTH],
  ['single quotes', 'a.csv', `'id','text'\n'1','${ONE}'\n'2','${TWO}'\n`, BOTH],
  ['backslashes', 'a.csv', 'id,text\n1,"a \\"b\\", c"\n', [{ text: 'a "b", c' }]],
  ['a stray quote', 'a.tsv', 'id\ttext\n1\t"Yes he said\n2\t"No" she said\n', [{ id: '1' }, { text: '"No" she said' }]],
  ['unknown names', 'a.csv', `who,gripe\nAnn,"${ONE}"\nBob,${TWO}`, BOTH],
  [
    'a wide row',
    'a.csv',
    `id,text\n1,${ONE}\n2,${TWO}\n3,c\n4,d`,
    [{ problem: '4 fields where the header has 2' }, {}, {}, {}],
  ],
  ['a wrapped list', 'a.json', JSON.stringify({ title: 'Export', data: BOTH }), BOTH],
  ['slips in JSON', 'a.json', `// export\n[{"text": "${ONE}", "n": NaN,}, "${TWO}",]`, BOTH],
  ['a late title', 'a.jsonl', '{"body":"a"}\r{"Title":"b","text":"c"}', [{ text: 'a' }, { title: 'b', text: 'c' }]],
  ['GBK', 'a.txt', iconv.encode(CHINESE, 'gbk'), [{ text: CHINESE }]],
  ['late UTF-8', 'a.txt', `${'a '.repeat(2 ** 19)}é`, [{ text: expect.stringMatching(/ é$/) }]],
  ['no extension', 'export', gzipSync(`id,text\n2,${TWO}`), [{ text: TWO }]],
  ['a page', 'a.htm', '<title>T</title><nav>Menu</nav><p>a<b>b</b><script>x</script>', [{ title: 'T', text: 'ab' }]],
  ['front matter', 'a.md', '---\ntitle: "T"\n---\n**a** [b](http://c.d)\n```\nx\n```', [{ title: 'T', text: 'a b' }]],
  [
    'a feed',
    'a.xml',
    '<feed><entry><link href="u"/><summary><![CDATA[a<b]]></summary></entry></feed>',
    [{ link: 'u', text: 'a<b' }],
  ],
  [
    'sheets',
    'a.xlsx',
    toWorkbook({
      Notes: [[TWO]],
      Data: [
        ['Date', 'Text'],
        [45_352, ONE],
      ],
    }),
    [{ date: '2024-03-01', text: ONE }],
  ],
  [
    'no shared strings',
    'a.xlsx',
    toZip({
      'xl/workbook.xml': '<workbook><sheet name="a" r:id="a"/></workbook>',
      'xl/_rels/workbook.xml.rels': '<r><r Id="a" Target="/s.xml"/></r>',
      's.xml':
        '<s><row><c r="B1" t="str"><v>question</v></c></row><row><c r="B2" t="inlineStr"><is><t>Why</t></is></c></row></s>',
    }),
    [{ text: 'Why' }],
  ],
  [
    'numbers and errors as a sheet shows them',
    'a.xlsx',
    toZip({
      'xl/workbook.xml': '<workbook><sheet name="a" r:id="a"/></workbook>',
      'xl/_rels/workbook.xml.rels': '<r><r Id="a" Target="/s.xml"/></r>',
      's.xml': `<s><row><c t="str"><v>text</v></c><c t="str"><v>id</v></c></row>${[
        '<c><v>1.1000000000000001</v></c>',
        '<c><v>7.0000000000000007E-2</v></c>',
        '<c><v>12345678901234567890</v></c>',
        '<c t="e"><v>#N/A</v></c>',
      ]
        .map((cell) => `<row><c t="str"><v>Why</v></c>${cell}</row>`)
        .join('')}</s>`,
    }),
    ['1.1', '0.07', '12345678901234567890', undefined].map((id) => ({ id })),
  ],
])('reads %s', async (_, name, content, expected) => {
  expect(await documentsOf(name, content)).toMatchObject(expected);
});

it('reads columns by number where there is no header, and asks which', async () => {
  const table = `"3","${ONE}","${TWO}"\n"4","${TWO}","${ONE}"\n`;
  await expect(documentsOf('a.csv', table)).rejects.toThrow(/no header row.*--text-field: 2, 3/);
  expect(await documentsOf('a.csv', table, { textField: ['2', '3'] })).toMatchObject([
    { text: `${ONE}\n\n${TWO}` },
    {},
  ]);
});

it("reads another writer's Parquet, with exact ids and each kind of date", async () => {
  const path = `${folderWith()}/a.parquet`;
  const columns = "9007199254740993 id, {'b': ['x', 'y']} a, date '2024-03-01' date, timestamp '2024-03-01 10:00' seen";
  await askDuckDb(`copy (select ${columns}) to '${path}' (compression zstd)`);
  expect(
    await documentsOf('a.parquet', readFileSync(path), { textField: ['a.b'], keepFields: ['seen'] }),
  ).toMatchObject([{ id: '9007199254740993', text: 'x\n\ny', date: '2024-03-01', kept: ['2024-03-01T10:00:00.000'] }]);
});

const bomb = Buffer.concat(Array(500).fill(gzipSync(`${' '.repeat(2 ** 20)}\n`)));
it.each([
  ['a.jsonl.gz', () => bomb, /expands past the limit/],
  ['a.csv', () => `text\n"${'a'.repeat(2 ** 26 + 2 ** 21)}`, /a record of over 64 million/],
  ['a.json', () => `[${'{"a":'.repeat(3000)}`, /nested over 2000/],
  ['a.html', () => '<div>'.repeat(3000), /nested over 2000/],
  ['a.txt.gz', () => [1, 2, 3, 4, 5].reduce((bytes) => gzipSync(bytes), 'a'), /archives over 4 deep/],
  ['a.json', () => '[{"text": "a"}, {"te', /ends too early/],
  [
    'a.txt',
    () => Buffer.from(`${'я '.repeat(2 ** 17)}`).fill(0xff, 2 ** 18, 2 ** 18 + 1),
    /not utf-8 text.*--encoding/,
  ],
])('refuses %s (%#)', async (name, content, message) => {
  await expect(documentsOf(name, content())).rejects.toThrow(message);
});

it("passes on a store's failure as it is, so that the task is retried", async () => {
  const failure = new Error('timeout');
  async function* stream() {
    yield bomb.subarray(0, 2 ** 17);
    throw failure;
  }
  await expect(documentsIn({ name: 'a.jsonl.gz', size: bomb.length, stream })).rejects.toBe(failure);
});

it.each([
  ['2010/12/16', '2010-12-16'],
  ['2024-03-05 10:20', '2024-03-05T10:20:00'],
  ['2024-03-05T10:20:30.123456+00:00', '2024-03-05T10:20:30.123Z'],
  ['Sat, 03 Dec 2022 19:43:00 +0300', '2022-12-03T19:43:00+03:00'],
  ['Wed Oct 10 20:19:24 +0000 2018', '2018-10-10T20:19:24Z'],
  ['March 5th, 2024 12:05 AM EST', '2024-03-05T00:05:00-05:00'],
  ['26-FEB-87', '1987-02-26'],
  ['5 мая 2024 г.', '2024-05-05'],
  ['2024年3月5日', '2024-03-05'],
  ['05.03.2024', '2024-03-05'],
  ['1/31/2024', '2024-01-31'],
  ['20240305', '2024-03-05'],
  ['45352.5', '2024-03-01T12:00:00'],
  ['1700000000', '2023-11-14T22:13:20Z'],
  ['1700000000000', '2023-11-14T22:13:20Z'],
  ['2023-02-29', undefined],
  ['soon', undefined],
])('reads the date %s', (written, expected) => {
  expect(parseDate(written)?.value).toBe(expected);
});
