import type { Binding } from '../terminal/binding';
import type { Input } from '../terminal/input';
import type { Stage } from '../terminal/stage';
import { bindingFor, describeIdleKey, withOthers } from './keys';
import type { Screen } from './screen';
import type { ScreenStack } from './screen-stack';
import type { Shell } from './shell';

/** Gives each input to the top screen: to its own handler, to what was clicked, or to a key's binding. */
export class Dispatcher {
  constructor(
    private readonly shell: Shell,
    private readonly stack: ScreenStack,
    private readonly stage: Stage,
  ) {}

  /** The screen's own keys, then those that its widgets offer, then those that every screen has. */
  get bindings(): Binding[] {
    const { shell, stack, screen } = this;
    const help = { keys: screen.isTyping ? ['f1'] : ['?', 'f1'], label: 'help', run: () => shell.showHelp() };
    const back = { keys: ['esc'], label: 'back', run: () => shell.pop() };
    const quit = { keys: ['q'], label: 'quit', run: () => shell.leave() };
    const leave = stack.all.length > 1 ? [back] : shell.host.canQuit ? [quit] : [];
    return withOthers(screen.bindings(), [
      ...this.stage.offered,
      ...(screen.isOverlay ? [] : [help]),
      ...leave,
    ]);
  }

  dispatch(input: Input): void {
    if (this.screen.intercept?.(input)) return;
    if (input.kind === 'click') return this.stage.click(input.x, input.y);
    const { bindings, shell } = this;
    const binding = bindingFor(bindings, input);
    if (binding?.unavailable !== undefined) shell.notify(binding.unavailable);
    else if (binding) binding.run();
    else if (input.kind === 'key') shell.notify(describeIdleKey(input.key, bindings));
  }

  private get screen(): Screen {
    return this.stack.top!;
  }
}
