import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { assign, run } from '../../shared/index.ts';
import { plantedCorpus, toJsonLines } from '../support/corpus.ts';
import { folderWith } from '../support/folders.ts';
import { runOn } from '../support/running.ts';

const records = plantedCorpus({ count: 60 }).map(({ id, text }) => ({ id, text, customer: 'a' }));
const reportIn = (out) => readFileSync(join(out, 'report.html'), 'utf8');
const shownIn = (out) => records.filter(({ text }) => reportIn(out).includes(text.slice(0, 40)));

it('shows no document that a filter left out', async () => {
  const other = { id: 'other', text: 'The zebra account is closing', customer: 'b' };
  const { out } = await runOn([...records, other], { where: 'customer=a' });
  expect(shownIn(out).length).toBeGreaterThan(0);
  expect(reportIn(out)).not.toContain('zebra');
});

describe.each([
  ['assigning', (inputs, model, out) => assign(inputs, { model, out, workers: 1 })],
  ['a run that follows', (inputs, previous, out) => run(inputs, { previous, out, workers: 1 })],
])('%s', (_, buildOn) => {
  it('hides what the earlier run hid', async () => {
    const out = folderWith();
    await buildOn(records, (await runOn(records, { omitExcerpts: true })).out, out);
    expect(shownIn(out)).toEqual([]);
    await expect(buildOn(records, (await runOn(records, { redact: 'racket' })).out, out)).rejects.toThrow('--redact');
  });

  it("heeds the guards in the folder's own options", async () => {
    const options = '{"redact": "racket", "omitExcerpts": true}';
    const [folder, out] = [folderWith({ 'a.jsonl': toJsonLines(records), 'rubricate.json': options }), folderWith()];
    await buildOn(folder, (await runOn(records, { redact: 'racket' })).out, out);
    expect(shownIn(out)).toEqual([]);
  });
});
