/** A list of cells for each cell, in flat arrays, for the loops that visit the whole jungle every turn. */
export class Links {
  /** The length of the longest list. A cell's own starts at `cell * width`. */
  readonly width: number;
  readonly counts: Uint8Array;
  readonly cells: Int32Array;

  constructor(cells: number, listFor: (cell: number) => readonly number[]) {
    this.counts = new Uint8Array(cells).map((_, cell) => listFor(cell).length);
    this.width = this.counts.reduce((a, b) => Math.max(a, b));
    this.cells = new Int32Array(cells * this.width);
    for (let cell = 0; cell < cells; cell++) this.cells.set(listFor(cell), cell * this.width);
  }

  /** Where `other`, which must be there, stands in the list of `cell`. */
  placeOf(other: number, cell: number): number {
    let place = 0;
    while (this.cells[cell * this.width + place] !== other) place++;
    return place;
  }
}
