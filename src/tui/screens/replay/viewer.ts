import { DIRECTION_KEYS } from '../../../core/display/controls';
import type { ManualSection } from '../../../core/display/narrator';
import { parseInteger } from '../../../core/game/options';
import { Alarm } from '../../../core/host/clock';
import { clockTime, printable } from '../../../core/text';
import { lessonFor, numberOf } from '../../../play/lessons/catalogue';
import type { Reveal } from '../../../play/live/ranking';
import { Pairing } from '../../../replay/pairing';
import { DEFAULT_NAME } from '../../../store/settings';
import { Effects } from '../../art/effects';
import { drawingGif } from '../../gif';
import { confirm, prompt } from '../../shell/dialogs';
import type { Heading, Legend, Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import { Speed } from '../../shell/speed';
import type { Binding } from '../../terminal/binding';
import type { Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { Viewport } from '../../widgets/board/viewport';
import { downloadBindings, gameHeading, legendOf, seedOf } from '../game/parts';
import { replayBoards } from './boards';
import { drawReplay } from './draw';
import type { ReplayModel } from './model';
import { openPuzzles } from './puzzles';

const SPEEDS = [1, 2, 5, 10, 30, 100];
const LEAP = 10;

const ABOUT_REVIEW = [
  'The expected finish is the moves made so far, plus those that good play still needs on average, given only what you knew. A move raises it by its loss, which was your choice. The answer then moves it either way, which is luck.',
  'The graph shows it for both boards, with a mark under each of your mistakes. Click it to go there. After a mistake, the board glows where you could have looked, and a star marks a better move.',
];

export class ReplayScreen implements Screen {
  private readonly viewport = new Viewport();
  private readonly speed = new Speed(SPEEDS, 5);
  private readonly beat: Alarm;
  /** One for each board. */
  private readonly effects: Effects[];

  constructor(
    private readonly shell: Shell,
    private readonly model: ReplayModel,
  ) {
    this.beat = new Alarm(shell.clock);
    this.effects = [new Effects(shell), new Effects(shell)];
    if (model.caution !== undefined) shell.notify(model.caution, 'warn');
  }

  heading(): Heading {
    const { recording, own, keepsSecrets } = this.model;
    const ms = recording.turns[own.track.position - 1]?.ms ?? 0;
    return [
      `Replay · ${gameHeading(recording)}`,
      clockTime(ms),
      this.beat.isSet ? `playing ${this.speed.label}` : keepsSecrets ? 'unfinished' : seedOf(recording),
    ];
  }

  manual(): ManualSection[] {
    return [
      { heading: 'The review', paragraphs: ABOUT_REVIEW },
      ...this.model.own.presentation.narrator.manual(),
    ];
  }

  legend(): Legend {
    const { recording, own, isRevealed } = this.model;
    const { state } = own.track;
    return legendOf(recording.setup.game, own.presentation, isRevealed ? state : { view: state.view });
  }

  bindings(): Binding[] {
    const { shell, model, beat } = this;
    const { pairing, own, recording } = model;
    const by = (steps: number) => () => this.seek(pairing.position + steps);
    const isOver = own.track.state.view.outcome ? 'The game is over here. Step back first.' : undefined;
    const jump = (text: string) =>
      this.seek(pairing.stepOf(parseInteger('the turn', text, 0, pairing.lastMove)));
    const toggleSecrets = () =>
      this.afterWarning('revealed', () => shell.wait('Revealing', model.togglingSecrets()));
    return [
      { keys: DIRECTION_KEYS.left, label: 'step', run: by(-1) },
      { keys: DIRECTION_KEYS.right, label: 'step', run: by(1) },
      {
        keys: ['space', 'p'],
        label: beat.isSet ? 'pause' : 'play',
        run: () => (beat.isSet ? beat.clear() : this.play()),
      },
      ...this.speed
        .bindings(() => beat.isSet && this.play())
        .map((binding) => ({ ...binding, quiet: !beat.isSet })),
      ...this.reviewBindings(),
      { keys: ['x'], label: model.isRevealed ? 'hide' : 'reveal', run: toggleSecrets },
      ...(pairing.sides[1]?.seat
        ? [
            {
              keys: ['e'],
              label: model.belief ? 'no belief' : 'their belief',
              run: () => model.toggleBelief(),
            },
          ]
        : []),
      { keys: ['t'], label: 'take over', unavailable: isOver, run: () => this.takeOver() },
      { keys: [':', '/'], label: 'go to', run: () => prompt(shell, `Turn (0 to ${pairing.lastMove})`, jump) },
      ...(model.isUnsaved
        ? [{ keys: ['v'], label: 'save', button: true, run: () => shell.notify(model.save()) }]
        : []),
      // The file holds the board, for anyone to read.
      ...downloadBindings(shell, recording, (download) =>
        this.afterWarning('exported', () => shell.wait('Saving', model.givingUpRank('exported'), download)),
      ),
      { keys: ['pageup'], label: `by ${LEAP} turns`, quiet: true, run: by(-LEAP) },
      { keys: ['pagedown'], label: `by ${LEAP} turns`, quiet: true, run: by(LEAP) },
      { keys: ['home'], label: 'start, end', quiet: true, run: by(-Infinity) },
      { keys: ['end'], label: 'start, end', quiet: true, run: by(Infinity) },
    ];
  }

  setActive(isActive: boolean): void {
    if (!isActive) this.beat.clear();
  }

  close(): void {
    for (const effects of this.effects) effects.stop();
    this.model.close();
  }

  draw(stage: Stage, area: Rect): void {
    const { model, viewport } = this;
    const effects = this.effects.map(({ current }) => current);
    const boards = replayBoards(model, stage.theme, { viewport, effects, isPlaying: this.beat.isSet });
    drawReplay(stage, area, { model, boards, bindings: this.bindings(), seek: (step) => this.seek(step) });
  }

  private reviewBindings(): Binding[] {
    const { shell, model } = this;
    const { keepsSecrets, problem, review, progress, puzzles } = model;
    const unavailable = keepsSecrets
      ? 'Press o for the review first.'
      : (problem ?? (review ? undefined : 'One moment.'));
    const ungraded = unavailable ?? (progress < 1 ? 'The coach is still grading.' : undefined);
    const lesson = lessonFor(model.accountOf(model.own).story?.habit);
    const startReview = () =>
      this.afterWarning('reviewed', () =>
        shell.wait('Opening', model.givingUpRank('reviewed'), () => this.seek(0)),
      );
    return [
      { keys: ['['], label: 'mistake', unavailable, run: () => this.seekMistake(-1) },
      { keys: [']'], label: 'mistake', unavailable, run: () => this.seekMistake(1) },
      { keys: ['o'], label: keepsSecrets ? 'review' : 'story', quiet: !keepsSecrets, run: startReview },
      { keys: ['c'], label: 'rival', unavailable, run: () => model.nextRival() },
      { keys: ['g'], label: 'GIF', unavailable: ungraded, run: () => this.saveGif() },
      {
        keys: ['r'],
        label: 'find the better move',
        button: true,
        unavailable: ungraded ?? (puzzles.length > 0 ? undefined : 'There is no mistake to mend.'),
        run: () => openPuzzles(shell, model),
      },
      ...(lesson
        ? [
            {
              keys: ['i'],
              label: `lesson ${numberOf(lesson)}`,
              button: model.pairing.position === 0,
              quiet: model.pairing.position > 0,
              run: () => shell.go({ screen: 'lesson', lesson }),
            },
          ]
        : []),
    ];
  }

  private seek(step: number): void {
    this.beat.clear();
    this.viewport.reset();
    this.moveTo(step);
  }

  /** A single step forward shows its turn's effect. */
  private moveTo(step: number): void {
    const { pairing } = this.model;
    const before = pairing.sides.map(({ made }) => made);
    const isStep = step === pairing.position + 1;
    pairing.seek(step);
    pairing.sides.forEach(({ made, presentation, track }, place) => {
      if (isStep && made > before[place]!) this.effects[place]!.play(presentation, track);
      else this.effects[place]!.stop();
    });
  }

  private seekMistake(direction: 1 | -1): void {
    const { mistakes, pairing, progress } = this.model;
    const found =
      direction > 0
        ? mistakes.find(({ turn }) => turn > pairing.position)
        : mistakes.findLast(({ turn }) => turn < pairing.position);
    if (found) this.seek(found.turn);
    else
      this.shell.notify(
        `There is no ${direction > 0 ? 'later' : 'earlier'} mistake${progress < 1 ? ' so far' : ''}.`,
      );
  }

  private play(): void {
    const { model } = this;
    if (model.pairing.position === model.pairing.length) model.pairing.seek(0);
    this.beat.set(this.speed.beat.ms, () => {
      this.moveTo(model.pairing.position + this.speed.beat.moves);
      if (model.pairing.position < model.pairing.length) this.play();
      this.shell.redraw();
    });
  }

  private saveGif(): void {
    const { shell, model } = this;
    const { recording, pairing } = model;
    const accounts = pairing.sides.map((side) => model.accountOf(side));
    shell.wait(
      'Drawing',
      drawingGif(new Pairing(recording, pairing.rival?.track.recording), accounts),
      (gif) => shell.notify(printable(`Saved as ${shell.host.saveGif(`${recording.header.id}.gif`, gif)}.`)),
    );
  }

  /** Runs an action that shows the game's secrets, after a warning if the game has a rank to lose. */
  private afterWarning(how: Reveal, action: () => void): void {
    if (this.model.keepsSecrets)
      confirm(this.shell, `This game is unfinished. It will be unranked if it is ${how}.`, action);
    else action();
  }

  private takeOver(): void {
    const { shell, model } = this;
    const player = shell.settings.current.name || DEFAULT_NAME;
    this.afterWarning('taken over', () =>
      shell.wait('Taking over', model.takingOver(player), (live) => shell.go({ screen: 'play', live })),
    );
  }
}
