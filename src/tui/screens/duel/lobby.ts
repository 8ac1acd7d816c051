import type { ManualSection } from '../../../core/display/narrator';
import { UserError } from '../../../core/errors';
import { describeRules, duel } from '../../../games/battleship/duel';
import { ABOUT_LINKS } from '../../../games/battleship/duel/narrator';
import type { Layout } from '../../../games/battleship/rules/types';
import type { Link } from '../../../play/duel/link';
import { requestFor } from '../../../play/duel/link/meetings';
import { placedFleets } from '../../../play/duel/start';
import type { Meeting } from '../../../play/live/meeting';
import type { Heading, Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { Poster } from '../../widgets/board/poster';
import { showGame } from '../game';
import { PlayScreen } from '../game/play';
import { Invitation } from './invitation';
import { PlacingScreen } from './placing';
import { RemoteModel } from './remote-model';
import { duelCard } from './result-card';

/** What has been decided about the first duel. */
export type Plans = Pick<Meeting, 'seed' | 'recordTo' | 'place'> & { draft?: Layout };

/** Where two machines meet. It holds the link open, beneath the screens of each duel and rematch. */
export class LobbyScreen implements Screen {
  private readonly backdrop: Invitation | Poster;
  private model: RemoteModel | undefined;
  private hasEntered = false;

  constructor(
    private readonly shell: Shell,
    private readonly link: Link,
    private plans: Plans,
  ) {
    this.backdrop = link.role === 'host' ? new Invitation(link) : new Poster();
    link.onChange = () => this.follow();
  }

  heading(): Heading {
    const rules = this.link.rules && describeRules(this.link.rules);
    return [[duel.title, 'two machines', rules].filter(Boolean).join(' · ')];
  }

  manual(): ManualSection[] {
    return [{ heading: 'Two machines', paragraphs: [ABOUT_LINKS] }];
  }

  bindings(): Binding[] {
    const { link, shell } = this;
    const copy = async () => {
      await shell.host.copy(link.links[0]!);
      shell.notify('Sent to the clipboard, if this terminal allows that.');
    };
    const enter = {
      keys: ['enter'],
      label: link.isOver ? 'the result' : link.exchange ? 'back to the duel' : 'place your fleet',
      run: () => this.enter(),
    };
    const bindings = [
      ...(this.canEnter ? [enter] : []),
      ...(link.isOver ? [this.rematchBinding()] : []),
      ...(link.role === 'host'
        ? [{ keys: ['y'], label: 'copy the link', run: () => shell.track(copy()) }]
        : []),
    ];
    return bindings.map((binding) => ({ ...binding, button: link.role === 'host' }));
  }

  draw(stage: Stage, area: Rect): void {
    const { backdrop, link } = this;
    const title = link.failure
      ? 'The link is closed'
      : link.isOver
        ? 'The duel is over'
        : link.role === 'host'
          ? 'Invite a friend'
          : 'Join a friend';
    const canvas = stage.panel(area, { title, focused: true });
    if (link.failure) canvas.paragraphs(1, [{ text: link.failure.message, tone: 'bad', bold: true }]);
    else if (backdrop instanceof Invitation) backdrop.draw(canvas, this.bindings());
    else backdrop.draw(canvas, link.status);
  }

  close(): void {
    this.link.onChange = undefined;
    this.link.close();
  }

  /** Catches up with the link. The duel opens by itself the first time that it can. */
  follow(): void {
    const { shell, link } = this;
    shell.redraw();
    if (link.failure) return shell.returnTo(this);
    this.model?.showNews();
    if (this.hasEntered || !this.canEnter) return;
    shell.returnTo(this);
    this.enter();
  }

  private get canEnter(): boolean {
    const { link } = this;
    return !link.failure && (link.exchange !== undefined || (link.hasMet && !link.isOver));
  }

  private enter(): void {
    const { shell, link } = this;
    this.hasEntered = true;
    if (!link.exchange) return this.place();
    const { live } = link.exchange;
    const card = () => {
      const usual = duelCard(shell, live);
      const rematch = () => this.rematchBinding();
      return {
        ...usual,
        lines: () => [
          ...usual.lines(),
          { text: link.status, tone: link.isRematchOffered ? 'good' : 'plain' } as const,
        ],
        get next() {
          return [rematch()];
        },
      };
    };
    showGame(
      shell,
      live,
      (onOver) => new PlayScreen(shell, (this.model = new RemoteModel(shell, link)), onOver),
      card,
    );
  }

  private place(): void {
    const { shell, link, plans } = this;
    const request = requestFor(link, shell.settings, plans);
    const begin = (fleet: Layout) => {
      this.plans = {};
      shell.returnTo(this);
      link.begin(request, fleet);
      if (this.canEnter) this.enter();
    };
    try {
      const [fleet] = placedFleets(request, plans.place);
      if (fleet) return begin(fleet);
    } catch (error) {
      // A guest learns the rules only now.
      if (!(error instanceof UserError)) throw error;
      shell.notify(error.message, 'bad');
    }
    shell.push(new PlacingScreen(request, [], plans.draft, begin));
  }

  private rematchBinding(): Binding {
    const rematch = () => {
      this.hasEntered = false;
      this.link.rematch();
    };
    return { keys: ['n'], label: 'rematch', unavailable: this.link.rematchRefusal, run: rematch };
  }
}
