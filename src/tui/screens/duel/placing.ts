import type { ManualSection } from '../../../core/display/narrator';
import type { Presentation } from '../../../core/display/presentation';
import { describeOptions } from '../../../core/game/setup';
import { Shipyard } from '../../../games/battleship/duel/shipyard';
import { shipNames } from '../../../games/battleship/rules/names';
import type { Layout } from '../../../games/battleship/rules/types';
import { placersOf, placingRandom, type DuelRequest } from '../../../play/duel/start';
import { bookmarkOf } from '../../shell/bookmark';
import { steeringBindings } from '../../shell/keys';
import type { Screen } from '../../shell/screen';
import type { Binding } from '../../terminal/binding';
import type { Input } from '../../terminal/input';
import { stackPanels, type Rect } from '../../terminal/rect';
import { MARGINS, type Stage } from '../../terminal/stage';
import { besideBoard, drawBoard, type BoardView } from '../../widgets/board';
import { Poster } from '../../widgets/board/poster';
import { Viewport } from '../../widgets/board/viewport';
import { buttonRows, drawRows, spanRow, textRows, type Row } from '../../widgets/text/rows';
import { sectionRows } from '../../widgets/text/sections';

const HOW = 'Move a ship with the arrows, or click where it should go. A click on it turns it.';

/** One person lays a fleet. A friend's turn begins behind a curtain. */
export class PlacingScreen implements Screen {
  private readonly shipyard: Shipyard;
  private readonly viewport = new Viewport();
  private readonly presentation: Presentation;
  private readonly placers: string[];
  private curtain: Poster | undefined;

  constructor(
    private readonly request: DuelRequest,
    private readonly fleets: Layout[],
    draft: Layout | undefined,
    private readonly onPlaced: (fleet: Layout) => void,
  ) {
    const { game, options } = request.setup;
    this.shipyard = new Shipyard(options, placingRandom(request, fleets.length));
    if (draft) this.shipyard.layout = draft;
    this.presentation = game.present(options);
    this.placers = placersOf(request);
    if (this.placers.length > 1) this.curtain = new Poster();
  }

  get bookmark(): string {
    return bookmarkOf({ request: this.request, laid: this.fleets, draft: this.shipyard.layout });
  }

  heading(): [string] {
    const { game, options } = this.request.setup;
    return [`${game.title} · ${describeOptions(game, options)} · ${this.request.player}`];
  }

  manual(): ManualSection[] {
    return [{ heading: 'Placing', paragraphs: [HOW] }, ...this.presentation.narrator.manual()];
  }

  bindings(): Binding[] {
    const { shipyard, curtain } = this;
    if (curtain) return [{ keys: ['space'], label: 'ready', run: () => (this.curtain = undefined) }];
    const next = (step: number) => () => shipyard.select(shipyard.selected + step);
    const { problem } = shipyard;
    return [
      ...steeringBindings('move', (dx, dy) => shipyard.move(dx, dy)),
      { keys: ['r', 'space'], label: 'turn', run: () => shipyard.turn() },
      { keys: ['tab', 'n'], label: 'next ship', run: next(1) },
      { keys: ['shift-tab'], label: 'previous ship', quiet: true, run: next(-1) },
      {
        keys: ['enter'],
        label: 'Start',
        button: true,
        unavailable: problem,
        run: () => this.onPlaced(shipyard.layout),
      },
      { keys: ['x'], label: 'Shuffle', button: true, run: () => shipyard.shuffle() },
      {
        keys: ['u', 'backspace'],
        label: 'Undo',
        button: true,
        unavailable: shipyard.canUndo ? undefined : 'There is nothing to undo.',
        run: () => shipyard.undo(),
      },
    ];
  }

  intercept(input: Input): boolean {
    if (input.kind !== 'click' || !this.curtain) return false;
    this.curtain = undefined;
    return true;
  }

  draw(stage: Stage, area: Rect): void {
    const { shipyard, placers, curtain } = this;
    const placer = placers[this.fleets.length]!;
    if (curtain) {
      const text = `${placers[1 - this.fleets.length]}, look away. ${placer}, press space to place your fleet.`;
      return curtain.draw(stage.panel(area, { title: 'Two friends', focused: true }), text);
    }
    const view: BoardView = {
      picture: shipyard.picture,
      viewport: this.viewport,
      onClick: (spot) => shipyard.pointAt(spot),
    };
    const { board, column: side } = besideBoard(view, area, stage.theme, {
      narrowest: 30,
      widest: 66,
      rows: 14,
    });
    drawBoard(stage, board, { title: 'Your fleet', focused: true }, view);

    const { problem } = shipyard;
    const width = side.width - MARGINS;
    const verdict = problem
      ? ({ text: problem, tone: 'bad', bold: true } as const)
      : ({ text: 'Ready when you are.', tone: 'good' } as const);
    const rows = [
      ...this.shipRows(),
      ...textRows([{ text: '' }, verdict], width),
      ...buttonRows(this.bindings(), width, stage.theme),
    ];
    const [top, below] = stackPanels(side, [rows.length, 0]);
    drawRows(stage.panel(top, { title: `${placer}, place your fleet` }), rows);
    const about = stage.panel(below, { title: 'About' });
    const whole = sectionRows(this.manual(), width).slice(1);
    drawRows(about, whole.length <= about.height ? whole.map(spanRow) : textRows([{ text: HOW }], width));
  }

  private shipRows(): Row[] {
    const { shipyard } = this;
    const { fleet } = this.request.setup.options;
    return shipNames(fleet).map((name, ship) => (canvas, y) => {
      const isHeld = ship === shipyard.selected;
      const tone = shipyard.clashOf(ship) ? 'bad' : isHeld ? 'warn' : 'plain';
      const text = `${isHeld ? '▸' : ' '} ${name.padEnd(12)}${'■'.repeat(fleet[ship]!)}${tone === 'bad' ? ' !' : ''}`;
      canvas.spans(0, y, [{ text, tone, bold: isHeld }]);
      canvas.onClick({ x: 0, y, width: canvas.width, height: 1 }, () => shipyard.select(ship));
    });
  }
}
