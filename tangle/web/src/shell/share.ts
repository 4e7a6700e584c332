import { openDialog } from './dialog';
import { el } from './dom';
import { toast } from './toast';

/** Hands text to the system's share sheet, else to the clipboard, else shows it for copying by hand. */
export async function shareText(text: string): Promise<void> {
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') {
      return;
    }
  }

  try {
    await navigator.clipboard.writeText(text);
    toast('Copied. Paste it anywhere.');
  } catch {
    const box = el('textarea', { readonly: true, rows: 5, 'aria-label': 'Text to copy' }, text);
    openDialog('Copy this to share it', box);
    box.focus();
    box.select();
  }
}
