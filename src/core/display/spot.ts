/** A cell's place in a picture. */
export interface Spot {
  x: number;
  y: number;
  pane: number;
}
