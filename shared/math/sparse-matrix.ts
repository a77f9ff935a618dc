// A function here leaves its result where its matrix is: in the arena, if the caller holds the matrix there.
// One that takes `room` writes its cells over that matrix's, which may be the same one.

import { type Arena, beside, withArena } from './arena.ts';
import { countValues, indicesWhere } from './grouping.ts';
import { type Kernel, kernels, sparse } from './kernels.ts';
import { numberKeys } from './key-index.ts';

/** Compressed sparse rows. Row `r` owns the cells from `offsets[r]` up to `offsets[r + 1]`, in any column order. */
export interface SparseMatrix {
  readonly rowCount: number;
  readonly columnCount: number;
  readonly offsets: Uint32Array;
  readonly columns: Uint32Array;
  readonly values: Float32Array;
}

/** Gives `fill` a matrix with room for `mostCells`, and cuts it to the cells that its offsets then claim. */
export function filledMatrix(
  arena: Arena,
  { rowCount, columnCount }: Pick<SparseMatrix, 'rowCount' | 'columnCount'>,
  mostCells: number,
  fill: (blank: SparseMatrix) => void,
  room?: SparseMatrix,
): SparseMatrix {
  const offsets = arena.integers(rowCount + 1);
  const { columns, values } = room
    ? arena.hold(room)
    : { columns: arena.blank(Uint32Array, mostCells), values: arena.blank(Float32Array, mostCells) };
  fill({ rowCount, columnCount, offsets, columns, values });
  const cells = offsets[rowCount];
  return { rowCount, columnCount, offsets, columns: columns.subarray(0, cells), values: values.subarray(0, cells) };
}

/** In its own room, the rows must be in order. */
export function selectRows(matrix: SparseMatrix, rows: ArrayLike<number>, room?: SparseMatrix): SparseMatrix {
  return beside(matrix.values, (arena) => {
    const chosen = arena.copy(new Uint32Array(rows));
    const offsets = arena.integers(rows.length + 1);
    const cells = kernels.measureRows(matrix.offsets, chosen, rows.length, offsets);
    return filledMatrix(
      arena,
      { ...matrix, rowCount: rows.length },
      cells,
      (out) => {
        out.offsets.set(offsets);
        kernels.copyRows(sparse(matrix), chosen, sparse(out));
      },
      room,
    );
  });
}

/** Shares the matrix's arrays. */
export function firstRows(matrix: SparseMatrix, most: number): SparseMatrix {
  const rowCount = Math.min(most, matrix.rowCount);
  const { columnCount, offsets, columns, values } = matrix;
  const cells = { columns: columns.subarray(0, offsets[rowCount]), values: values.subarray(0, offsets[rowCount]) };
  return { rowCount, columnCount, offsets: offsets.subarray(0, rowCount + 1), ...cells };
}

/** How many rows have a cell in each column. */
export function columnOccupancy({ columns, columnCount }: SparseMatrix): Uint32Array {
  return countValues(columns, columnCount);
}

/** Those that at least `leastRows` have. Commonest first, which keeps the busiest rows of a dense table together in the cache. */
export function commonestColumns(matrix: SparseMatrix, most: number, leastRows = 1): number[] {
  const occupancy = columnOccupancy(matrix);
  const frequent = indicesWhere(occupancy.length, (column) => occupancy[column] >= leastRows);
  // Each is a whole number that sorts by falling occupancy, then by column; a sort without a comparator is far faster.
  const ranks = new Float64Array(frequent.map((column) => (2 ** 24 - occupancy[column]) * 2 ** 28 + column)).sort();
  return Array.from(ranks.subarray(0, most)).map((rank) => rank % 2 ** 28);
}

/** Keeps the given columns, numbered in the order given. */
export function selectColumns(matrix: SparseMatrix, kept: ArrayLike<number>, room?: SparseMatrix): SparseMatrix {
  return beside(matrix.values, (arena) => {
    const numbers = arena.integers(matrix.columnCount);
    for (let i = 0; i < kept.length; i++) numbers[kept[i]] = i + 1;
    return filledMatrix(
      arena,
      { ...matrix, columnCount: kept.length },
      matrix.columns.length,
      (out) => kernels.renumberColumns(sparse(matrix), numbers, sparse(out)),
      room,
    );
  });
}

/** Without the columns that fewer than two rows have, which say nothing of what rows share. Of the others, about `most` of the commonest. */
export function sharedColumns(matrix: SparseMatrix, most = matrix.columnCount): SparseMatrix {
  const occupancy = columnOccupancy(matrix);
  const columnsByOccupancy = countValues(occupancy, matrix.rowCount + 1);
  let least = matrix.rowCount;
  for (let kept = columnsByOccupancy[least]; least > 2 && kept < most; ) kept += columnsByOccupancy[--least];
  const shared = indicesWhere(matrix.columnCount, (column) => occupancy[column] >= Math.max(2, least));
  return shared.length === matrix.columnCount ? matrix : selectColumns(matrix, shared);
}

/** The first of each set of equal rows, leaving out empty ones. */
export function distinctRows(matrix: SparseMatrix): number[] {
  return withArena((arena) => {
    const hashes = arena.blank(Uint32Array, 2 * matrix.rowCount);
    kernels.hashRows(sparse(matrix), hashes);
    const { numbers } = numberKeys(hashes);
    const rows: number[] = [];
    for (let row = 0, met = 0; row < matrix.rowCount; row++) {
      if (numbers[row] < met) continue;
      met++;
      if (matrix.offsets[row + 1] > matrix.offsets[row]) rows.push(row);
    }
    return rows;
  });
}

/** A row for each group: the sum of the rows that it lists. */
export function sumRows(matrix: SparseMatrix, groups: readonly (readonly number[])[]): SparseMatrix {
  return withArena((arena) => {
    const source = sparse(arena.hold(matrix));
    const [totals, isMet] = [
      arena.zeros(Float64Array, matrix.columnCount),
      arena.zeros(Uint8Array, matrix.columnCount),
    ];
    const mostCells = Math.min(matrix.columns.length, groups.length * matrix.columnCount);
    return filledMatrix(arena, { ...matrix, rowCount: groups.length }, mostCells, (out) => {
      for (const [group, rows] of groups.entries()) {
        kernels.sumRows(source, new Uint32Array(rows), rows.length, totals, isMet, sparse(out), group);
      }
    });
  });
}

/** Multiplies each column by its weight, then scales each row to sum to 1. */
export function weighRows(matrix: SparseMatrix, columnWeights?: Float32Array, room?: SparseMatrix): SparseMatrix {
  return scale(matrix, kernels.scaleRowsToSumOne, columnWeights, room);
}

/** Multiplies each column by its weight, then scales each row to a length of 1. A row of zeros stays so. */
export function unitLengthRows(matrix: SparseMatrix, columnWeights?: Float32Array): SparseMatrix {
  return scale(matrix, kernels.scaleRowsToLengthOne, columnWeights);
}

function scale(
  matrix: SparseMatrix,
  scaleRows: Kernel,
  columnWeights?: Float32Array,
  room?: SparseMatrix,
): SparseMatrix {
  const { length } = matrix.values;
  return beside(matrix.values, (arena) => {
    const values = room ? arena.hold(room.values.subarray(0, length)) : arena.blank(Float32Array, length);
    if (columnWeights) kernels.scaleColumns(sparse(matrix), columnWeights, values);
    scaleRows(sparse(columnWeights ? { ...matrix, values } : matrix), values);
    return { ...matrix, values };
  });
}

/** Keeps the `most` heaviest cells of each row, in falling order, and the earlier of equals. */
export function heaviestCells(matrix: SparseMatrix, most: number): SparseMatrix {
  return beside(matrix.values, (arena) =>
    filledMatrix(arena, matrix, Math.min(matrix.columns.length, matrix.rowCount * most), (out) =>
      kernels.keepHeaviest(sparse(matrix), most, sparse(out)),
    ),
  );
}
