import type { ManualSection } from '../../../core/display/narrator';
import { clamp } from '../../../core/numbers';
import { capitalise } from '../../../core/text';
import type { GameReview } from '../../../play/coach/game-review';
import { lessonFor, numberOf } from '../../../play/lessons/catalogue';
import type { ReviewedMove, ReviewSummary } from '../../../replay/review';
import {
  amountOf,
  costliestHabit,
  describeHabit,
  describeLuck,
  describeSkill,
} from '../../../replay/review-words';
import { listBindings } from '../../shell/keys';
import type { Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Canvas } from '../../terminal/canvas';
import { splitDown, stackPanels, type Rect } from '../../terminal/rect';
import { MARGINS, type Stage } from '../../terminal/stage';
import { besideBoard, drawBoard, fitBoard } from '../../widgets/board';
import { boardView } from '../../widgets/board/boards';
import { drawColumns } from '../../widgets/charts/columns';
import { buttonRows, drawRows, textRows, type Row } from '../../widgets/text/rows';
import { gameHeading } from '../game/parts';
import { tickStep } from '../race/histogram';
import type { ReplayModel } from './model';
import { ABOUT_REVIEW, coaching, gradingLine, retry, verdictLines } from './review-panel';

const TEXT = { narrowest: 46, widest: 70, rows: 22, isFirst: true };

const hintAt = ({ habit = 'a slip' }: ReviewedMove) =>
  `${capitalise(habit)}. Press r to look for a better move, or Enter to be shown one.`;

/** What a review opens on. The replay beneath it keeps the position, and shows the same move when this closes. */
export class SummaryScreen implements Screen {
  private selected = 0;

  constructor(
    private readonly shell: Shell,
    private readonly model: ReplayModel,
    private readonly review: GameReview,
  ) {
    this.select(0);
    review.onGraded = () => this.select(0);
  }

  close(): void {
    this.review.onGraded = undefined;
  }

  heading(): [string] {
    return [`Review · ${gameHeading(this.model.recording)}`];
  }

  manual(): ManualSection[] {
    return [{ heading: 'Review', paragraphs: ABOUT_REVIEW }];
  }

  bindings(): Binding[] {
    const { shell, review, costliest } = this;
    const lesson = review.summary && lessonFor(costliestHabit(review.summary));
    const chosen = costliest[this.selected];
    return [
      ...(costliest.length > 1 ? listBindings('choose', (rows) => this.select(this.selected + rows)) : []),
      ...(chosen ? [{ keys: ['r'], label: 'retry it', run: () => retry(shell, this.model, chosen) }] : []),
      { keys: ['enter', 'space', 'right', 'i'], label: 'step through', run: () => shell.pop() },
      ...(lesson
        ? [
            {
              keys: ['e'],
              label: `Lesson ${numberOf(lesson)}: ${lesson.title}`,
              button: true,
              run: () => shell.go({ screen: 'lesson', lesson }),
            },
          ]
        : []),
    ];
  }

  draw(stage: Stage, area: Rect): void {
    const { model, review } = this;
    const { recording, presentation, track } = model;
    const board = {
      ...boardView(presentation, { view: track.state.view }),
      legend: [],
      cursor: coaching(model, review).cursor,
    };
    const { column: left, board: right } = besideBoard(board, area, stage.theme, TEXT);
    const fit = fitBoard(board, right.width, right.height, stage.theme);

    const chosen = this.costliest[this.selected];
    // The better move is kept back, so that a retry is a real one.
    const why = chosen
      ? textRows(
          [...verdictLines(review, model, chosen.turn).slice(0, 1), { text: hintAt(chosen) }],
          right.width - MARGINS,
        )
      : [];
    const [above, below] =
      why.length > 0 && right.height - fit.height >= why.length + 3
        ? splitDown(right, [0, why.length + 1])
        : [right];
    drawBoard(stage, above, { title: chosen ? `Before turn ${chosen.ownTurn}` : 'Grid' }, board);
    if (below) drawRows(stage.panel(below, { title: `Turn ${chosen!.ownTurn}` }), why);

    const { summary } = review;
    if (!summary)
      return void stage
        .panel(left, { title: 'Summary', focused: true })
        .paragraphs(0, [gradingLine(review, recording)]);
    this.drawSummary(stage, left, summary, below ? undefined : chosen);
  }

  /** `explained` is the move whose hint found no room beneath the board. */
  private drawSummary(
    stage: Stage,
    rect: Rect,
    summary: ReviewSummary,
    explained: ReviewedMove | undefined,
  ): void {
    const width = rect.width - MARGINS;
    const figures = textRows(
      [{ text: describeSkill(summary), bold: true }, { text: describeLuck(summary) }],
      width,
    );
    const habit = costliestHabit(summary);
    const moves = [
      ...this.costliest.map((move, index) => this.moveRow(move, index, summary.lossUnit)),
      ...textRows(explained ? [{ text: hintAt(explained), tone: 'dim' }] : [], width),
    ];
    const advice = [
      ...textRows(
        [{ text: habit ? describeHabit(habit, summary.lossUnit) : 'No habit cost you much.' }],
        width,
      ),
      ...buttonRows(this.bindings(), width, stage.theme),
    ];
    const [top, graph, list, bottom] = stackPanels(rect, [
      figures.length,
      0,
      Math.max(1, moves.length),
      advice.length,
    ]);
    drawRows(stage.panel(top, { title: 'Summary', focused: true }), figures);
    this.drawLosses(
      stage.panel(graph, {
        title: 'Loss by move',
        aside: ['lower is better', summary.lossUnit],
      }),
    );
    drawRows(
      stage.panel(list, { title: 'Costliest moves' }),
      moves.length > 0 ? moves : textRows([{ text: 'None.' }], width),
    );
    drawRows(stage.panel(bottom, { title: 'To work on' }), advice);
  }

  private drawLosses(canvas: Canvas): void {
    const { moves } = this.review;
    const chosen = moves.indexOf(this.costliest[this.selected]!);
    const most = tickStep(this.costliest[0]?.loss ?? 1);
    drawColumns(canvas, {
      values: moves.map(({ loss }) => loss),
      most,
      topLabel: String(most),
      ends: [`turn ${moves[0]?.ownTurn}`, String(moves.at(-1)?.ownTurn)],
      merge: (losses) => losses.reduce((a, b) => Math.max(a, b)),
      styleOf: (_loss, first, last) => ({ tone: chosen >= first && chosen <= last ? 'accent' : 'warn' }),
    });
  }

  private moveRow({ ownTurn, move, loss }: ReviewedMove, index: number, unit: string): Row {
    const isSelected = index === this.selected;
    const text = `${isSelected ? '▸' : ' '} Turn ${ownTurn}: ${this.model.nameOf(move)} cost ${amountOf(loss, unit)}`;
    return (canvas, y) => {
      canvas.spans(0, y, [{ text, tone: isSelected ? 'accent' : 'plain', bold: isSelected }]);
      canvas.onClick({ x: 0, y, width: canvas.width, height: 1 }, () => this.select(index));
    };
  }

  private get costliest(): readonly ReviewedMove[] {
    return this.review.costliest;
  }

  private select(index: number): void {
    this.selected = clamp(index, 0, this.costliest.length - 1);
    const chosen = this.costliest[this.selected];
    if (chosen) this.model.track.seek(chosen.turn - 1);
  }
}
