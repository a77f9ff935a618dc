// The inner loops of the sequential information bottleneck; shared/cluster/bottleneck.ts explains the formula.

import { addressOf, Floats, Integers, Sparse } from './arrays';
import { indexOfGreatest } from './lists';

const SMOOTHING: f32 = 0.5;
const SIZE_PRIOR: f32 = 0.5;
const PARENT_WEIGHT: f32 = 3;
const MANTISSA_ONE: f32 = 8388608;
const NO_LANE = -1;

/** The clusters' column sums. The first lanes are clusters; any others are their parents. */
@unmanaged
export class Table {
  /** A row per column of the sparse matrix, with a float for each lane. */
  sums!: Floats;
  /** Each lane's number of rows. */
  masses!: Floats;
  /** In lanes, and a multiple of 4. */
  width!: i32;
  clusterCount!: i32;
  /** Each cluster's parent's lane, or null for a flat clustering. */
  parents!: Integers | null;
  /** Whether a straight line between powers of two may stand for the logarithm, which is within 0.09 and twice as fast. */
  isRough!: bool;
  /** For each lane, how many clusters its level has. */
  peers!: Floats;
  /** One float: the number of rows in all clusters. */
  total!: Floats;
}

/**
 * 2²³ (127 + log₂ x), to within 0.008 × 2²³. Read as an integer, a float is its exponent followed by its mantissa m,
 * which is a straight line between powers of two; 0.3466 m (1 − m) bends the line to the logarithm.
 */
// @inline
function scaledLog2(x: v128, isRough: bool): v128 {
  const line = f32x4.convert_i32x4_s(x);
  if (isRough) return line;
  const mantissa = f32x4.convert_i32x4_s(v128.and(x, i32x4.splat(0x7fffff)));
  const slope = f32x4.sub(f32x4.splat(0.3466), f32x4.mul(mantissa, f32x4.splat(0.3466 / MANTISSA_ONE)));
  return f32x4.add(line, f32x4.mul(mantissa, slope));
}

// @inline
function parentOf(table: Table, lane: i32): i32 {
  const parents = table.parents;
  return parents === null || lane === NO_LANE ? NO_LANE : parents[lane];
}

/** Σ x log₂(T + `added` x) over some cells, for the four lanes whose sums begin at an address. */
// @inline
function sumLogs(matrix: Sparse, start: i32, end: i32, sums: usize, rowBytes: i32, added: v128, isRough: bool): v128 {
  const columns = matrix.columns;
  const values = matrix.values;
  let total = f32x4.splat(0);
  for (let cell = start; cell < end; cell++) {
    const value = v128.load32_splat(addressOf(values, cell));
    const sum = f32x4.abs(f32x4.add(v128.load(sums + columns[cell] * rowBytes), f32x4.mul(value, added)));
    total = f32x4.add(total, f32x4.mul(value, scaledLog2(sum, isRough)));
  }
  return total;
}

/** For four lanes with these masses: more for a cluster that is larger than its level's mean, by the power ¾. */
// @inline
function smoothingOf(table: Table, lane: i32, mass: v128): v128 {
  const ofMean = f32x4.div(f32x4.mul(mass, v128.load(addressOf(table.peers, lane))), f32x4.splat(table.total[0]));
  const root = f32x4.sqrt(ofMean);
  return f32x4.mul(f32x4.splat(SMOOTHING), f32x4.mul(root, f32x4.sqrt(root)));
}

/** A row's gain from joining each cluster. If it is in cluster `own`, that one is judged as if the row had left. */
function rowGains(matrix: Sparse, row: i32, table: Table, own: i32, gains: Floats): void {
  const start = matrix.offsets[row];
  const end = matrix.offsets[row + 1];
  const prior = f32x4.splat(SIZE_PRIOR / sqrt(<f32>(end - start)));
  const ownLanes = i32x4.splat(own);
  const parentLanes = i32x4.splat(parentOf(table, own));
  for (let lane = 0; lane < table.width; lane += 4) {
    const lanes = i32x4.add(i32x4(0, 1, 2, 3), i32x4.splat(lane));
    const isOwn = v128.or(i32x4.eq(lanes, ownLanes), i32x4.eq(lanes, parentLanes));
    const left = v128.and(f32x4.splat(1), isOwn);
    const mass = f32x4.add(f32x4.sub(v128.load(addressOf(table.masses, lane)), left), f32x4.splat(SMOOTHING));
    // By way of memory, or V8 would take the roots again for every cell.
    v128.store(addressOf(gains, lane), f32x4.sub(smoothingOf(table, lane, mass), left));
    const added = v128.load(addressOf(gains, lane));
    const sums = addressOf(table.sums, lane);
    const logs = table.isRough
      ? sumLogs(matrix, start, end, sums, table.width << 2, added, true)
      : sumLogs(matrix, start, end, sums, table.width << 2, added, false);
    const logMass = scaledLog2(mass, false);
    const bonus = f32x4.mul(prior, f32x4.sub(logMass, f32x4.splat(127 * MANTISSA_ONE)));
    const gain = f32x4.add(f32x4.sub(logs, logMass), bonus);
    v128.store(addressOf(gains, lane), f32x4.mul(gain, f32x4.splat(1 / MANTISSA_ONE)));
  }
  if (table.parents === null) return;
  for (let lane = 0; lane < table.clusterCount; lane++) gains[lane] += PARENT_WEIGHT * gains[parentOf(table, lane)];
}

/** Writes every row's gains, a table's width of floats for each. */
export function mergeGains(matrix: Sparse, table: Table, out: Floats): void {
  for (let row = 0; row < matrix.rowCount; row++) {
    rowGains(matrix, row, table, NO_LANE, changetype<Floats>(addressOf(out, row * table.width)));
  }
}

/** Adds `mass` times a row to a lane and its parent. Rounding never leaves a sum below zero. */
function shift(matrix: Sparse, row: i32, table: Table, lane: i32, sign: f32, mass: f32): void {
  const columns = matrix.columns;
  const values = matrix.values;
  const sums = table.sums;
  const width = table.width;
  for (let cell = matrix.offsets[row], end = matrix.offsets[row + 1]; cell < end; cell++) {
    const place = columns[cell] * width + lane;
    sums[place] = abs(sums[place] + sign * values[cell]);
  }
  table.masses[lane] += mass;
  if (lane < table.clusterCount) table.total[0] += mass;
  if (table.parents !== null && lane < table.clusterCount) shift(matrix, row, table, parentOf(table, lane), sign, mass);
}

/** Adds every row to the sums of its cluster, unless it has none. */
export function gather(matrix: Sparse, table: Table, assignment: Integers): void {
  for (let row = 0; row < matrix.rowCount; row++) {
    if (assignment[row] !== NO_LANE) shift(matrix, row, table, assignment[row], 1, 1);
  }
}

/** Fills the table from a matrix with a row of sums for each cluster. */
export function gatherSums(sums: Sparse, table: Table): void {
  for (let cluster = 0; cluster < sums.rowCount; cluster++) {
    let mass: f64 = 0;
    for (let cell = sums.offsets[cluster]; cell < sums.offsets[cluster + 1]; cell++) mass += sums.values[cell];
    shift(sums, cluster, table, cluster, 1, <f32>mass);
  }
}

let totalGain: f64 = 0;

/** The sum, over the last sweep's rows, of each one's gain in the cluster where it ended. */
export function sweptGain(): f64 {
  return totalGain;
}

/** Moves each row in turn to the cluster where it gains most, leaving each at least `leastRows`. Returns how many would gain. */
export function sweep(matrix: Sparse, table: Table, assignment: Integers, leastRows: f32, gains: Floats): i32 {
  let restless = 0;
  totalGain = 0;
  for (let row = 0; row < matrix.rowCount; row++) {
    const from = assignment[row];
    if (matrix.offsets[row] === matrix.offsets[row + 1]) {
      assignment[row] = max(from, 0);
      continue;
    }
    rowGains(matrix, row, table, from, gains);
    const to = indexOfGreatest(addressOf(gains, 0), table.clusterCount);
    if (from === NO_LANE) {
      restless++;
    } else {
      const wouldMove = gains[to] > gains[from];
      restless += <i32>wouldMove;
      if (!wouldMove || table.masses[from] - 1 < leastRows) {
        totalGain += gains[from];
        continue;
      }
      shift(matrix, row, table, from, -1, -1);
    }
    shift(matrix, row, table, to, 1, 1);
    assignment[row] = to;
    totalGain += gains[to];
  }
  return restless;
}
