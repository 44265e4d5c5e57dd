#include "cli/line_input.h"

#include "base/memory.h"
#include "record/line_words.h"
#include "system/file_access.h"
#include "xml/decode.h"
#include "xml/sniff.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The decoder waits for whole chunks, so a pipe is read without it. */
struct LineInput {
    Source source;
    ByteReader *bytes; /* these two are NULL for a pipe */
    Decoder *decoder;
    bool at_start;
    bool after_return;
    FILE *pipe;
    int error;
    size_t start; /* of what is still to be used of `chunk` */
    size_t end;
    char chunk[DECODER_ROOM];
    char raw[LONGEST_LINE + 1];
    char line[3 * (LONGEST_LINE + 1)]; /* a byte may decode to three */
};

static bool refuse(const LineInput *lines, const char *message, Diagnostics *problems)
{
    diagnostics_add(problems, SEVERITY_UNREADABLE, "file", (Position){.source = &lines->source},
                    "%s", message);
    return false;
}

static const char *failure_of(const LineInput *lines)
{
    if (lines->decoder == NULL)
        return lines->error != 0 ? strerror(lines->error) : NULL;
    const char *failure = bytes_failure(lines->bytes);
    return failure != NULL ? failure : decoder_failure(lines->decoder);
}

LineInput *lines_open(const char *path, Diagnostics *problems)
{
    const bool named = strcmp(path, "-") != 0;
    LineInput *lines = memory_new(1, sizeof *lines);
    lines->source.name = named ? path : "<stdin>";
    lines->at_start = true;
    if ((named ? file_info(path) : file_info_of_descriptor(STDIN_FILENO)).kind !=
        FILE_PIPE_OR_DEVICE) {
        lines->bytes = bytes_open(&(XmlInput){.path = path});
        lines->decoder = decoder_open(lines->bytes);
    } else if ((lines->pipe = file_open(path)) == NULL) {
        lines->error = errno;
    }
    if (failure_of(lines) == NULL)
        return lines;
    refuse(lines, failure_of(lines), problems);
    lines_close(lines);
    return NULL;
}

static size_t read_pipe(LineInput *lines)
{
    ssize_t count = 0;
    do
        count = read(fileno(lines->pipe), lines->chunk, DECODER_CHUNK);
    while (count < 0 && errno == EINTR);
    lines->error = count < 0 ? errno : 0;
    const size_t length = count < 0 ? 0 : (size_t)count;
    const Sniffed sniffed = sniff((Scan){lines->chunk, lines->chunk + length});
    const bool needs_decoder = sniffed.refusal != NULL || strncmp(sniffed.encoding, "UTF", 3) == 0;
    if (!lines->at_start || !needs_decoder)
        return length;
    lines->bytes = bytes_continue(lines->pipe, lines->chunk, length);
    lines->decoder = decoder_open(lines->bytes);
    return decoder_read(lines->decoder, lines->chunk);
}

static bool has_more(LineInput *lines)
{
    if (lines->start == lines->end) {
        lines->start = 0;
        lines->end = lines->decoder ? decoder_read(lines->decoder, lines->chunk) : read_pipe(lines);
        lines->at_start = false;
    }
    return lines->start < lines->end;
}

bool lines_next(LineInput *lines, Source *line, Diagnostics *problems)
{
    size_t length = 0;
    bool ended = false;
    while (!ended && has_more(lines)) {
        const char byte = lines->chunk[lines->start++];
        ended = byte == '\r' || (byte == '\n' && !lines->after_return);
        lines->after_return = byte == '\r';
        if (byte != '\r' && byte != '\n' && length < sizeof lines->raw)
            lines->raw[length++] = byte;
    }
    if (!ended && failure_of(lines) != NULL)
        return refuse(lines, failure_of(lines), problems);
    *line = lines->source;
    line->text = lines->line;
    line->length = decode_plain((Scan){lines->raw, lines->raw + length}, lines->line);
    /* Tidying may shorten it, and a line that was cut must not pass for a whole one. */
    while (length == sizeof lines->raw && line->length < length)
        lines->line[line->length++] = ' ';
    return ended || length > 0;
}

bool lines_are_waiting(const LineInput *lines)
{
    const size_t start = lines->start + (lines->after_return && lines->start < lines->end);
    return memchr(lines->chunk + start, '\n', lines->end - start) != NULL;
}

void lines_close(LineInput *lines)
{
    if (lines == NULL)
        return;
    if (lines->decoder != NULL) {
        decoder_close(lines->decoder);
        bytes_close(lines->bytes);
    } else if (lines->pipe != NULL) {
        file_close(lines->pipe);
    }
    free(lines);
}
