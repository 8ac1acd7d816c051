/** A page that is served without HTTPS has no clipboard, and any page may be refused it. It then shows the text to select. */
export async function copyOrShow(text: string): Promise<'copied' | 'shown instead'> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    const dialog = document.querySelector('dialog')!;
    const field = dialog.querySelector('textarea')!;
    field.value = text;
    dialog.showModal();
    field.select();
    return 'shown instead';
  }
}
