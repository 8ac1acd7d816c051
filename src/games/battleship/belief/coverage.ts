/** Counts the placements of one length that lie wholly in open water, and how many cover each cell. */
export class Coverage {
  readonly counts: Uint8Array;
  total: number;

  constructor(
    private readonly size: number,
    readonly length: number,
  ) {
    const starts = size - length + 1;
    const inLine = new Uint8Array(size);
    for (let at = 0; at < size; at++) inLine[at] = Math.min(at + 1, size - at, length, starts);
    this.counts = new Uint8Array(size * size);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        this.counts[row * size + column] = inLine[row]! + inLine[column]!;
      }
    }
    this.total = 2 * size * starts;
  }

  copy(): Coverage {
    const copy = new Coverage(this.size, this.length);
    copy.counts.set(this.counts);
    copy.total = this.total;
    return copy;
  }

  /** Takes away the placements through a cell. `closed` marks the cells taken away before. */
  close(cell: number, closed: Uint8Array): void {
    if (this.counts[cell] === 0) return;
    const column = cell % this.size;
    this.closeLine(cell, 1, column, closed);
    this.closeLine(cell, this.size, (cell - column) / this.size, closed);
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
