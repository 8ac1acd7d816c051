import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { chmod, copyFile, mkdir, readdir, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve, sep } from 'node:path';
import { DataError } from '../../core/errors';
import { grouped } from '../../core/text';

const MOST = { files: 50_000, bytes: 500_000_000 };
/** Version control, editors' settings, macOS's shadow files and Python's own folders. */
const CLUTTER = /^(\.(git|svn|hg|idea|vscode|metadata|venv|_.*)|__MACOSX|__pycache__|venv)$/;
const OWNER_WRITES = 0o600;

/** A throwaway copy of a submission. It holds no links, so nothing written there can reach the original. */
export class Scratch {
  /** Holds everything. The copy lies deeper, so that a path such as `../../input.txt` stays inside. */
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'gridseek-grade-')));
  /** The copy, under the original's name. */
  readonly folder: string;
  /** The files copied, relative to `folder`, with `/` between the parts. */
  readonly files: string[] = [];
  private bytes = 0;

  constructor(private readonly original: string) {
    this.folder = join(this.root, 'class', 'submissions', basename(resolve(original)));
  }

  /** The original is a folder, or a single file. */
  async copy(): Promise<void> {
    if ((await stat(this.original)).isDirectory()) return this.copyFolder('');
    await mkdir(this.folder, { recursive: true });
    await this.copyIfFile(this.original, basename(this.original));
  }

  /** Takes this copy's place out of a message, which leaves the paths that the student knows. */
  withoutPath(text: string): string {
    return text.replaceAll(this.folder + sep, '').replaceAll(this.root + sep, '');
  }

  remove(): void {
    try {
      rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // The marks matter more than a folder left among the temporary files.
    }
  }

  private async copyFolder(path: string): Promise<void> {
    await mkdir(join(this.folder, path), { recursive: true });
    const entries = await readdir(join(this.original, path), { withFileTypes: true });
    for (const entry of entries.filter(({ name }) => !CLUTTER.test(name))) {
      const inner = path + entry.name;
      const from = resolve(this.original, inner);
      if (!entry.isDirectory()) await this.copyIfFile(from, inner);
      else if (from !== this.root) await this.copyFolder(`${inner}/`);
    }
  }

  /** A link to a file becomes a file. Broken links, links to folders and devices are left out. */
  private async copyIfFile(from: string, path: string): Promise<void> {
    const stats = await stat(from).catch(() => undefined);
    if (!stats?.isFile()) return;
    this.bytes += stats.size;
    if (this.files.push(path) > MOST.files || this.bytes > MOST.bytes) {
      throw new DataError(
        `It is too large to copy: the limit is ${grouped(MOST.files)} files and ${MOST.bytes / 1e6} MB.`,
      );
    }
    await copyFile(from, join(this.folder, path));
    await chmod(join(this.folder, path), stats.mode | OWNER_WRITES);
  }
}
