// The calls of zlib that src/xml makes, served by pako. A stream is the address of its z_stream.
import { deflate, deflateInit2 } from 'pako/lib/zlib/deflate.js';
import { inflate, inflateInit2 } from 'pako/lib/zlib/inflate.js';
import ZStream from 'pako/lib/zlib/zstream.js';

/** The members of a z_stream, by their places in 32-bit words. */
const NEXT_IN = 0;
const AVAIL_IN = 1;
const NEXT_OUT = 3;
const AVAIL_OUT = 4;
const TOTAL_OUT = 5;

const Z_OK = 0;
const Z_STREAM_ERROR = -2;

export function serveZlib(memory: () => Uint8Array) {
  const streams = new Map<number, { stream: ZStream; windowBits: number }>();

  function open(address: number, windowBits: number): ZStream {
    const stream = new ZStream();
    streams.set(address, { stream, windowBits });
    return stream;
  }

  function step(address: number, flush: number, work: typeof inflate): number {
    const stream = streams.get(address)?.stream;
    if (!stream) return Z_STREAM_ERROR;
    const heap = memory();
    const members = new Uint32Array(heap.buffer, address, TOTAL_OUT + 1);
    const [from = 0, offered = 0, , to = 0, room = 0] = members;
    stream.input = heap.subarray(from, from + offered);
    stream.output = heap.subarray(to, to + room);
    stream.next_in = stream.next_out = 0;
    stream.avail_in = offered;
    stream.avail_out = room;
    const status = work(stream, flush);
    members[NEXT_IN] = from + stream.next_in;
    members[AVAIL_IN] = stream.avail_in;
    members[NEXT_OUT] = to + stream.next_out;
    members[AVAIL_OUT] = stream.avail_out;
    members[TOTAL_OUT] = stream.total_out;
    return status;
  }

  const inflateInit = (address: number, windowBits: number) =>
    inflateInit2(open(address, windowBits), windowBits);

  return {
    inflateInit,
    // pako's own reset keeps a stale window, by which the next member of a file reads as damaged.
    inflateReset: (address: number) => inflateInit(address, streams.get(address)?.windowBits ?? 0),
    inflate: (address: number, flush: number) => step(address, flush, inflate),
    deflateInit: (address: number, ...settings: number[]) =>
      deflateInit2(open(address, 0), ...settings),
    // zlib's bound for any settings, and room for gzip's header and trailer.
    deflateBound: (length: number) => length + Math.ceil(length / 8) + Math.ceil(length / 64) + 23,
    deflate: (address: number, flush: number) => step(address, flush, deflate),
    end(address: number) {
      streams.delete(address);
      return Z_OK;
    },
  };
}
