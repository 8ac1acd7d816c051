// A replay as a looping picture: the boards side by side in the dashboard's own tiles, over the graph.
import { DARK_PAGE } from '../../core/display/palette';
import { boardsOf } from '../../core/display/presentation';
import { publicEvents } from '../../core/game/rules';
import type { Task } from '../../core/host/task';
import { clamp } from '../../core/numbers';
import type { Account } from '../../play/coach/game-review';
import { curveOf } from '../../replay/curve';
import type { Pairing, Side } from '../../replay/pairing';
import { signed } from '../../replay/review-words';
import { BoardPainter } from './board';
import { Encoder } from './encoder';
import { canTypeset, typeset } from './font';
import { paintGraph } from './graph';
import { Raster } from './raster';

const COLOURS = [DARK_PAGE.warn, DARK_PAGE.good];
/** In pixels. */
const [MARGIN, HEADER, CAPTION, GRAPH, NARROWEST] = [16, 26, 32, 84, 320];
const TYPE = { large: 3, small: 2 };
/** A longer game is shown several moves at a time. */
const MOST_FRAMES = 120;
const MS = { wholeGame: 12_000, quickest: 100, slowest: 700, first: 700, last: 4000 };

function pictureOf({ presentation, track, seat }: Side) {
  const { view, secret } = boardsOf(presentation, track.state)[seat]!;
  return presentation.painter.picture(view, secret);
}

/** As much of a name as fits. One in a script that the font lacks gives way to a number. */
function labelOf({ name }: Side, place: number, width: number): string {
  let label = canTypeset(name) ? name : `Player ${place + 1}`;
  while (TYPE.large * typeset(label)[0]!.length > width) label = label.slice(0, -1);
  return label;
}

class Scene {
  private readonly board: BoardPainter;
  private readonly pitch: number;
  private readonly lines;

  constructor(
    private readonly pairing: Pairing,
    private readonly accounts: readonly Account[],
    steps: readonly number[],
  ) {
    // Rescue's picture grows as the ship leaves the grid, and the frames must all be of one size.
    const pictures = [0, ...steps].flatMap((step) => (pairing.seek(step), pairing.sides.map(pictureOf)));
    this.board = new BoardPainter(pictures);
    this.pitch = Math.max(NARROWEST, this.board.width) + MARGIN;
    this.lines = accounts.map((account, place) => ({ curve: curveOf(account), colour: COLOURS[place]! }));
  }

  /** `moved` are the sides whose last turn is to show its effect. */
  paint(moved: readonly Side[], isLast: boolean): Raster {
    const { pairing, board, pitch } = this;
    const width = pairing.sides.length * pitch + MARGIN;
    const boardsEnd = MARGIN + HEADER + board.height;
    const raster = new Raster(width, boardsEnd + CAPTION + GRAPH + MARGIN / 2, DARK_PAGE.paper);
    pairing.sides.forEach((side, place) => this.paintSide(raster, side, place, moved.includes(side)));
    this.paintCaption(raster, boardsEnd + MARGIN - 2, isLast);
    const area = { x: MARGIN, y: boardsEnd + CAPTION, width: width - 2 * MARGIN, height: GRAPH };
    paintGraph(raster, area, this.lines, pairing);
    return raster;
  }

  private paintSide(raster: Raster, side: Side, place: number, hasMoved: boolean): void {
    const { presentation, track, turns, made, view } = side;
    const [left, width] = [MARGIN + place * this.pitch, this.pitch - MARGIN];
    const result = track.state.view.outcome ? side.result : undefined;
    const [count, tone] = result ? [result, DARK_PAGE.plain] : [String(view.moves), DARK_PAGE.dim];
    const taken = raster.write(left + width, MARGIN, count, tone, TYPE.large, 1);
    raster.write(
      left,
      MARGIN,
      labelOf(side, place, Math.max(0, width - taken - MARGIN)),
      COLOURS[place]!,
      TYPE.large,
    );

    const picture = pictureOf(side);
    const events = hasMoved ? publicEvents(track.recording.turns[turns[made - 1]! - 1]!.events) : undefined;
    const effect = events && presentation.painter.effect?.(events, view);
    const cursor = presentation.controls.aims && made > 0 && !result ? picture.focus : undefined;
    this.board.paint(
      raster,
      left + ((width - this.board.width) >> 1),
      MARGIN + HEADER,
      picture,
      cursor,
      effect,
    );
  }

  /** What the graph is, and at the end where the moves went. */
  private paintCaption(raster: Raster, y: number, isLast: boolean): void {
    const { shares = [], fatal } = (isLast && this.accounts[0]!.story) || {};
    const parts = fatal
      ? [{ text: `Move ${fatal.ownTurn} lost the game`, colour: DARK_PAGE.bad }]
      : shares.map(({ label, moves, isNoFault }) => ({
          text: `${label} ${signed(moves)}`,
          colour: isNoFault || moves < 0 ? DARK_PAGE.plain : DARK_PAGE.bad,
        }));
    let x = MARGIN;
    for (const { text, colour } of parts.length > 0
      ? parts
      : [{ text: 'Expected finish', colour: DARK_PAGE.dim }]) {
      if (x + TYPE.small * typeset(text)[0]!.length > raster.width - MARGIN) return;
      x += raster.write(x, y, text, colour, TYPE.small) + MARGIN;
    }
    if (parts.length === 0)
      raster.write(raster.width - MARGIN, y, 'gridseek', DARK_PAGE.accent, TYPE.small, 1);
  }
}

/** The steps to show. Each is just before one of the first player's moves, so that a reply shares its frame. */
function stepsOf(pairing: Pairing): number[] {
  const { lastMove, length } = pairing;
  const stride = Math.ceil(Math.max(1, lastMove) / MOST_FRAMES);
  return Array.from({ length: Math.ceil(lastMove / stride) }, (_, frame) => {
    const next = (frame + 1) * stride + 1;
    return next > lastMove ? length : pairing.stepOf(next) - 1;
  });
}

/** `accounts` are those of the pairing's sides. It moves the pairing from step to step. */
export function* drawingGif(pairing: Pairing, accounts: readonly Account[]): Task<Uint8Array<ArrayBuffer>> {
  const steps = stepsOf(pairing);
  const [scene, encoder] = [new Scene(pairing, accounts, steps), new Encoder()];
  const ms = clamp(MS.wholeGame / steps.length, MS.quickest, MS.slowest);
  pairing.seek(0);
  encoder.add(scene.paint([], false), MS.first);
  for (const step of steps) {
    const before = pairing.sides.map(({ made }) => made);
    pairing.seek(step);
    encoder.add(
      scene.paint(
        pairing.sides.filter(({ made }, place) => made > before[place]!),
        false,
      ),
      ms,
    );
    yield step / pairing.length;
  }
  encoder.add(scene.paint([], true), MS.last);
  return encoder.end();
}
