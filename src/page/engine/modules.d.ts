// Emscripten's loaders, which src/web/page.mk makes.
declare module 'engine/umpire.js' {
  const load: import('./program').Loader;
  export default load;
}

declare module 'engine/gnuplot.js' {
  const load: import('./program').Loader;
  export default load;
}

// pako's port of zlib's own interface, for which it has no types.
declare module 'pako/lib/zlib/zstream.js' {
  export default class ZStream {
    input: Uint8Array;
    next_in: number;
    avail_in: number;
    output: Uint8Array;
    next_out: number;
    avail_out: number;
    total_out: number;
  }
}

declare module 'pako/lib/zlib/inflate.js' {
  import type ZStream from 'pako/lib/zlib/zstream.js';
  export function inflateInit2(stream: ZStream, windowBits: number): number;
  export function inflate(stream: ZStream, flush: number): number;
}

declare module 'pako/lib/zlib/deflate.js' {
  import type ZStream from 'pako/lib/zlib/zstream.js';
  export function deflateInit2(stream: ZStream, ...settings: number[]): number;
  export function deflate(stream: ZStream, flush: number): number;
}
