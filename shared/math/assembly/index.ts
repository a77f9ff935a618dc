// Only strict SIMD is used: every CPU rounds it alike, so a laptop and a Lambda agree to the bit.
export { gather, gatherSums, mergeGains, sweep, sweptGain } from './bottleneck';
export { addUpRows, copyColumns, reflectRows, scaleToUnitRows } from './dense';
export { findKeys, numberKeys, pickKeys } from './key-index';
export { clear, countPairs, countValues, fillWithNoise, moveWithin, pick } from './lists';
export {
  addOuterProduct,
  bestOfProduct,
  denseProduct,
  gram,
  rowProduct,
  sparseProduct,
  sparseRowProduct,
  transposedProduct,
} from './products';
export {
  copyRows,
  divideByMargins,
  hashRows,
  keepHeaviest,
  measureRows,
  renumberColumns,
  scaleColumns,
  scaleRowsToLengthOne,
  scaleRowsToSumOne,
  sumRows,
} from './sparse';
