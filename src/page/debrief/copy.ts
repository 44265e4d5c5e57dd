import { toast } from '../ui';

/** Each is a promise, since Safari allows a copy only if it starts with the tap. */
export async function copy(
  what: string,
  contents: Record<string, string | Promise<Uint8Array | string>>,
) {
  const blobs = Object.entries(contents).map(
    ([type, content]) =>
      [
        type,
        Promise.resolve(content).then((part) => new Blob([part as BlobPart], { type })),
      ] as const,
  );
  try {
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    toast(`Copied ${what}.`);
  } catch {
    toast('This browser would not copy it. Save it instead.');
  }
}
