import { WARNING_TAG } from '../../../core/display/marks';
import type { Painter } from '../../../core/display/painter';
import { PAINT } from '../../../core/display/palette';
import type { Mark, Picture } from '../../../core/display/picture';
import type { Spot } from '../../../core/display/spot';
import type { Random } from '../../../core/game/random';
import type { Rules } from '../../../core/game/rules';
import { clamp } from '../../../core/numbers';
import { presentBattleship } from '../presentation';
import { hullOf } from '../presentation/sprites';
import { battleshipRules } from '../rules';
import { covers } from '../rules/fleet';
import { rowAndColumn } from '../rules/names';
import type { Battleship, BattleshipOptions, Layout } from '../rules/types';
import { clashOf } from './placing';

const CLASH: Mark = {
  label: 'cannot lie here',
  layer: 'piece',
  tone: 'bad',
  solid: true,
  glyph: '!',
  face: '!!!',
};

/** A fleet being laid out by hand. A ship may be moved across another, but the fleet is not ready until none clash. */
export class Shipyard {
  layout: Layout;
  selected = 0;
  private readonly earlier: { layout: Layout; selected: number }[] = [];
  private readonly rules: Rules<Battleship>;
  private readonly painter: Painter<Battleship>;

  constructor(
    private readonly options: BattleshipOptions,
    private readonly random: Random,
  ) {
    this.rules = battleshipRules(options);
    this.painter = presentBattleship(options).painter;
    this.layout = this.rules.deal(random);
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** Why the fleet cannot sail, told first by the selected ship. */
  get problem(): string | undefined {
    return [this.selected, ...this.layout.keys()].map((ship) => this.clashOf(ship)).find(Boolean)?.problem;
  }

  get picture(): Picture {
    const { options, layout, selected } = this;
    const { size, fleet } = options;
    const { view, secret } = this.rules.start(layout);
    const picture = this.painter.picture(view, secret);
    const clashing = new Set(layout.flatMap((_, ship) => this.clashOf(ship)?.cells ?? []));
    const isHeld = (cell: number) => covers(layout[selected]!, fleet[selected]!, cell);
    const { start, step } = layout[selected]!;
    const held = hullOf(fleet[selected]!, step > 1, 'held');
    const [y, x] = rowAndColumn(start, size);
    return {
      ...picture,
      focus: { x, y, pane: 0 },
      mark(column, row, pane) {
        const [cell, mark] = [row * size + column, picture.mark(column, row, pane)];
        if (clashing.has(cell)) return CLASH;
        return isHeld(cell) ? { ...mark, tone: 'good', glyph: mark.glyph.toUpperCase() } : mark;
      },
      tile(column, row, pane) {
        const [cell, tile] = [row * size + column, picture.tile!(column, row, pane)];
        const sprites = isHeld(cell) ? [held[(cell - start) / step]!] : tile.sprites;
        return clashing.has(cell) ? { ground: PAINT.blood, sprites, tag: WARNING_TAG } : { ...tile, sprites };
      },
    };
  }

  clashOf(ship: number): ReturnType<typeof clashOf> {
    return clashOf(this.options, this.layout, ship);
  }

  select(ship: number): void {
    this.selected = (ship + this.layout.length) % this.layout.length;
  }

  move(dx: number, dy: number): void {
    const { start, step } = this.layout[this.selected]!;
    const [row, column] = rowAndColumn(start, this.options.size);
    this.put(column + dx, row + dy, step > 1);
  }

  /** About its first cell. */
  turn(): void {
    const { start, step } = this.layout[this.selected]!;
    const [row, column] = rowAndColumn(start, this.options.size);
    this.put(column, row, step === 1);
  }

  /** A click picks up the ship that is there, turns the one that is held, or else brings that one there. */
  pointAt({ x, y }: Spot): void {
    const { size, fleet } = this.options;
    const ship = [this.selected, ...this.layout.keys()].find((index) =>
      covers(this.layout[index]!, fleet[index]!, y * size + x),
    );
    if (ship === this.selected) this.turn();
    else if (ship === undefined) this.put(x, y, this.layout[this.selected]!.step > 1);
    else this.select(ship);
  }

  shuffle(): void {
    this.change(this.rules.deal(this.random));
  }

  undo(): void {
    Object.assign(this, this.earlier.pop());
  }

  /** As near there as the edges allow. */
  private put(column: number, row: number, isUpright: boolean): void {
    const { size, fleet } = this.options;
    const within = (value: number, length: number) => clamp(value, 0, size - length);
    const length = fleet[this.selected]!;
    const start = within(row, isUpright ? length : 1) * size + within(column, isUpright ? 1 : length);
    const [before, step] = [this.layout[this.selected]!, isUpright && length > 1 ? size : 1];
    if (start !== before.start || step !== before.step)
      this.change(this.layout.with(this.selected, { start, step }));
  }

  private change(layout: Layout): void {
    this.earlier.push({ layout: this.layout, selected: this.selected });
    this.layout = layout;
  }
}
