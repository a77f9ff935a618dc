// Numbers that the TypeScript and the AssemblyScript of signatures share, so this file must suit both compilers.

/** In a shorter text a single word may be the whole point, so only equal texts are duplicates. */
export const LEAST_WORDS = 16;

// A sketch has a byte for each bin: those of the shingles, then those of the names, then those of the figures.
export const SHINGLE_BINS = 96;
export const PARTICULAR_BINS = 16;
export const SKETCH_BYTES = SHINGLE_BINS + 2 * PARTICULAR_BINS;

/** Each band's key is made of this many minima. Texts that share 3 shingles in 4 share a key 99 times in 100. */
export const BAND_ROWS = 3;
export const BANDS = 8;
