import { Demo } from '../../../arena/race/demo';
import type { TitleCard } from '../../../core/display/picture';
import type { Game } from '../../../core/game';
import { resolveOptions } from '../../../core/game/setup';
import { Alarm } from '../../../core/host/clock';
import { paintTableau } from '../../art/bitmap';
import type { Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Canvas } from '../../terminal/canvas';
import type { Input } from '../../terminal/input';
import { centred, inset, type Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { besideBoard, drawBoard } from '../../widgets/board';
import { demoBoard } from '../../widgets/board/boards';
import { turnLines } from '../../widgets/text/turn-log';

const FRAME_MS = 280;
const STAGE_ROWS = 8;
/** Its demonstration is short, and ends at camp. */
const SEED = 'opening';

const seenIn = new WeakSet<Shell>();

/** Plays a game's opening animation first, if it has one: once in a run, and never with --no-animation. */
export function withOpening(shell: Shell, game: Game, next: () => void): void {
  const { painter } = game.present(resolveOptions(game, game.defaultPreset.dashboard));
  if (!painter.titleCard || !shell.isAnimated || seenIn.has(shell)) return next();
  seenIn.add(shell);
  shell.push(new OpeningScreen(shell, new Demo(game, SEED), next));
}

class OpeningScreen implements Screen {
  private frame = 0;
  private readonly beat: Alarm;

  constructor(
    private readonly shell: Shell,
    private readonly demo: Demo,
    private readonly next: () => void,
  ) {
    this.beat = new Alarm(shell.clock);
  }

  heading(): [string] {
    return [this.demo.game.title];
  }

  bindings(): Binding[] {
    // The others take the place of the usual keys in the footer, since they too only skip.
    return [
      { keys: ['any key'], label: 'skips', run: () => this.finish() },
      { keys: ['?', 'f1', 'esc'], label: 'skips too', quiet: true, run: () => this.finish() },
    ];
  }

  intercept(input: Input): boolean {
    if (input.kind !== 'wheel') this.finish();
    return true;
  }

  setActive(isActive: boolean): void {
    if (!isActive) return this.beat.clear();
    this.beat.set(FRAME_MS, () => {
      this.frame++;
      this.demo.advance();
      if (this.demo.gameNumber > 1) this.finish();
      else this.setActive(true);
      this.shell.redraw();
    });
  }

  draw(stage: Stage, area: Rect): void {
    const { lane, presentation, game } = this.demo;
    const view = {
      ...demoBoard(this.demo),
      legend: presentation.painter.legend(true),
    };
    const { column: left, board: right } = besideBoard(view, area, stage.theme, {
      narrowest: 34,
      widest: 90,
      rows: 22,
      isFirst: true,
    });
    const canvas = stage.canvas(inset(left, 1, 0));
    const card = presentation.painter.titleCard!(this.frame, canvas.width);
    const { track } = lane;
    const caption =
      track.position > 0 ? turnLines(track, presentation, track.position, 'The explorer').at(-1) : undefined;
    const picture = stage.theme.hasPixels && card.tableau ? paintTableau(card.tableau) : undefined;
    const middle = canvas.at(
      centred(canvas.rect, canvas.width, (picture?.rows ?? card.title.length + STAGE_ROWS + 1) + 5),
    );
    picture?.drawOn(middle);
    const y = picture?.rows ?? drawCard(middle, card);
    const words = middle.at({ ...middle.rect, x: middle.rect.x + 1, width: middle.width - 2 });
    words.paragraphs(y + 1, [{ text: game.tagline, bold: true }, ...(caption ? [caption] : [])]);

    drawBoard(stage, right, { title: 'A search in progress' }, view);
  }

  private finish(): void {
    this.shell.pop();
    this.next();
  }
}

/** Returns the row after it. */
function drawCard(canvas: Canvas, { title, stage }: TitleCard): number {
  const left = (canvas.width - Math.max(...title.map((row) => row.length))) >> 1;
  title.forEach((row, y) => canvas.text(left, y, row, { tone: 'special', bold: true }));
  const top = title.length + 1;
  for (const { art, x, y, tone } of stage) {
    art.forEach((row, line) => {
      const indent = row.length - row.trimStart().length;
      canvas.text(x + indent, top + y + line, row.trim(), { tone, bold: tone !== 'good' });
    });
  }
  return top + STAGE_ROWS;
}
