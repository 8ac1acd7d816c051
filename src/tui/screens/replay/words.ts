// The column beside a replay's boards: the move on show, and the story of the whole game.
import type { Line } from '../../../core/display/picture';
import type { Tone } from '../../../core/display/tone';
import { capitalise, percent } from '../../../core/text';
import type { ReviewedMove, Verdict } from '../../../replay/review';
import { amountOf, figure, signed, verdictWord } from '../../../replay/review-words';
import { isGamble, type Share, type Story } from '../../../replay/story';
import type { Style } from '../../terminal/canvas';
import type { PanelOptions } from '../../terminal/stage';
import { factRows, textRows, type Row } from '../../widgets/text/rows';
import { faultLines, latestNews } from '../game/parts';
import type { ReplayModel } from './model';

export interface WordsPanel extends PanelOptions {
  rows: Row[];
}

export const VERDICT_LOOKS: Record<Verdict, { tone: Tone; sign: string }> = {
  best: { tone: 'good', sign: '' },
  good: { tone: 'plain', sign: '' },
  mistake: { tone: 'warn', sign: '?' },
  blunder: { tone: 'bad', sign: '??' },
};

const LONGEST_BAR = 20;

function costOf(model: ReplayModel, graded: ReviewedMove): string {
  const name = capitalise(model.nameOf(graded.move));
  const fatal = model.accountOf(model.mover).story?.fatal;
  if (graded === fatal) return `${name} lost the game.`;
  if (isGamble(graded)) return `${name} risked the whole game.`;
  if (graded.verdict === 'best')
    return `${name} ${graded.turn > (fatal?.turn ?? Infinity) ? 'came too late' : 'was as good as any'}.`;
  return `${name} cost about ${amountOf(graded.loss - (graded.blind ?? 0), model.recording.setup.game.unit.many)}.`;
}

/** As many of these as fit whole. The first is kept in any case. */
function fitting(paragraphs: readonly Row[][], rows: number): Row[] {
  return paragraphs.reduce((kept, next) => (kept.length + next.length <= rows ? [...kept, ...next] : kept));
}

/** The move that has led to this position, in so many rows. */
export function movePanel(model: ReplayModel, width: number, rows: number): WordsPanel {
  const { own, mover, recording, graded } = model;
  const { track, presentation } = own;
  const { state, position } = track;
  const look = graded && VERDICT_LOOKS[graded.verdict];
  const verdict: (Line & Style)[] = graded
    ? [{ text: costOf(model, graded), tone: look!.tone, bold: true }, { text: graded.reason }]
    : latestNews(track, presentation).filter((news) => news !== undefined);
  const ending = state.view.outcome ? [presentation.narrator.ending(state, recording.header.player)[0]!] : [];
  const facts = presentation.painter.facts(mover.view).filter(({ isInCast }) => !isInCast);
  const name = presentation.seats && position > 0 ? ` · ${mover.name}` : '';
  const turn = recording.ownNumber(position);
  return {
    title: `Turn ${turn} of ${recording.turnsOf(recording.seatOf(position)).length}${name}`,
    aside: graded && verdictWord(graded.verdict),
    asideStyle: look,
    rows: fitting(
      [
        textRows([...(position === track.length ? faultLines(recording) : []), ...verdict], width),
        textRows(
          ending.map((text) => ({ text, bold: true })),
          width,
        ),
        factRows(facts, width),
      ],
      rows,
    ),
  };
}

function shareRows(shares: readonly Share[]): Row[] {
  const labelWidth = Math.max(...shares.map(({ label }) => label.length));
  const figureWidth = Math.max(...shares.map(({ moves }) => signed(moves).length));
  const most = Math.max(1, ...shares.map(({ moves }) => Math.abs(moves)));
  return shares.map(({ label, moves, isNoFault }) => (canvas, y) => {
    const tone = moves < 0 ? 'good' : isNoFault ? 'dim' : 'bad';
    const room = Math.max(0, Math.min(LONGEST_BAR, canvas.width - labelWidth - figureWidth - 2));
    const length = Math.ceil(room * (Math.abs(moves) / most));
    canvas.spans(0, y, [
      { text: `${label.padEnd(labelWidth)} ` },
      { text: `${signed(moves).padStart(figureWidth)} `, tone },
      { text: '▇'.repeat(length), tone },
    ]);
  });
}

function titleOf({ excess, fatal, shares }: Story): string {
  if (fatal) return `Lost at move ${fatal.ownTurn}`;
  if (shares.length === 0 || excess === 0) return 'The story';
  return `Why ${figure(Math.abs(excess))} ${excess > 0 ? 'more' : 'fewer'}`;
}

/** The story of whoever made the move on show, in so many rows, or else why it is not there. */
export function storyPanel(model: ReplayModel, width: number, rows: number): WordsPanel {
  const side = model.mover.seat < model.people ? model.mover : model.own;
  const { story, summary } = model.accountOf(side);
  if (!story || summary?.skill === null) {
    const text = model.keepsSecrets
      ? 'This game can still be ranked, so it has no review and no rival. Press o to give up its rank for them.'
      : (model.problem ?? (story ? 'There is no move to grade.' : `Grading… ${percent(model.progress)}`));
    return { title: 'The story', rows: textRows([{ text, tone: 'dim' }], width) };
  }
  const [outcome, , advice] = story.lines;
  const [first, bars] = [textRows([{ text: outcome, bold: true }], width), shareRows(story.shares)];
  const until = story.fatal ? textRows([{ text: 'Until then:', tone: 'dim' }], width) : [];
  // Between the two ends of the game, the words give way to the log.
  const isBrief = model.pairing.position > 0 && model.own.track.position < model.own.track.length;
  return {
    title: titleOf(story),
    aside: `skill ${percent(summary!.skill)}`,
    rows: isBrief ? bars : fitting([first, [...until, ...bars], textRows([{ text: advice }], width)], rows),
  };
}
