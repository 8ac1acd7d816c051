const emptyBoards = new Map<number, Uint8Array>();

function emptyBoardCounts(size: number, length: number): Uint8Array {
  const key = size * (size + 1) + length;
  if (!emptyBoards.has(key)) {
    const inLine = Array.from({ length: size }, (_, at) =>
      Math.min(at + 1, size - at, length, size - length + 1),
    );
    const counts = new Uint8Array(size * size).fill(1);
    for (let cell = 0; length > 1 && cell < counts.length; cell++)
      counts[cell] = inLine[(cell / size) | 0]! + inLine[cell % size]!;
    emptyBoards.set(key, counts);
  }
  return emptyBoards.get(key)!;
}

/** Counts the placements of one length that lie wholly in open water, and how many cover each cell. */
export class Coverage {
  readonly counts: Uint8Array;
  total: number;

  constructor(
    private readonly size: number,
    readonly length: number,
  ) {
    this.counts = emptyBoardCounts(size, length).slice();
    this.total = length === 1 ? size * size : 2 * size * (size - length + 1);
  }

  copy(): Coverage {
    const copy = new Coverage(this.size, this.length);
    copy.counts.set(this.counts);
    copy.total = this.total;
    return copy;
  }

  /** Adds to each cell the share of the placements that cover it. */
  addShares(chances: Float64Array, weight = 1): void {
    const { counts } = this;
    const share = weight / this.total;
    for (let cell = 0; cell < counts.length; cell++) chances[cell]! += share * counts[cell]!;
  }

  /** Takes away the placements through a cell. `closed` marks the cells taken away before. */
  close(cell: number, closed: Uint8Array): void {
    if (this.counts[cell] === 0) return;
    const column = cell % this.size;
    this.closeLine(cell, 1, column, closed);
    if (this.length > 1) this.closeLine(cell, this.size, (cell - column) / this.size, closed);
  }

  private closeLine(cell: number, step: number, along: number, closed: Uint8Array): void {
    const { counts, length, size } = this;
    let back = 0;
    while (back < length - 1 && back < along && !closed[cell - (back + 1) * step]) back++;
    let ahead = 0;
    while (ahead < length - 1 && along + ahead + 1 < size && !closed[cell + (ahead + 1) * step]) ahead++;
    const lost = back + ahead + 2 - length;
    if (lost <= 0) return;
    this.total -= lost;
    for (let offset = -back; offset <= ahead; offset++) {
      counts[cell + offset * step]! -= Math.min(back + offset + 1, lost, ahead - offset + 1);
    }
  }
}
