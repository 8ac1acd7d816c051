import type { ManualSection } from '../../../core/display/narrator';
import { UsageError } from '../../../core/errors';
import type { Setup } from '../../../core/game';
import { menuPreset, resolveOptions, setUp } from '../../../core/game/setup';
import { checkSeed, cleanName } from '../../../core/limits';
import { capitalise } from '../../../core/text';
import { AGAIN, duel, FRIEND, opponentNamed, REMOTE_FRIEND, SALVO } from '../../../games/battleship/duel';
import { LADDER, OPPONENTS, rungAbove } from '../../../games/battleship/duel/opponents';
import type { Duel } from '../../../games/battleship/duel/types';
import { elsewhere } from '../../../games/battleship/elsewhere';
import type { BattleshipOptions } from '../../../games/battleship/rules/types';
import { DEFAULT_TIMEOUTS, type BotSpec } from '../../../play/contender/programs';
import { checkOpponent } from '../../../play/duel/opponent';
import { gameElsewhere } from '../../../play/elsewhere';
import { playerAndSeed } from '../../../play/live/live-game';
import { describeRecord, opponentRecords } from '../../../play/progress/record';
import { readProgress } from '../../../store/progress';
import type { GameRequest } from '../../shell/route';
import type { Shell } from '../../shell/shell';
import { behindDialog } from '../../shell/waiting';
import type { Field, Form } from '../form';
import { botField, NAME_FIELD, optionField, optionValues, setupFrom } from '../form/options';
import { gameForm } from '../game/form';
import { meet } from './meet';

const ALONE = 'nobody';
const BOT = 'your bot';
const INVITE = 'invite a friend';
const JOIN = 'join a friend';
const ELSEWHERE = 'elsewhere';

const ADDRESS_FIELD: Field = {
  key: 'address',
  label: 'Listen on',
  help: 'ADDRESS:PORT. Left empty, it is any free port on every address of this machine.',
  typing: 'text',
  placeholder: 'anywhere',
  isExtra: true,
};
const LINK_FIELD: Field = {
  key: 'link',
  label: 'Link',
  help: 'Paste the link that your friend was shown.',
  typing: 'text',
};

/** Battleship's form: the ladder first, then a friend, the solo game and every other opponent. */
export function duelForm(shell: Shell, request: GameRequest): Form {
  const { programs, network } = shell.host;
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
    salvo: 'off',
    address: '',
    link: '',
    friend: '',
    bot: '',
  });

  let areRulesChosen = request.options !== undefined;

  const thinking: Record<string, string | undefined> = {
    ...Object.fromEntries(OPPONENTS.map(({ name, summary }) => [name, summary])),
    ...Object.fromEntries(LADDER.map(({ name, thinking }) => [name, thinking])),
    [FRIEND]: 'two players at this keyboard',
    [INVITE]: 'on another machine, by a link',
    [JOIN]: 'who has sent you a link',
    [ELSEWHERE]: 'advice on a game that you play on a table',
    [ALONE]: 'search alone, for the score tables',
    [BOT]: 'a program of your own',
  };
  const choices = [
    ...ladder,
    FRIEND,
    ...(network?.listen ? [INVITE, JOIN] : []),
    ...(programs ? [BOT] : []),
    ...OPPONENTS.slice(ladder.length).map(({ name }) => name),
    ELSEWHERE,
    ALONE,
  ];
  const isAlone = () => values.against === ALONE || values.against === ELSEWHERE;
  const isRemote = () => values.against === INVITE || values.against === JOIN;
  const elsewhereSetup = () => setUp(elsewhere, setupFrom(request.game, values).options as BattleshipOptions);

  function decided(): { setup: Setup<Duel>; bots: BotSpec[] } {
    if (values.against === BOT && values.bot!.trim() === '')
      throw new UsageError(`Type your bot's command, such as ${programs!.example}.`);
    const bots = values.against === BOT ? [{ name: BOT, command: values.bot!, ...DEFAULT_TIMEOUTS }] : [];
    const { against, opponent } = isRemote() ? REMOTE_FRIEND : opponentNamed(values.against!, bots);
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
      help: `${capitalise(thinking[values.against!]!)}.${isAlone() ? '' : ` ${capitalise(describeRecord(records, isRemote() ? FRIEND : values.against!))}.`}`,
      choices,
      typing: 'none',
    } as const;
    if (values.against === JOIN) return [name!, against, LINK_FIELD];
    if (isAlone())
      return [name!, against, ...others.filter(({ key }) => key !== 'seed' || values.against === ALONE)];
    return [
      name!,
      against,
      ...(values.against === FRIEND
        ? [{ ...NAME_FIELD, key: 'friend', label: 'Friend', placeholder: 'Friend' }]
        : []),
      ...(values.against === BOT ? [{ ...botField(programs!), isExtra: false }] : []),
      ...others.flatMap((field) =>
        field.key === 'until' ? [optionField(AGAIN), optionField(SALVO)] : field,
      ),
      ...(values.against === INVITE ? [ADDRESS_FIELD] : []),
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
    changed(key) {
      // On a table, a hit seldom names its ship.
      const preset =
        values.against === ELSEWHERE ? elsewhere.defaultPreset.dashboard : menuPreset(request.game);
      areRulesChosen ||= key in optionValues(request.game, preset);
      if (key === 'against' && !areRulesChosen) Object.assign(values, optionValues(request.game, preset));
      solo.changed?.(key);
    },
    about() {
      if (values.against === ELSEWHERE) return elsewhere.present(elsewhereSetup().options).narrator.manual();
      if (isAlone()) return solo.about();
      const manual = duel.present(decided().setup.options).narrator.manual();
      return isRemote() ? manual : [ladderSection(), ...manual];
    },
    submit() {
      const name = cleanName(values.name!);
      if (values.against === ELSEWHERE)
        return shell.replace({
          screen: 'begin',
          request: gameElsewhere(elsewhereSetup(), playerAndSeed(shell.settings, name).player),
        });
      if (isAlone()) return solo.submit();
      if (values.against === JOIN)
        return meet(shell, { role: 'guest', address: values.link, name }, () => shell.pop());
      const { setup, bots } = decided();
      const seed = checkSeed(values.seed!) || undefined;
      if (values.against === INVITE)
        return meet(shell, { role: 'host', address: values.address, setup, name, seed }, () => shell.pop());
      const request = { setup, ...playerAndSeed(shell.settings, name, seed) };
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
