// One instance of a program that Emscripten built, with a disk of its own in memory.
import type { Files } from './types';

interface Stream {
  path: string;
  position: number;
}

interface Disk {
  chdir(path: string): void;
  close(stream: Stream): void;
  getStream(descriptor: number): Stream;
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  open(path: string, flags: string): Stream;
  read(stream: Stream, ...rest: unknown[]): number;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  stat(path: string): { mode: number };
  truncate(path: string, length: number): void;
  unlink(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

/** What a loader gives. Only Umpire has the last three. */
export interface Loaded {
  FS: Disk;
  HEAPU8: Uint8Array;
  callMain(words: string[]): void;
  _malloc(size: number): number;
  _free(address: number): void;
  _web_ask(words: number, count: number): void;
}

export type Loader = (settings: object) => Loaded;

/** Thrown through the C when it exits. */
export class Exit extends Error {
  constructor(readonly status: number) {
    super(`exit status ${status}`);
  }
}

const FOLDER = '/files';
const STREAMS = ['/dev/null', '/out', '/err'] as const;

function sameBytes(a: Uint8Array, b: Uint8Array | undefined): boolean {
  return a.length === b?.length && a.every((byte, at) => byte === b[at]);
}

export class Program {
  readonly loaded: Loaded;
  private ending: unknown;

  constructor(load: Loader, module: WebAssembly.Module, host?: object) {
    this.loaded = load({
      host,
      thisProgram: 'umpire',
      printErr: () => undefined,
      instantiateWasm(imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => void) {
        const instance = new WebAssembly.Instance(module, imports);
        receive(instance);
        return instance.exports;
      },
      // The loader calls this again with whatever was thrown, so only the first call tells.
      quit: (status: number, thrown: unknown) => {
        this.ending ??= (thrown as Error).name === 'ExitStatus' ? new Exit(status) : thrown;
        throw this.ending;
      },
    });
    // Files in place of the standard streams, which pass for terminals and go a byte at a time.
    const disk = this.loaded.FS;
    STREAMS.forEach((path, descriptor) => {
      disk.close(disk.getStream(descriptor));
      disk.open(path, descriptor === 0 ? 'r' : 'a');
    });
    disk.mkdirTree(FOLDER);
    disk.chdir(FOLDER);
  }

  /** Its folder then holds these files and no others. */
  write(files: Files): void {
    for (const path of this.paths()) {
      if (!files.has(path)) this.loaded.FS.unlink(path);
    }
    for (const [path, bytes] of files) {
      const full = path.startsWith('/') ? path : `${FOLDER}/${path}`;
      this.loaded.FS.mkdirTree(full.slice(0, full.lastIndexOf('/')));
      this.loaded.FS.writeFile(full, bytes);
    }
  }

  /** Gives the exit status. The instance is then used up, but for its files. */
  main(words: string[]): number {
    try {
      this.loaded.callMain([...words]);
    } catch (thrown) {
      if (thrown instanceof Exit) return thrown.status;
      throw thrown;
    }
    throw new Error('the program did not exit');
  }

  /** What it has printed since this was last asked. */
  take(stream: 'out' | 'err'): Uint8Array {
    const bytes = this.loaded.FS.readFile(`/${stream}`);
    this.loaded.FS.truncate(`/${stream}`, 0);
    return bytes;
  }

  /** Tells `listen` how far into a file each read has come. */
  watchReading(listen: (path: string, position: number) => void): void {
    const disk = this.loaded.FS;
    const read = disk.read;
    disk.read = (stream, ...rest) => {
      const length = read(stream, ...rest);
      // readFile() reads too, but leaves the position alone.
      if (stream.position > 0) listen(stream.path.slice(FOLDER.length + 1), stream.position);
      return length;
    };
  }

  filesUnlike(given: Files): Files {
    const files = this.paths().map((path) => [path, this.loaded.FS.readFile(path)] as const);
    return new Map(files.filter(([path, bytes]) => !sameBytes(bytes, given.get(path))));
  }

  private paths(folder = ''): string[] {
    const disk = this.loaded.FS;
    return disk
      .readdir(`${FOLDER}/${folder}`)
      .filter((name) => name !== '.' && name !== '..')
      .map((name) => folder + name)
      .sort()
      .flatMap((path) => (disk.isDir(disk.stat(path).mode) ? this.paths(`${path}/`) : path));
  }
}
