// Which game this tab is playing, so that a reload goes on with it. Where storage is blocked there is none.
const KEY = `gridseek game at ${location.pathname}`;

export function readBookmark(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function setBookmark(path: string | undefined): void {
  if (path === readBookmark()) return;
  try {
    if (path === undefined) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, path);
  } catch {
    // The game has said already that it is not being saved.
  }
}
