#include "xml/parser.h"

#include "base/memory.h"
#include "xml/entity.h"
#include "xml/limits.h"
#include "xml/malformed.h"

#include <libxml/entities.h>
#include <libxml/parser.h>
#include <libxml/xmlerror.h>
#include <libxml/xmlmemory.h>
#include <libxml/xmlversion.h>
#include <stdlib.h>
#include <string.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError ReportedError;
#else
typedef xmlError ReportedError;
#endif

enum { LARGEST_PUSH = 8 * 1024 };

/* libxml2 gives each attribute as this many pointers. */
enum { FIELD_NAME, FIELD_PREFIX, FIELD_NAMESPACE, FIELD_VALUE, FIELD_VALUE_END, FIELD_COUNT };

struct Parser {
    xmlParserCtxtPtr libxml;
    Window *window;
    XmlHandler handler;
    uint64_t pushed;  /* libxml2 has been given the text before this offset */
    uint64_t settled; /* the end of the last tag */
    bool finishing;
    /* Callbacks do nothing once this is set. xmlStopParser() is no substitute: it frees the buffer
     * that libxml2 may be in the middle of. */
    bool stopped;
    const char *root;
    const xmlChar *own_namespace; /* NULL if the document is in none */
    size_t depth;
    OpenElement open[XML_DEEPEST];
    XmlRawTag tag; /* its position is that of the last tag of either kind */
    XmlRawAttribute attributes[XML_MOST_ATTRIBUTES];
    xmlEntity entity;
    EntityText entity_text;
    Arena arena;
    Diagnostics problems;
};

void xml_prepare(void)
{
    xmlMemSetup(free, memory_malloc, memory_realloc, memory_strdup);
    xmlInitParser();
}

/* The only look inside libxml2's input. It has no decoding left to do, so its bytes are ours. */
static uint64_t offset_reached(const Parser *parser)
{
    const xmlParserInput *input = parser->libxml->input;
    const uint64_t unread = (uint64_t)(input->end - input->cur);
    return unread < parser->pushed - parser->settled ? parser->pushed - unread : parser->settled;
}

static void refuse(Parser *parser, const char *code, uint64_t offset, const char *format, ...)
    PRINTF_LIKE(4, 5);

static void refuse(Parser *parser, const char *code, uint64_t offset, const char *format, ...)
{
    if (parser->stopped)
        return;
    parser->stopped = true;
    va_list arguments;
    va_start(arguments, format);
    diagnostics_vadd(&parser->problems, SEVERITY_UNREADABLE, code,
                     window_position(parser->window, offset), format, arguments);
    va_end(arguments);
}

static void refuse_any_fault(Parser *parser)
{
    if (parser->stopped)
        return;
    const FaultPlace place = {window_scan(parser->window, parser->settled), parser->finishing,
                              parser->open, parser->depth, parser->root};
    const Fault fault = malformed_find_fault(place, &parser->arena);
    /* Beyond what was pushed lies the window's edge, which can cut good text into a fault. */
    if (fault.message != NULL && window_offset(parser->window, fault.at) <= parser->pushed)
        refuse(parser, "xml", window_offset(parser->window, fault.at), "%s", fault.message);
}

static void refuse_malformed(Parser *parser)
{
    refuse_any_fault(parser);
    refuse(parser, "xml", offset_reached(parser),
           "the XML cannot be read from here on; look for a stray or missing <, >, & or quote");
}

/* Gives whether the reading goes on. */
static inline bool limit(Parser *parser, uint64_t offset, uint64_t amount, int most,
                         const char *subject, const char *unit)
{
    if (amount > (uint64_t)most)
        refuse(parser, "limit", offset, "%s more than %d %s, which is the limit", subject, most,
               unit);
    return !parser->stopped;
}

static bool limit_text(Parser *parser, uint64_t end)
{
    return limit(parser, parser->settled, end - parser->settled, XML_LONGEST_TEXT,
                 "the text or comment that starts here has", "bytes");
}

/* As it is written, and as far as it goes if it is not yet closed. */
static uint64_t longest_value(const Parser *parser, uint64_t start, uint64_t end)
{
    const char *stop = window_at(parser->window, end);
    uint64_t longest = 0;
    for (const char *at = window_at(parser->window, start); at < stop; at++) {
        if (*at != '"' && *at != '\'')
            continue;
        const char *close = memchr(at + 1, *at, (size_t)(stop - at - 1));
        const uint64_t length = (uint64_t)((close ? close : stop) - at - 1);
        longest = length > longest ? length : longest;
        if (close == NULL)
            break;
        at = close;
    }
    return longest;
}

static bool limit_tag(Parser *parser, uint64_t start, uint64_t end)
{
    const uint64_t value = end - start > XML_LONGEST_TAG ? longest_value(parser, start, end) : 0;
    return limit(parser, start, value, XML_LONGEST_VALUE, "a value in this tag has", "bytes") &&
           limit(parser, start, end - start - value, XML_LONGEST_TAG, "this tag has", "bytes");
}

static bool limit_name(Parser *parser, uint64_t start, const xmlChar *name)
{
    return limit(parser, start, strlen((const char *)name), XML_LONGEST_NAME,
                 "a name in this tag has", "bytes");
}

static bool limit_parts(Parser *parser, uint64_t start, const xmlChar *name, const xmlChar **fields,
                        size_t count)
{
    limit_name(parser, start, name);
    for (; count > 0 && limit_name(parser, start, fields[FIELD_NAME]); count--)
        fields += FIELD_COUNT;
    return !parser->stopped;
}

/* No '<' can stand inside a tag, so the tag that reaches `end` began at the last one. */
static inline uint64_t tag_start(const Parser *parser, uint64_t end)
{
    const char *last = window_at(parser->window, parser->settled);
    const char *stop = window_at(parser->window, end);
    last += xml_indentation(last, (size_t)(stop - last));
    while (last < stop && (unsigned char)*last <= ' ')
        last++;
    if (stop - last > 1 && last[0] == '<' && last[1] != '!' && last[1] != '?')
        return window_offset(parser->window, last);
    while (stop > last && *--stop != '<')
        continue;
    return window_offset(parser->window, stop);
}

/* That of the outermost element. If that has none, but names its rules only as u:rules or itself
 * only as u:id, then the writer has put a prefix on attributes alone. */
static const xmlChar *own_namespace(const xmlChar *uri, const xmlChar **fields, size_t count)
{
    const xmlChar *found = NULL;
    for (; uri == NULL && count > 0; count--, fields += FIELD_COUNT) {
        const char *name = (const char *)fields[FIELD_NAME];
        if (strcmp(name, "rules") != 0 && strcmp(name, "id") != 0)
            continue;
        if (fields[FIELD_PREFIX] == NULL)
            return NULL;
        found = fields[FIELD_NAMESPACE];
    }
    return uri != NULL ? uri : found;
}

/* A prefix that was never declared has no namespace, and counts for nothing. */
static bool is_foreign(const Parser *parser, const xmlChar *prefix, const xmlChar *uri)
{
    return strcmp((const char *)prefix, "xsi") == 0 || strcmp((const char *)prefix, "xml") == 0 ||
           (uri != NULL && !xmlStrEqual(uri, parser->own_namespace));
}

static void list_attributes(Parser *parser, const xmlChar **fields, size_t count)
{
    size_t listed = 0;
    size_t bytes = 0;
    for (; count > 0; count--, fields += FIELD_COUNT) {
        if (fields[FIELD_PREFIX] != NULL &&
            is_foreign(parser, fields[FIELD_PREFIX], fields[FIELD_NAMESPACE]))
            continue;
        XmlRawAttribute *next = &parser->attributes[listed++];
        next->name = (const char *)fields[FIELD_NAME];
        next->value = (const char *)fields[FIELD_VALUE];
        bytes += next->length = (size_t)(fields[FIELD_VALUE_END] - fields[FIELD_VALUE]);
    }
    parser->tag.attribute_count = listed;
    parser->tag.value_bytes = bytes;
}

/* libxml2 announces an element before it looks for the '>'. Gives 0 if there is none. */
static uint64_t tag_end(const Parser *parser)
{
    const uint64_t offset = offset_reached(parser);
    const Scan rest = window_scan(parser->window, offset);
    if (rest.at < rest.end && rest.at[0] == '>')
        return offset + 1;
    return rest.at + 1 < rest.end && rest.at[0] == '/' && rest.at[1] == '>' ? offset + 2 : 0;
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **fields)
{
    (void)namespaces, (void)defaulted_count;
    Parser *parser = context;
    if (parser->stopped)
        return;
    const uint64_t end = tag_end(parser);
    if (end == 0) {
        refuse_malformed(parser);
        return;
    }
    const uint64_t start = tag_start(parser, end);
    const size_t count = (size_t)attribute_count;
    const bool is_short = end - parser->settled <= XML_LONGEST_NAME;
    if (!is_short && !(limit_text(parser, start) && limit_tag(parser, start, end) &&
                       limit(parser, start, count + (size_t)namespace_count, XML_MOST_ATTRIBUTES,
                             "this tag has", "attributes") &&
                       limit_parts(parser, start, name, fields, count)))
        return;
    if (!limit(parser, start, parser->depth + 1, XML_DEEPEST, "elements are nested", "deep"))
        return;

    XmlRawTag *tag = &parser->tag;
    tag->name = (const char *)name;
    tag->position = window_position(parser->window, start);
    if (parser->depth == 0) {
        parser->root = tag->name;
        parser->own_namespace = own_namespace(uri, fields, count);
    }
    tag->is_foreign = prefix != NULL && parser->depth > 0 && is_foreign(parser, prefix, uri);
    list_attributes(parser, fields, count);
    parser->open[parser->depth++] = (OpenElement){tag->name, tag->position.line};
    parser->settled = end;
    parser->stopped = !parser->handler.start(parser->handler.context, tag);
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    (void)name, (void)prefix, (void)uri;
    Parser *parser = context;
    if (parser->stopped)
        return;
    const uint64_t end = offset_reached(parser);
    if (end - parser->settled > XML_LONGEST_TEXT && !limit_text(parser, tag_start(parser, end)))
        return;
    parser->depth--;
    parser->settled = end;
    parser->tag.position = window_position(parser->window, end);
    parser->stopped = !parser->handler.end(parser->handler.context, &parser->tag.position);
}

static void on_text(void *context, const xmlChar *text, int length)
{
    Parser *parser = context;
    if (!parser->stopped)
        parser->stopped =
            !parser->handler.text(parser->handler.context, (const char *)text, (size_t)length);
}

/* Declarations could read other files, grow without bound, or add attributes that nobody wrote. */
static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id)
{
    (void)name, (void)public_id, (void)system_id;
    Parser *parser = context;
    const uint64_t offset = offset_reached(parser);
    if (scan_sees(window_scan(parser->window, offset), "["))
        refuse(parser, "xml", offset,
               "entity and other declarations in a DOCTYPE are not read; delete the DOCTYPE, and "
               "write out in full any text that it defines");
    if (parser->stopped)
        xmlStopParser(parser->libxml);
}

static xmlEntityPtr on_entity(void *context, const xmlChar *name)
{
    Parser *parser = context;
    if (parser->stopped || !entity_named((const char *)name, &parser->entity_text))
        return NULL;
    /* Not a predefined entity, whose character libxml2 2.9 would drop from a value. */
    parser->entity = (xmlEntity){.type = XML_ENTITY_DECL,
                                 .etype = XML_INTERNAL_GENERAL_ENTITY,
                                 .name = name,
                                 .content = (xmlChar *)parser->entity_text.bytes,
                                 .length = (int)parser->entity_text.length};
    return &parser->entity;
}

/* After a DOCTYPE that names a file, libxml2 would pass over an unknown entity with a warning. */
static void on_error(void *context, ReportedError *error)
{
    if (error->level == XML_ERR_FATAL || error->code == XML_WAR_UNDECLARED_ENTITY)
        refuse_malformed(context);
}

/* The decoder has acted on the XML declaration, and libxml2 must not do so again. */
static uint64_t after_declaration(const Window *window)
{
    Scan scan = window_scan(window, 0);
    scan_blanks(&scan);
    Scan declaration = scan;
    if (scan_take(&declaration, "<?xml") && scan_blanks(&declaration) &&
        scan_past(&declaration, ">") && declaration.at[-2] == '?')
        scan = declaration;
    return window_offset(window, scan.at);
}

Parser *parser_new(Window *window, const XmlHandler *handler)
{
    Parser *parser = memory_new(1, sizeof *parser);
    parser->window = window;
    parser->handler = *handler;
    parser->tag.attributes = parser->attributes;
    parser->problems.arena = &parser->arena;
    parser->pushed = parser->settled = after_declaration(window);
    xmlSAXHandler callbacks = {.initialized = XML_SAX2_MAGIC,
                               .startElementNs = on_start,
                               .endElementNs = on_end,
                               .characters = on_text,
                               .ignorableWhitespace = on_text,
                               .cdataBlock = on_text,
                               .internalSubset = on_doctype,
                               .getEntity = on_entity,
                               .serror = on_error};
    parser->libxml = memory_check(xmlCreatePushParserCtxt(&callbacks, parser, NULL, 0, NULL));
    xmlCtxtUseOptions(parser->libxml, XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
    return parser;
}

/* libxml2 holds back a tag or a comment until it has all of it, so its end cannot be waited for. */
static void limit_unfinished(Parser *parser)
{
    const uint64_t reached = offset_reached(parser);
    const Scan rest = window_scan(parser->window, reached);
    if (parser->pushed - reached > XML_LONGEST_TAG && scan_sees(rest, "<") &&
        !scan_sees(rest, "<!")) {
        const uint64_t value = longest_value(parser, reached, parser->pushed);
        if (value > XML_LONGEST_VALUE || parser->pushed - reached - value > XML_LONGEST_TAG)
            refuse_any_fault(parser);
        limit_tag(parser, reached, parser->pushed);
    }
    if (parser->pushed - parser->settled > XML_LONGEST_TEXT + XML_LONGEST_TAG + XML_LONGEST_VALUE)
        limit_text(parser, parser->pushed);
    limit(parser, parser->settled, (uint64_t)xmlDictSize(parser->libxml->dict), XML_MOST_NAMES,
          "by here the file has", "different names of elements and attributes");
}

static void push(Parser *parser, size_t length)
{
    const char *text = window_at(parser->window, parser->pushed);
    parser->pushed += length;
    /* The status alone will not do: harmless faults of namespaces set it too. */
    const int status = xmlParseChunk(parser->libxml, text, (int)length, parser->finishing);
    if (status != XML_ERR_OK && !parser->libxml->wellFormed)
        refuse_malformed(parser);
}

bool parser_advance(Parser *parser, uint64_t offset)
{
    while (!parser->stopped && parser->pushed < offset) {
        const uint64_t left = offset - parser->pushed;
        push(parser, left < LARGEST_PUSH ? (size_t)left : LARGEST_PUSH);
        if (!parser->stopped)
            limit_unfinished(parser);
    }
    return !parser->stopped;
}

bool parser_finish(Parser *parser)
{
    if (!parser_advance(parser, window_end(parser->window)))
        return false;
    parser->finishing = true;
    push(parser, 0);
    if (parser->root == NULL || parser->depth > 0)
        refuse_malformed(parser);
    return !parser->stopped;
}

uint64_t parser_settled(const Parser *parser)
{
    return parser->settled;
}

const Diagnostic *parser_problem(const Parser *parser)
{
    return parser->problems.first;
}

void parser_free(Parser *parser)
{
    xmlFreeDoc(parser->libxml->myDoc);
    xmlFreeParserCtxt(parser->libxml);
    arena_free(&parser->arena);
    free(parser);
}
