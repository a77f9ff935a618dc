// The loops over documents that are already tokens. Those that make tokens are in scanner.ts.
export { countFeatures, listUnread, markBeginnings, valuesOfForms } from './features';
export { countSentences, listPassages } from './passages';
export { copySpellings, excerptTexts } from './selection';
