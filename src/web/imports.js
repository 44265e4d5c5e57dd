/* An Emscripten library: it passes the calls of host.h, and those of zlib, to the Host of
   src/page/engine/instance.ts. Each function is copied into the loader as text. */
mergeInto(LibraryManager.library, {
  host_gnuplot: function (script, length) {
    return Module['host'].gnuplot(script, length);
  },
  host_printed: function (stream, bytes) {
    return Module['host'].printed(stream, bytes);
  },
  inflateInit2_: function (stream, windowBits) {
    return Module['host'].zlib.inflateInit(stream, windowBits);
  },
  inflateReset: function (stream) {
    return Module['host'].zlib.inflateReset(stream);
  },
  inflate: function (stream, flush) {
    return Module['host'].zlib.inflate(stream, flush);
  },
  inflateEnd: function (stream) {
    return Module['host'].zlib.end(stream);
  },
  deflateInit2_: function (stream, level, method, windowBits, memory, strategy) {
    return Module['host'].zlib.deflateInit(stream, level, method, windowBits, memory, strategy);
  },
  deflateBound: function (stream, length) {
    return Module['host'].zlib.deflateBound(length);
  },
  deflate: function (stream, flush) {
    return Module['host'].zlib.deflate(stream, flush);
  },
  deflateEnd: function (stream) {
    return Module['host'].zlib.end(stream);
  },
});
