/* The way from a file to events: bytes, decoder, window, parser. */
#include "xml/stream.h"

#include "xml/decode.h"
#include "xml/limits.h"
#include "xml/parser.h"
#include "xml/saved_page.h"

enum {
    KEPT_BEHIND = 256 * 1024,
    KEPT_AHEAD = 1024 /* so that the rest of a tag's line can be shown with it */
};

typedef struct {
    ByteReader *bytes;
    Decoder *decoder;
    Window window;
    Diagnostics *problems;
} Stream;

static bool read_more(Stream *stream)
{
    const size_t length = decoder_read(stream->decoder, window_room(&stream->window, DECODER_ROOM));
    stream->window.source.length += length;
    return length > 0;
}

static Position whole_file(const Stream *stream)
{
    return (Position){.source = &stream->window.source};
}

static bool has_failed(const Stream *stream)
{
    return bytes_failure(stream->bytes) != NULL || decoder_failure(stream->decoder) != NULL;
}

/* Gives whether there was a failure below the level of XML. */
static bool report_failure(Stream *stream)
{
    if (!has_failed(stream))
        return false;
    const char *failure = bytes_failure(stream->bytes);
    const uint64_t end = window_end(&stream->window);
    diagnostics_add(stream->problems, SEVERITY_UNREADABLE, "file",
                    end > 0 ? window_position(&stream->window, end) : whole_file(stream), "%s",
                    failure ? failure : decoder_failure(stream->decoder));
    return true;
}

static bool read_whole_page(Stream *stream)
{
    while (read_more(stream)) {
        if (stream->window.source.length > XML_LARGEST_PAGE) {
            diagnostics_add(stream->problems, SEVERITY_UNREADABLE, "limit", whole_file(stream),
                            "this web page has more than %d bytes, which is the limit; copy the "
                            "XML from it into a file of its own",
                            XML_LARGEST_PAGE);
            return false;
        }
    }
    return !report_failure(stream);
}

/* Replaces the page in the window by the XML that was pasted in it. */
static bool unwrap_page(Stream *stream, const char *root)
{
    if (!read_whole_page(stream))
        return false;
    Window page = stream->window;
    stream->window = (Window){.source.name = page.source.name};
    stream->window.source.length =
        page_extract(window_scan(&page, 0), root, window_room(&stream->window, page.source.length));
    window_free(&page);
    if (stream->window.source.length > 0)
        return true;
    diagnostics_add(stream->problems, SEVERITY_UNREADABLE, "file", whole_file(stream),
                    "this is a web page with no %s%s%s in a <pre> or <code> block; paste it into "
                    "one, or copy it into a file of its own",
                    root ? "<" : "", root ? root : "XML", root ? ">" : "");
    return false;
}

static bool feed(Stream *stream, Parser *parser)
{
    Window *window = &stream->window;
    do {
        if (window_end(window) > KEPT_AHEAD &&
            !parser_advance(parser, window_end(window) - KEPT_AHEAD))
            return false;
        if (parser_settled(parser) > KEPT_BEHIND)
            window_forget(window, parser_settled(parser) - KEPT_BEHIND);
    } while (read_more(stream));
    return has_failed(stream) ? parser_advance(parser, window_end(window)) : parser_finish(parser);
}

static bool parse(Stream *stream, const XmlHandler *handler)
{
    Parser *parser = parser_new(&stream->window, handler);
    bool whole = feed(stream, parser);
    const Diagnostic *problem = parser_problem(parser);
    if (whole) {
        whole = !report_failure(stream);
    } else if (problem != NULL) {
        /* Damaged gzip data unpacks as bad XML, which would be the wrong thing to mend. */
        bytes_look_for_damage(stream->bytes);
        if (bytes_failure(stream->bytes) != NULL)
            report_failure(stream);
        else
            diagnostics_copy(stream->problems, problem);
    }
    parser_free(parser);
    return whole;
}

bool xml_stream(const XmlInput *input, const XmlHandler *handler, Diagnostics *problems)
{
    Stream stream = {.window.source.name = input->path, .problems = problems};
    stream.window.line_ends = input->lines_before;
    stream.bytes = bytes_open(input);
    stream.decoder = decoder_open(stream.bytes);
    read_more(&stream);
    const bool is_page = page_recognise(window_scan(&stream.window, 0));
    const bool whole = (!is_page || unwrap_page(&stream, input->root)) && parse(&stream, handler);
    window_free(&stream.window);
    decoder_close(stream.decoder);
    bytes_close(stream.bytes);
    return whole;
}
