import { namesShips, readSections, type Section } from './sections';
import { STRATEGIES, type StrategyName } from './tokens';

/** What each strategy reported on one game. */
export type GameReport = Partial<Record<StrategyName, Section>>;

/** By the numbers that the program gave its games, if those make sense. Else a heading's second use is game 2. */
function gameIndices(sections: readonly Section[], games: number): number[] {
  const numbers = sections.map(({ game }) => game ?? NaN);
  const first = numbers.includes(0) ? 0 : 1;
  const isStuck = new Set(numbers).size === 1 && sections.length > STRATEGIES.length && games > 1;
  if (!isStuck && numbers.every((number) => number - first < games))
    return numbers.map((number) => number - first);
  const uses = new Map<string, number>();
  return sections.map(({ title, strategy }) => {
    const heading = `${strategy} ${title.toLowerCase()}`;
    const index = uses.get(heading) ?? 0;
    uses.set(heading, index + 1);
    return index;
  });
}

/** Strategies that their names do not give away take the places left, in the assignment's order. */
function byStrategy(sections: readonly Section[]): GameReport {
  const report: GameReport = {};
  const strangers: Section[] = [];
  // A "Smart Random" is the strategic search only beside a plain random one.
  const random =
    sections.find(({ strategy }) => strategy === 'random') ??
    sections.find(({ title }) => /random/i.test(title));
  if (random) report.random = random;
  for (const section of sections.filter((each) => each !== random)) {
    if (section.strategy && !report[section.strategy]) report[section.strategy] = section;
    else if (!section.strategy || namesShips(section)) strangers.push(section);
  }
  // With no name to go by, anything but three is a sign that the sections were not told apart.
  if (Object.keys(report).length === 0 && strangers.length !== STRATEGIES.length) return {};
  if (strangers.length === 0) return report;
  // Students name their own strategy most freely, so a lone stranger is that one.
  const places = STRATEGIES.filter((strategy) => !report[strategy]).slice(-strangers.length);
  places.forEach((strategy, index) => (report[strategy] = strangers[index]));
  return report;
}

/** Reads a program's output on a file of this many games. It judges nothing. */
export function readReports(output: string, games: number): GameReport[] {
  const sections = readSections(output);
  const indices = gameIndices(sections, games);
  return Array.from({ length: games }, (_, game) =>
    byStrategy(sections.filter((_, at) => indices[at] === game)),
  );
}

export function sectionsIn(report: GameReport): [StrategyName, Section][] {
  return STRATEGIES.flatMap((strategy) => (report[strategy] ? [[strategy, report[strategy]]] : []));
}
