// What this tab is doing, so that a reload goes on with it. Where storage is blocked there is none.
const KEY = `gridseek game at ${location.pathname}`;

export function readBookmark(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function setBookmark(bookmark: string | undefined): void {
  if (bookmark === readBookmark()) return;
  try {
    if (bookmark === undefined) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, bookmark);
  } catch {
    // The game has said already that it is not being saved.
  }
}
