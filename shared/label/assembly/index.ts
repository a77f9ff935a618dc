export { indexItems, listPairs, scoreSpan } from './concordance';
export { addLinks, countMentions } from './counting';
