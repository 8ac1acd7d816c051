import type { Layout } from '../../../games/battleship/rules/types';
import { opponentOf } from '../../../play/duel/opponent';
import { placersOf, startDuel, type DuelRequest } from '../../../play/duel/start';
import { showGame, type GameScreens } from '../game';
import { PlayScreen } from '../game/play';
import { duelForm } from './form';
import { meet, meetAgain } from './meet';
import { DuelModel } from './model';
import { PlacingScreen } from './placing';
import { duelCard } from './result-card';

export const duelScreens: GameScreens = {
  form: duelForm,

  begin(shell, { request: game, laid = [], draft }) {
    const [request, fleets] = [game as DuelRequest, laid as Layout[]];
    // A page that was reloaded while its guest was placing.
    if (request.setup.options.opponent === 'remote')
      return meet(shell, { role: 'guest', address: shell.host.network?.invitation, draft: draft as Layout });
    const onPlaced = (fleet: Layout) => shell.replace({ screen: 'begin', request, laid: [...fleets, fleet] });
    if (fleets.length < placersOf(request).length)
      shell.push(new PlacingScreen(request, fleets, draft as Layout | undefined, onPlaced));
    else shell.go({ screen: 'play', live: startDuel(shell.folder, shell.clock, request, fleets) });
  },

  play(shell, live) {
    if (live.recording.setup.options.opponent === 'remote') return meetAgain(shell, live);
    const model = () =>
      new DuelModel(shell, live, opponentOf(live, shell.bots, shell.host.programs), shell.isAnimated);
    showGame(
      shell,
      live,
      (onOver) => new PlayScreen(shell, model(), onOver),
      () => duelCard(shell, live),
    );
  },
};
