import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DataError } from '../../core/errors';
import { withFile } from '../../core/host/storage';
import { LIMITS } from '../../core/limits';
import { printable } from '../../core/text';
import { PACKAGE_ROOT } from '../../node/package-root';
import type { Recording } from '../../replay/recording';
import type { Context, Register } from '../context';
import { checkExport } from '../output';
import { OUTPUTS } from '../output/kinds';
import { loadRevealed } from '../reveal';

const TEMPLATE = join(PACKAGE_ROOT, 'dist', 'bundle', 'applet.html');

function pageWith(recording: Recording | undefined): string {
  const page = readFileSync(TEMPLATE, 'utf8');
  if (!recording) return page;
  // Without a "<", nothing in a name or a seed can be read as markup.
  const json = JSON.stringify(recording.toText()).replaceAll('<', '\\u003c');
  const whole = page.replace(
    '<!-- recording -->',
    () => `<script type="application/json" id="recording">${json}</script>`,
  );
  if (Buffer.byteLength(whole) <= LIMITS.appletBytes) return whole;
  throw new DataError(
    `That game is too long for a page of ${LIMITS.appletBytes / 1_000_000} MB. Write the applet without it, and open the recording there.`,
  );
}

async function runApplet(context: Context, path: string | undefined, output: string): Promise<void> {
  checkExport(output, OUTPUTS.applet, path === undefined ? [] : [path]);
  // The page holds the board for anyone to read, so making one is revealing it.
  const recording = path === undefined ? undefined : await loadRevealed(context, path, 'exported', pageWith);
  if (path !== undefined && !recording) return;
  const page = pageWith(recording);
  withFile(output, () => writeFileSync(output, page));
  context.console.note(printable(`Wrote ${output}. Open it in a browser: it needs no network.`));
}

export const register: Register = (program, context) => {
  program
    .command('applet')
    .description('write the dashboard as one web page')
    .argument('[RECORDING]', 'a saved game, on whose replay the page opens')
    .requiredOption('--output <FILE>', 'the page to write, such as gridseek.html')
    .action((path: string | undefined, { output }: { output: string }) => runApplet(context, path, output));
};
