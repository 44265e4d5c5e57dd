// Names that are safe on any disk, in a zip and in a typed line.

/** "Saint-Amour: the 2nd day" gives "saint-amour-the-2nd-day". */
export function fileStem(title: string, otherwise: string): string {
  const words =
    title
      .normalize('NFKD')
      .replace(/\p{M}|['’]/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const stem = words.join('-').slice(0, 48).replace(/-$/, '');
  const isDevice = /^(con|prn|aux|nul|com\d|lpt\d)$/.test(stem); // which Windows keeps for itself
  return stem === '' || isDevice ? otherwise : stem;
}

/** With its last slash, or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Without "." or "a/..". One that leads out of its folder starts with "../". */
export function tidyPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** The path of the photo that a report's note names. One outside its folder is never opened. */
export function photoPath(report: string, named: string): string | undefined {
  const path = tidyPath(named);
  return named.startsWith('/') || /^(\.\.(\/|$)|$)/.test(path)
    ? undefined
    : folderOf(report) + path;
}
