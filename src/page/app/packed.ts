/** A file that build-aux/bundle-page.mjs packed into the page. */
export async function unpack(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const text = document.getElementById(`packed/${name}`)?.textContent;
  if (!text) throw new Error(`This copy of Umpire lacks ${name}.`);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
