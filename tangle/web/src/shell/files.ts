import { el } from './dom';

export function downloadText(name: string, text: string, type = 'application/json'): void {
  const address = URL.createObjectURL(new Blob([text], { type }));
  el('a', { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** Asks the player for a file. Resolves to undefined if they cancel. */
export function pickFile(accept = ''): Promise<File | undefined> {
  return new Promise((resolve) => {
    const input: HTMLInputElement = el('input', {
      type: 'file',
      accept,
      onchange: () => resolve(input.files?.[0]),
      oncancel: () => resolve(undefined),
    });
    input.click();
  });
}

/** A file's text. Throws the cause if it is too large, or is not UTF-8. */
export async function readText(file: File, maxMegabytes: number): Promise<string> {
  if (file.size > maxMegabytes * 1e6) {
    throw new Error(`it is larger than ${maxMegabytes} MB`);
  }
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it is not UTF-8 text; save the file as UTF-8');
  }
}
