import { DEFAULT_GAMES } from '../../arena/benchmark';
import { Deals, type DealSource } from '../../arena/benchmark/deals';
import { InputFile } from '../../arena/input-file';
import { UsageError } from '../../core/errors';
import type { Setup } from '../../core/game';
import { grouped } from '../../core/text';
import type { Context } from '../context';
import { inputSource } from '../flags/input-source';

export interface DealFlags {
  games?: number;
  exact?: boolean;
  input?: string;
  /** The number of the one deal to play. */
  game?: number;
  seed?: string;
}

/** `warn` is told of an input file's bad games and skipped lines. */
export async function dealSource(
  context: Context,
  setup: Setup,
  flags: DealFlags,
  warn: (message: string) => void,
): Promise<DealSource> {
  let source: DealSource = { kind: 'seeded', games: flags.games ?? flags.game ?? DEFAULT_GAMES };
  if (flags.exact) source = { kind: 'exact' };
  if (flags.input !== undefined) {
    const file = InputFile.forSetup(inputSource(context, flags.input), setup, warn);
    source = { kind: 'given', deals: await file.allGames() };
    if (file.badGames > 0) context.exitStatus = 1;
  }
  if (flags.game === undefined) return source;
  if (source.kind === 'seeded' && flags.seed === undefined)
    warn('Without the --seed of an earlier run, --game plays a new deal.');
  const deal = new Deals(setup, '', source).numbered(flags.game);
  if (deal) return { kind: 'given', deals: [deal] };
  const why = {
    seeded: `--games is only ${grouped(flags.games ?? 0)}`,
    exact: 'no legal deal has that number',
    given: 'the input file has no good game with that number',
  };
  throw new UsageError(`There is no game ${grouped(flags.game)}: ${why[source.kind]}.`);
}
