/** Two-way links between cells, in flat arrays, for the loops that visit the whole jungle every turn. */
export class Links {
  /** The most links that any cell has. A cell's list of links starts at `cell * width`. */
  readonly width: number;
  readonly counts: Uint8Array;
  readonly cells: Int32Array;
  /** For each link from A to B, the index of A in B's list. */
  readonly placesBack: Uint8Array;

  constructor(cells: number, listFor: (cell: number) => readonly number[]) {
    this.counts = new Uint8Array(cells).map((_, cell) => listFor(cell).length);
    this.width = this.counts.reduce((a, b) => Math.max(a, b));
    this.cells = new Int32Array(cells * this.width);
    this.placesBack = new Uint8Array(cells * this.width);
    for (let cell = 0; cell < cells; cell++) {
      listFor(cell).forEach((other, place) => {
        this.cells[cell * this.width + place] = other;
        this.placesBack[cell * this.width + place] = listFor(other).indexOf(cell);
      });
    }
  }
}
