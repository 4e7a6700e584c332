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

/** A file's text, whether it was saved as UTF-8 or, as Windows may, as UTF-16. */
export async function readText(file: File, maxMegabytes: number): Promise<string> {
  if (file.size > maxMegabytes * 1e6) {
    throw new Error(`it is larger than ${maxMegabytes} MB`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}
