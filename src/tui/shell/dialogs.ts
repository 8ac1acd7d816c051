import { asksToQuit, normalise } from '../../core/text';
import type { Binding } from '../terminal/binding';
import { centred, splitDown } from '../terminal/rect';
import { Poster } from '../widgets/board/poster';
import { buttonRows, drawRows, textRows } from '../widgets/text/rows';
import { TextField } from '../widgets/text/text-field';
import type { Heading, Screen } from './screen';
import type { Shell } from './shell';

const DIALOG_WIDTH = 50;

/** A dialog with a button for each answer. Any of them closes it. */
export function choose(shell: Shell, title: string, question: string, choices: readonly Binding[]): void {
  const answers = choices.map((choice) => ({
    ...choice,
    run: () => {
      shell.pop();
      choice.run();
    },
  }));
  shell.push({
    isOverlay: true,
    bindings: () => answers,
    draw(stage, area) {
      const width = Math.min(DIALOG_WIDTH, area.width) - 6;
      const buttons = buttonRows(
        answers.map((answer) => ({ ...answer, button: true })),
        width,
        stage.theme,
      );
      const rows = [...textRows([{ text: question }, { text: '' }], width), ...buttons];
      const rect = centred(area, DIALOG_WIDTH, rows.length + 2);
      drawRows(stage.dialog(rect, title), rows);
    },
  });
}

export function confirm(shell: Shell, question: string, onYes: () => void): void {
  // Not Enter: someone who types the cell "g2" and Enter must not give up by it.
  choose(shell, 'Are you sure?', question, [
    { keys: ['y'], label: 'yes', run: onYes },
    { keys: ['n', 'esc', 'enter'], label: 'no', run: () => undefined },
  ]);
}

/** A line to type on. Like every prompt, it understands `help`, `quit` and an empty line. */
export function prompt(shell: Shell, title: string, onLine: (text: string) => void, start = ''): void {
  const field = new TextField(start);
  const submit = () => {
    const text = normalise(field.text);
    shell.pop();
    if (asksToQuit(text)) shell.leave();
    else if (text === 'help' || text === '?') shell.showHelp();
    else if (text !== '') onLine(text);
  };
  shell.push({
    isOverlay: true,
    isTyping: true,
    intercept: (input) => field.edit(input),
    bindings: () => [
      { keys: ['enter'], label: 'done', run: submit },
      { keys: ['esc'], label: 'cancel', run: () => shell.pop() },
    ],
    draw(stage, area) {
      // One row over the borders, so that it hides nothing of the grid.
      const canvas = stage.canvas(splitDown(area, [0, 1])[1]);
      canvas.text(0, 0, ' '.repeat(canvas.width));
      field.draw(
        canvas,
        canvas.text(0, 0, ` ${title} `, { tone: 'accent', inverse: true, bold: true }) + 1,
        0,
      );
    },
  });
}

/** It hides the board, because the clock stands still. */
export function pauseScreen(shell: Shell, heading: () => Heading): Screen {
  const poster = new Poster();
  return {
    heading,
    bindings: () => [{ keys: ['p', 'space', 'enter'], label: 'go on', run: () => shell.pop() }],
    draw(stage, area) {
      const canvas = stage.panel(area, { title: 'Paused', focused: true });
      poster.draw(canvas, 'The timer has stopped. Press p or click to go on.');
      canvas.onClick({ x: 0, y: 0, width: canvas.width, height: canvas.height }, () => shell.pop());
    },
  };
}
