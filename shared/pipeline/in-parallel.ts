import { readAhead } from './read-ahead.ts';

/** Makes a request for each item, with a few under way at a time. */
export async function inParallel<Item>(
  items: readonly Item[],
  request: (item: Item, index: number) => Promise<unknown>,
  atOnce?: number,
): Promise<void> {
  for await (const _ of readAhead(items, request, atOnce));
}
