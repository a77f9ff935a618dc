import { InputError } from '../errors.ts';
import { MODEL_FILE, MODEL_FORMAT_VERSION, type Model } from '../model/model.ts';
import { placeDocuments } from '../model/placement.ts';
import { CLUSTERS_FILE, type Clusters } from '../output/clusters.ts';
import { RUN_FILE, type RunRecord } from '../output/run-record.ts';
import { stripBoilerplate } from '../text/boilerplate.ts';
import type { Texts } from '../text/texts.ts';
import type { Store } from './store.ts';
import { readVersioned } from './stored-models.ts';

/** What later runs need of a result. */
export interface StoredRun {
  readonly record: RunRecord;
  readonly clusters: Clusters;
  readonly model: Model;
}

export async function readStoredRun(folder: string, store: Store): Promise<StoredRun> {
  const find = async (name: string) => {
    const file = await store.stat(`${folder}/${name}`);
    if (file) return file;
    throw new InputError(`${folder} is not a result of "rubricate run": it has no ${name}.`);
  };
  const readJson = async <Value>(name: string): Promise<Value> => {
    const { key } = await find(name);
    const text = new TextDecoder().decode(await store.read(key));
    try {
      return JSON.parse(text);
    } catch (cause) {
      throw new InputError(`${key} is damaged.`, { cause });
    }
  };
  const model = await readVersioned<Model>(await find(MODEL_FILE), MODEL_FORMAT_VERSION, store);
  const record = await readJson<RunRecord>(RUN_FILE);
  const { themes, topics } = await readJson<Clusters>(CLUSTERS_FILE);
  return { model, record, clusters: { themes, topics } };
}

/** Each document's topic in a stored model, even a hidden one. */
export async function placeSample(raw: Texts, model: Model): Promise<Int32Array> {
  const topics = model.topics.map((topic) => ({ ...topic, isHidden: false }));
  return (await placeDocuments(stripBoilerplate(raw, model.boilerplate), { ...model, topics })).topics;
}
