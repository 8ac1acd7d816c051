import type { Tone } from '../../../core/display/tone';
import type { Row } from '../../widgets/text/rows';

/** A replay's progress, to be clicked. Flags mark turns of note along it. */
export function scrubberRow(
  { position, length }: { position: number; length: number },
  flags: readonly { position: number; tone: Tone }[],
  seek: (position: number) => void,
): Row {
  return (canvas, y) => {
    const last = Math.max(1, canvas.width - 1);
    const columnOf = (at: number) => Math.round((last * at) / Math.max(1, length));
    canvas.text(0, y, '─'.repeat(canvas.width), { tone: 'rule' });
    canvas.text(0, y, '━'.repeat(columnOf(position)), { tone: 'accent' });
    for (const flag of flags) canvas.text(columnOf(flag.position), y, '?', { tone: flag.tone, bold: true });
    canvas.text(columnOf(position), y, '●', { tone: 'accent', bold: true });
    canvas.onClick({ x: 0, y, width: canvas.width, height: 1 }, (x) => seek(Math.round((length * x) / last)));
  };
}
