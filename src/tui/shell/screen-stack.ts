import type { Screen } from './screen';

/** The screens that are open, from the home screen up. At most one of them is active. */
export class ScreenStack {
  private readonly screens: Screen[] = [];
  private active: Screen | undefined;

  get all(): readonly Screen[] {
    return this.screens;
  }

  get top(): Screen | undefined {
    return this.screens.at(-1);
  }

  /** The screen in front, and the dialogs over it. */
  get visible(): Screen[] {
    return this.screens.slice(this.screens.findLastIndex((screen) => !screen.isOverlay));
  }

  push(screen: Screen): void {
    this.screens.push(screen);
  }

  pop(): void {
    const screen = this.screens.pop();
    if (screen === this.active) this.activate(undefined);
    screen?.close?.();
  }

  activate(screen: Screen | undefined): void {
    if (screen === this.active) return;
    this.active?.setActive?.(false);
    this.active = screen;
    screen?.setActive?.(true);
  }
}
