// Umpire and gnuplot at work, in the thread that calls. Nothing here needs a browser.
import loadGnuplot from 'engine/gnuplot.js';
import loadUmpire from 'engine/umpire.js';
import { Program } from './program';
import { EngineFault } from './types';
import type { Count, Files, Programs, Ran } from './types';
import { serveZlib } from './zlib';

/** What memory_exhausted() in src/system/temporary.c prints last. */
const OUT_OF_MEMORY = 'umpire: out of memory\n';
/** A shorter file is read at once, so its reading says nothing of how far the work has come. */
const LONG_FILE = 100_000;

const decode = (bytes: Uint8Array) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);

function faultOf(thrown: unknown, complaints: string): EngineFault {
  const detail = `${String(thrown)}\n${complaints}`.trim();
  if (complaints.endsWith(OUT_OF_MEMORY)) return new EngineFault('memory', detail);
  // Browsers agree on neither the class of these errors nor their words.
  if (/call stack|recursion/i.test(String(thrown))) return new EngineFault('depth', detail);
  return new EngineFault(
    /out of memory|allocat/i.test(String(thrown)) ? 'memory' : 'crash',
    detail,
  );
}

export class Instances {
  private readonly umpire: WebAssembly.Module;
  private gnuplot?: WebAssembly.Module;
  private lasting?: Program;

  constructor(
    private readonly programs: Programs,
    private readonly onCount: (count: Count) => void = () => undefined,
  ) {
    this.umpire = new WebAssembly.Module(programs.umpire as BufferSource);
  }

  /** A command, in a fresh instance. */
  run(words: string[], files: Files): Ran {
    const program = this.start();
    program.watchReading((path, done) => {
      const total = files.get(path)?.length ?? 0;
      if (total >= LONG_FILE) this.onCount({ done, total });
    });
    const status = this.guard(program, () => {
      program.write(files);
      return program.main(words);
    });
    const err = decode(program.take('err'));
    if (err.endsWith(OUT_OF_MEMORY)) throw new EngineFault('memory', err);
    return { status, out: decode(program.take('out')), err, written: program.filesUnlike(files) };
  }

  /** A request, to the one instance that lasts. Gives the text of its answer. */
  ask(words: string[], files: Files): string {
    const program = (this.lasting ??= this.start());
    const { loaded } = program;
    return this.guard(program, () => {
      program.write(files);
      // No word may hold the NUL that ends each.
      const ended = words.map((word) => `${word.replaceAll('\0', '\uFFFD')}\0`);
      const bytes = new TextEncoder().encode(ended.join(''));
      const address = loaded._malloc(bytes.length + 1);
      if (address === 0) throw new Error('out of memory');
      loaded.HEAPU8.set(bytes, address);
      loaded._web_ask(address, words.length);
      loaded._free(address);
      return decode(program.take('out'));
    });
  }

  private guard<T>(program: Program, work: () => T): T {
    try {
      return work();
    } catch (thrown) {
      if (program === this.lasting) this.lasting = undefined;
      throw faultOf(thrown, decode(program.take('err')));
    }
  }

  private start(): Program {
    const memory = (): Uint8Array => program.loaded.HEAPU8;
    let printed: Uint8Array[] = [];
    // See src/web/host.h.
    const host = {
      zlib: serveZlib(memory),
      gnuplot: (script: number, length: number) => {
        this.gnuplot ??= new WebAssembly.Module(this.programs.gnuplot as BufferSource);
        const gnuplot = new Program(loadGnuplot, this.gnuplot);
        gnuplot.write(new Map([['script', memory().subarray(script, script + length)]]));
        const status = gnuplot.main(['-d', 'script']);
        printed = [gnuplot.take('out'), gnuplot.take('err')];
        return status;
      },
      printed(stream: number, address: number) {
        const bytes = printed[stream] ?? new Uint8Array();
        if (address !== 0) memory().set(bytes, address);
        return bytes.length;
      },
    };
    const program: Program = new Program(loadUmpire, this.umpire, host);
    return program;
  }
}
