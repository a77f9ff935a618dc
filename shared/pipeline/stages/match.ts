import { PairIndex } from '../../math/pair-index.ts';
import { Bucket } from '../../similar/buckets.ts';
import type { Matches } from '../../similar/matches.ts';
import { copyText, Matcher, SKETCH_WORDS, type SketchedTexts } from '../../similar/near-duplicates.ts';
import { documentCountOf } from '../census.ts';
import { handsOf } from '../hands.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

export interface BucketFindings extends Matches {
  readonly repeatedIds: number;
}

/** Links the equal texts of this bucket, and the near duplicates among those that share one of its band keys. */
export const match: StageFunction = async (run, task, store) => {
  const files = workFiles(run, store);
  const census = await files.census.read();
  const bucket = new Bucket(task, census.bucketCount, documentCountOf(census));
  for await (const hand of handsOf(task, 'keys', census, files)) bucket.add(hand);
  const groups = bucket.sharers();

  const sharers = groups.documents.view();
  const texts = await readSketches(renumber(sharers), handsOf(task, 'sketches', census, files));
  const matcher = new Matcher(texts, bucket.equals, documentCountOf(census));
  matcher.compareGroups(sharers, groups.ends.view());
  const { close, loose, formulaic } = matcher.matches;
  await files
    .matches(task)
    .write({ close: close.view(), loose: loose.view(), formulaic: formulaic.view(), repeatedIds: bucket.repeatedIds });
};

/** Replaces each document with a number from 0. */
function renumber(documents: Uint32Array): PairIndex {
  const numbers = new PairIndex(documents.length >> 1);
  for (let i = 0; i < documents.length; i++) documents[i] = numbers.add(documents[i], 0);
  return numbers;
}

/** Keeps the sketches of the numbered documents only. */
async function readSketches(numbers: PairIndex, hands: AsyncIterable<SketchedTexts>): Promise<SketchedTexts> {
  const texts: SketchedTexts = {
    documents: new Uint32Array(numbers.size),
    hashes: new Float64Array(numbers.size),
    lengths: new Uint32Array(numbers.size),
    sketches: new Int32Array(numbers.size * SKETCH_WORDS),
  };
  const keepFrom = (hand: SketchedTexts) => {
    for (let row = 0; row < hand.documents.length; row++) {
      const text = numbers.find(hand.documents[row], 0);
      if (text >= 0) copyText(hand, row, texts, text);
    }
  };
  for await (const hand of hands) keepFrom(hand);
  return texts;
}
