import type { Line } from '../../../core/display/picture';
import type { Link } from '../../../play/duel/link';
import { describeLinks } from '../../../play/duel/link/meetings';
import type { Binding } from '../../terminal/binding';
import type { Canvas, Style } from '../../terminal/canvas';
import { centred, splitAcross, splitDown } from '../../terminal/rect';
import { buttonRows, drawRows, textRows } from '../../widgets/text/rows';
import { QrCode } from './qr-code';

const TEXT_WIDTH = { least: 28, most: 52 };
const GAP = 3;

/** The host's link, to be read, copied or scanned. */
export class Invitation {
  private readonly code: QrCode;

  constructor(private readonly link: Link) {
    this.code = new QrCode(link.links[0]!);
  }

  draw(whole: Canvas, bindings: readonly Binding[]): void {
    const { link, code } = this;
    const { theme } = whole;
    const hasCode =
      theme.hasPixels &&
      whole.height >= code.height + 2 &&
      whole.width >= code.width + GAP + TEXT_WIDTH.least;
    const codeWidth = hasCode ? code.width + GAP : 0;
    const canvas = whole.at(
      hasCode ? centred(whole.rect, codeWidth + TEXT_WIDTH.most, code.height + 2) : whole.rect,
    );
    // On a line of its own, so that a terminal can tell that it is one link.
    const linkRows = canvas.paragraphs(0, [{ text: link.links[0]!, tone: 'accent', bold: true }]);
    const [, below] = splitDown(canvas.rect, [linkRows + 1, 0]);
    const words = hasCode ? splitAcross(below, [codeWidth, 0])[1] : below;
    if (hasCode) code.draw(canvas.at(below));

    const lines: (Line & Style)[] = [
      { text: link.status, tone: link.isPresent ? 'good' : 'warn', bold: true },
      ...describeLinks(link.links).map(
        (text, index) => ({ text, tone: index === 0 ? 'plain' : 'dim' }) as const,
      ),
    ];
    const paragraphs = lines.flatMap((line) => [line, { text: '' }]);
    const buttons = buttonRows(bindings, words.width, theme);
    const rows = textRows(paragraphs, words.width).slice(0, words.height - buttons.length);
    drawRows(canvas.at(words), [...rows, ...buttons]);
  }
}
