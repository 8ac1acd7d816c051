import type { Host } from '../tui/shell/host';

/** Long enough for any browser to have started the download. */
const DOWNLOAD_MS = 60_000;

/** Returns the name. */
export function download(name: string, contents: Blob): string {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return name;
}

/** The user's own files: chosen, dropped on the page, or downloaded from it. */
export function browserFiles(onFile: (file: File) => void): NonNullable<Host['files']> {
  const take = (files: FileList | null | undefined) => files?.[0] && onFile(files[0]);
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files);
  });
  return {
    choose() {
      const input = Object.assign(document.createElement('input'), { type: 'file' });
      input.onchange = () => take(input.files);
      input.click();
    },
    download: (name, text) => void download(name, new Blob([text], { type: 'application/jsonl' })),
  };
}
