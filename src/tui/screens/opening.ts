import type { Game } from '../../core/game';
import type { TitleCard } from '../../core/picture';
import { resolveOptions } from '../../core/setup';
import type { App } from '../app';
import type { Canvas } from '../canvas';
import { Demo } from '../demo';
import type { Input } from '../input';
import { centred, clamp, splitAcross } from '../rect';
import type { Rect } from '../rect';
import type { Binding, Screen } from '../screen';
import type { Stage } from '../stage';
import { Alarm } from '../timers';
import { drawBoard } from '../widgets/board';
import { laneBoard } from '../widgets/lane';

const FRAME_MS = 280;
const STAGE_ROWS = 8;
/** Its demonstration is short, and ends at camp. */
const SEED = 'opening';

const seenIn = new WeakSet<App>();

/** Plays a game's opening animation first, if it has one: once in a run, and never with --no-animation. */
export function withOpening(app: App, game: Game, next: () => void): void {
  const { painter } = game.present(resolveOptions(game, game.defaultPreset.dashboard));
  if (!painter.titleCard || !app.options.animation || seenIn.has(app)) return next();
  seenIn.add(app);
  app.push(new OpeningScreen(app, new Demo(game, SEED), next));
}

class OpeningScreen implements Screen {
  private frame = 0;
  private readonly beat: Alarm;

  constructor(
    private readonly app: App,
    private readonly demo: Demo,
    private readonly next: () => void,
  ) {
    this.beat = new Alarm(app.options.timers);
  }

  heading(): [string] {
    return [this.demo.game.title];
  }

  bindings(): Binding[] {
    // The second takes the place of the usual keys in the footer, since they too only skip.
    return [
      { keys: ['any key'], label: 'skips', run: () => this.finish() },
      { keys: ['?', 'esc'], label: 'skips too', quiet: true, run: () => this.finish() },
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
      this.demo.beat();
      if (this.demo.gameNumber > 1) this.finish();
      else this.setActive(true);
      this.app.draw();
    });
  }

  draw(stage: Stage, area: Rect): void {
    const { lane, presentation, game } = this.demo;
    const [left, right] = splitAcross(area, [clamp(area.width - 70, 34, 76), 0]);
    const canvas = stage.panel(left, { title: game.title, focused: true, padding: 0 });
    const card = presentation.painter.titleCard!(this.frame, canvas.width);
    const [latest] = lane.entries.slice(-1).flatMap((entry) => ('move' in entry ? [entry] : []));
    const caption = latest
      ? presentation.narrator.log(latest.move, latest.events, 'The explorer').at(-1)
      : undefined;

    const middle = canvas.at(centred(canvas.rect, canvas.width, card.title.length + STAGE_ROWS + 6));
    const y = drawCard(middle, card);
    const words = middle.at({ ...middle.rect, x: middle.rect.x + 1, width: middle.width - 2 });
    words.paragraphs(y + 1, [{ text: game.tagline, bold: true }, ...(caption ? [caption] : [])]);

    const view = {
      ...laneBoard(lane, presentation, { secrets: true, heat: false }),
      legend: presentation.painter.legend(true),
    };
    drawBoard(stage, right, { title: 'A search in progress' }, view);
  }

  private finish(): void {
    this.app.pop();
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
