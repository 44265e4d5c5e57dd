#include "xml/tree.h"

#include "xml/limits.h"
#include "xml/scan.h"

/* Bytes kept of the first and last lines beyond the element, for showing those lines whole. */
enum { MARGIN = 256 };

typedef struct {
    XmlNode *node;
    XmlNode *last_child;
    XmlText prose;
} OpenNode;

struct XmlTreeBuilder {
    Arena *arena;
    XmlNode *root;
    Source *source;
    Text copied; /* becomes the text of `source` */
    bool too_large;
    size_t depth;
    size_t passed_over; /* open elements that are foreign, or inside one that is */
    OpenNode open[XML_DEEPEST];
};

void xml_text_add(XmlText *prose, const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        if (xml_is_blank(text[at])) {
            prose->space_due = true;
            at++;
            continue;
        }
        const size_t start = at;
        while (at < length && !xml_is_blank(text[at]))
            at++;
        if (prose->space_due)
            text_separate(&prose->text, " ");
        prose->space_due = false;
        text_add_bytes(&prose->text, text + start, at - start);
    }
}

XmlTreeBuilder *xml_tree_builder(Arena *arena)
{
    XmlTreeBuilder *builder = ARENA_NEW(arena, XmlTreeBuilder, 1);
    builder->arena = arena;
    return builder;
}

static void begin_source(XmlTreeBuilder *builder, Position first)
{
    const Source *stream = first.source;
    const uint64_t start =
        first.offset - stream->start > MARGIN ? first.offset - MARGIN : stream->start;
    builder->source = ARENA_NEW(builder->arena, Source, 1);
    *builder->source = (Source){.name = arena_string(builder->arena, stream->name),
                                .start = start,
                                .start_column = source_column(stream, start) - 1};
    builder->copied = text_new(builder->arena);
    builder->too_large = false;
}

/* Done at each tag, while the stream's window still holds all that came since the one before. */
static void copy_source(XmlTreeBuilder *builder, Position to)
{
    const Source *stream = to.source;
    Source *source = builder->source;
    if (builder->root != NULL && to.offset - builder->root->tag.position.offset > XML_LARGEST_TREE)
        builder->too_large = true;
    const uint64_t from = source->start + source->length;
    const uint64_t available = stream->start + stream->length;
    const uint64_t end = to.offset + MARGIN < available ? to.offset + MARGIN : available;
    if (builder->too_large || end <= from)
        return;
    text_add_bytes(&builder->copied, stream->text + (from - stream->start), (size_t)(end - from));
    source->text = builder->copied.bytes;
    source->length = builder->copied.length;
}

static XmlNode *new_node(const XmlTreeBuilder *builder, const XmlRawTag *tag)
{
    XmlNode *node = ARENA_NEW(builder->arena, XmlNode, 1);
    node->tag = xml_tag_keep(tag, builder->arena);
    node->tag.position.source = builder->source;
    node->text = "";
    return node;
}

void xml_tree_start(XmlTreeBuilder *builder, const XmlRawTag *tag)
{
    if (tag->is_foreign || builder->passed_over > 0) {
        builder->passed_over++;
        copy_source(builder, tag->position);
        return;
    }
    const size_t depth = builder->depth++;
    if (depth == 0) {
        builder->root = NULL;
        begin_source(builder, tag->position);
    }
    copy_source(builder, tag->position);
    if (builder->too_large)
        return;
    XmlNode *node = new_node(builder, tag);
    if (depth == 0)
        builder->root = node;
    else
        xml_node_append(builder->open[depth - 1].node, &builder->open[depth - 1].last_child, node);
    builder->open[depth] = (OpenNode){.node = node, .prose.text = text_new(builder->arena)};
}

void xml_tree_text(XmlTreeBuilder *builder, const char *text, size_t length)
{
    if (!builder->too_large && builder->depth > 0 && builder->passed_over == 0)
        xml_text_add(&builder->open[builder->depth - 1].prose, text, length);
}

XmlNode *xml_tree_end(XmlTreeBuilder *builder, Position end)
{
    copy_source(builder, end);
    if (builder->passed_over > 0) {
        builder->passed_over--;
        return NULL;
    }
    const OpenNode *open = &builder->open[--builder->depth];
    if (!builder->too_large)
        open->node->text = text_string(&open->prose.text);
    return builder->depth == 0 ? builder->root : NULL;
}

bool xml_tree_fits(const XmlTreeBuilder *builder, Diagnostics *problems)
{
    if (builder->too_large)
        diagnostics_add(problems, SEVERITY_UNREADABLE, "limit", builder->root->tag.position,
                        "this <%s> has more than %d bytes, which is the limit",
                        builder->root->tag.name, XML_LARGEST_TREE);
    return !builder->too_large;
}

static bool on_start(void *context, const XmlRawTag *tag)
{
    XmlTreeBuilder *builder = context;
    xml_tree_start(builder, tag);
    return !builder->too_large;
}

static bool on_text(void *context, const char *text, size_t length)
{
    xml_tree_text(context, text, length);
    return true;
}

static bool on_end(void *context, const Position *end)
{
    XmlTreeBuilder *builder = context;
    xml_tree_end(builder, *end);
    return !builder->too_large;
}

XmlNode *xml_tree_read(const XmlInput *input, Arena *arena, Diagnostics *problems)
{
    XmlTreeBuilder *builder = xml_tree_builder(arena);
    const bool whole =
        xml_stream(input, &(XmlHandler){on_start, on_text, on_end, builder}, problems);
    return xml_tree_fits(builder, problems) && whole ? builder->root : NULL;
}
