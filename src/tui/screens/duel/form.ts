import type { ManualSection } from '../../../core/display/narrator';
import { UsageError } from '../../../core/errors';
import type { Setup } from '../../../core/game';
import { resolveOptions, setUp } from '../../../core/game/setup';
import { checkSeed, cleanName } from '../../../core/limits';
import { capitalise } from '../../../core/text';
import { AGAIN, duel, FRIEND, opponentNamed } from '../../../games/battleship/duel';
import { LADDER, OPPONENTS, rungAbove } from '../../../games/battleship/duel/opponents';
import type { Duel } from '../../../games/battleship/duel/types';
import { DEFAULT_TIMEOUTS, type BotSpec } from '../../../play/contender/programs';
import { checkOpponent } from '../../../play/duel/opponent';
import { playerAndSeed } from '../../../play/live/live-game';
import { describeRecord, opponentRecords } from '../../../play/progress/record';
import { readProgress } from '../../../store/progress';
import type { GameRequest } from '../../shell/route';
import type { Shell } from '../../shell/shell';
import { behindDialog } from '../../shell/waiting';
import type { Field, Form } from '../form';
import { botField, NAME_FIELD, optionField } from '../form/options';
import { gameForm } from '../game/form';

const ALONE = 'nobody';
const BOT = 'your bot';

/** Battleship's form: the ladder first, then a friend, the solo game and every other opponent. */
export function duelForm(shell: Shell, request: GameRequest): Form {
  const { programs } = shell.host;
  const solo = gameForm(shell, request);
  const records = opponentRecords(readProgress(shell.folder));
  const ladder = LADDER.map(({ name }) => name);
  const highest = ladder.findLast((name) =>
    records.some(({ opponent, wins }) => opponent === name && wins > 0),
  );
  const { values } = solo;
  Object.assign(values, {
    against: highest ? (rungAbove(highest) ?? highest) : ladder[0],
    again: 'off',
    friend: '',
    bot: '',
  });

  const thinking: Record<string, string | undefined> = {
    ...Object.fromEntries(OPPONENTS.map(({ name, summary }) => [name, summary])),
    ...Object.fromEntries(LADDER.map(({ name, thinking }) => [name, thinking])),
    [FRIEND]: 'two players at this keyboard',
    [ALONE]: 'search alone, for the score tables',
    [BOT]: 'a program of your own',
  };
  const choices = [
    ...ladder,
    FRIEND,
    ...(programs ? [BOT] : []),
    ...OPPONENTS.slice(ladder.length).map(({ name }) => name),
    ALONE,
  ];
  const isAlone = () => values.against === ALONE;

  function decided(): { setup: Setup<Duel>; bots: BotSpec[] } {
    if (values.against === BOT && values.bot!.trim() === '')
      throw new UsageError(`Type your bot's command, such as ${programs!.example}.`);
    const bots = values.against === BOT ? [{ name: BOT, command: values.bot!, ...DEFAULT_TIMEOUTS }] : [];
    const { against, opponent } = opponentNamed(values.against!, bots);
    const typed = {
      ...values,
      until: 'sunk',
      opponent,
      against: (opponent === 'friend' && cleanName(values.friend!)) || against,
    };
    return { setup: setUp(duel, resolveOptions(duel, values.preset!, typed)), bots };
  }

  function fields(): Field[] {
    const [name, ...others] = solo.fields();
    const against = {
      key: 'against',
      label: 'Against',
      help: `${capitalise(thinking[values.against!]!)}.${isAlone() ? '' : ` ${capitalise(describeRecord(records, values.against!))}.`}`,
      choices,
      typing: 'none',
    } as const;
    if (isAlone()) return [name!, against, ...others];
    return [
      name!,
      against,
      ...(values.against === FRIEND
        ? [{ ...NAME_FIELD, key: 'friend', label: 'Friend', placeholder: 'Friend' }]
        : []),
      ...(values.against === BOT ? [{ ...botField(programs!), isExtra: false }] : []),
      ...others.map((field) => (field.key === 'until' ? optionField(AGAIN) : field)),
    ];
  }

  function ladderSection(): ManualSection {
    const rung = (name: string) => {
      const { wins = 0, losses = 0 } = records.find(({ opponent }) => opponent === name) ?? {};
      return `${name === values.against ? '▸' : '·'} ${name} ${wins}-${losses}: ${thinking[name]}`;
    };
    return { heading: 'The ladder, and your record', paragraphs: ladder.map(rung), isList: true };
  }

  return {
    ...solo,
    title: `${duel.title} · Choose an opponent. To search alone, choose ${ALONE}.`,
    fields,
    about: () =>
      isAlone()
        ? solo.about()
        : [ladderSection(), ...duel.present(decided().setup.options).narrator.manual()],
    submit() {
      if (isAlone()) return solo.submit();
      const { setup, bots } = decided();
      const seed = checkSeed(values.seed!) || undefined;
      const request = { setup, ...playerAndSeed(shell.settings, cleanName(values.name!), seed) };
      const begin = () => {
        shell.bots.unshift(...bots);
        shell.replace({ screen: 'begin', request });
      };
      if (bots.length === 0) begin();
      else
        shell.track(
          behindDialog(shell, 'Starting your bot', () => checkOpponent(setup, bots, programs!)).then(begin),
        );
    },
  };
}
