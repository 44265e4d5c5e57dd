#include "record/report_text.h"

#include "xml/limits.h"

#include <string.h>

enum { WIDEST_INDENT = 16 };

typedef struct Edit {
    size_t offset;
    const char *removed;
    size_t added_length;
    Ending before;
    const char *label;
} Edit;

/* New text for the end of an element. */
typedef struct {
    size_t offset;
    const char *removed;
    Text added;
    size_t entry_start; /* these three are offsets in `added` */
    size_t entry_end;
    size_t close; /* of the parent's end tag, which may lie beyond it */
} Insertion;

static Scan text_of(const ReportText *report_text)
{
    const XmlDocument *document = &report_text->document;
    return (Scan){document->text, document->text + document->length};
}

static size_t count_line_ends(const char *text, size_t length)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += text[i] == '\r' || (text[i] == '\n' && (i == 0 || text[i - 1] != '\r'));
    return count;
}

/* The start of the line, if only blanks come between it and `offset`; else NOT_FOUND. */
static size_t indented_from(const char *text, size_t offset)
{
    while (offset > 0 && (text[offset - 1] == ' ' || text[offset - 1] == '\t'))
        offset--;
    return offset > 0 && xml_is_blank(text[offset - 1]) ? offset : NOT_FOUND;
}

static const char *line_end_of(Scan text)
{
    while (scan_left(text) > 0 && *text.at != '\r' && *text.at != '\n')
        text.at++;
    if (scan_sees(text, "\r\n"))
        return "\r\n";
    return scan_sees(text, "\r") ? "\r" : "\n";
}

static XmlOutline outline_of(ReportText *report_text)
{
    const Scan text = text_of(report_text);
    const XmlOutline outline = xml_outline(text, "board");
    report_text->ending = (Ending){outline.root, outline.last, ELEMENT_REPORT,
                                   count_line_ends(text.at, scan_left(text))};
    if (xml_span_is(text.at, outline.last, "side"))
        report_text->ending.open = ELEMENT_SIDE;
    if (xml_span_is(text.at, outline.last, "turn"))
        report_text->ending.open = ELEMENT_TURN;
    return outline;
}

void report_text_adopt(ReportText *report_text, XmlDocument document)
{
    report_text->document = document;
    const XmlOutline outline = outline_of(report_text);
    const size_t child = outline.first.name;
    const size_t start = child > 0 ? indented_from(document.text, child - 1) : NOT_FOUND;
    const char *indent = "  ";
    if (start != NOT_FOUND && child - 1 - start <= WIDEST_INDENT)
        indent = arena_copy(&report_text->arena, document.text + start, child - 1 - start);
    report_text->layout = (TextLayout){indent, line_end_of(text_of(report_text)), document.narrow};
}

void report_text_start(ReportText *report_text, const char *rules, bool gzipped)
{
    XmlAttribute attributes[] = {{"format", "1"}, {"rules", rules}};
    const Entry root = {.attributes = attributes, .attribute_count = 2};
    Text text = text_new(&report_text->arena);
    text_add(&text, "<report");
    entry_write_attributes(&text, &root, &report_text->layout);
    text_add(&text, ">\n</report>\n");
    XmlDocument document = {.gzipped = gzipped};
    xml_document_splice(&document, 0, 0, text_string(&text));
    report_text_adopt(report_text, document);
}

void report_text_free(ReportText *report_text)
{
    xml_document_free(&report_text->document);
    arena_free(&report_text->arena);
    *report_text = (ReportText){0};
}

static Insertion plan_insertion(const ReportText *report_text, XmlSpan parent, size_t depth,
                                const Entry *entry, Arena *arena)
{
    const char *text = report_text->document.text;
    const TextLayout *layout = &report_text->layout;
    const bool is_empty = parent.close == parent.attributes_end;
    const size_t line = is_empty ? NOT_FOUND : indented_from(text, parent.close);
    Insertion insertion = {.offset = line != NOT_FOUND ? line : parent.close,
                           .removed = is_empty ? "/>" : "",
                           .added = text_new(arena)};
    Text *added = &insertion.added;
    if (line == NOT_FOUND)
        text_format(added, "%s%s", is_empty ? ">" : "", layout->line_end);
    insertion.entry_start = added->length;
    entry_write(added, entry, layout, depth);
    insertion.entry_end = added->length;
    if (line == NOT_FOUND)
        text_layout_indent(added, layout, depth - 1);
    insertion.close = added->length + parent.close - insertion.offset;
    if (is_empty)
        text_format(added, "</%.*s>", (int)parent.name_length, text + parent.name);
    return insertion;
}

/* A unit that names its side need not belong to the side being listed. */
static ElementKind parent_for(const ReportText *report_text, const Entry *entry)
{
    const ElementKind open = report_text->ending.open;
    if (open == ELEMENT_SIDE && entry_get(entry, "side") != NULL)
        return ELEMENT_REPORT;
    return grammar_allows(grammar_form(open), entry->kind) ? open : ELEMENT_REPORT;
}

static Insertion plan_at_end(const ReportText *report_text, const Entry *entry, Arena *arena)
{
    const Ending *ending = &report_text->ending;
    return parent_for(report_text, entry) == ELEMENT_REPORT
               ? plan_insertion(report_text, ending->root, 1, entry, arena)
               : plan_insertion(report_text, ending->last, 2, entry, arena);
}

static Addition addition_of(const ReportText *report_text, const Insertion *insertion,
                            ElementKind parent, Arena *arena)
{
    const XmlDocument *document = &report_text->document;
    const char *added = text_string(&insertion->added);
    const bool wrapped = parent != ELEMENT_REPORT;
    const char *wrapper = grammar_form(parent)->name;
    Text text = text_new(arena);
    text_format(&text, wrapped ? "<report><%s>\n" : "<%s>\n", wrapper);
    text_add_bytes(&text, added + insertion->entry_start,
                   insertion->entry_end - insertion->entry_start);
    text_format(&text, wrapped ? "</%s></report>" : "</%s>", wrapper);
    const size_t lines_above =
        report_text->ending.line_ends + count_line_ends(added, insertion->entry_start) -
        count_line_ends(document->text + insertion->offset, document->length - insertion->offset);
    return (Addition){
        {.bytes = text_string(&text), .length = text.length, .lines_before = lines_above - 1},
        parent};
}

Addition report_text_preview(const ReportText *report_text, const Entry *entry, Arena *arena)
{
    const Insertion insertion = plan_at_end(report_text, entry, arena);
    return addition_of(report_text, &insertion, parent_for(report_text, entry), arena);
}

static XmlSpan find_board(const ReportText *report_text)
{
    return xml_outline(text_of(report_text), "board").sought;
}

const char *report_text_objection(const ReportText *report_text, const Entry *entry)
{
    if (report_text->document.length > XML_LARGEST_DOCUMENT)
        return "the report has reached the limit of what can be added to; start another";
    if (entry->kind == ELEMENT_TERRAIN && find_board(report_text).name == 0)
        return "terrain needs a board first, as in: board square 8 8";
    return NULL;
}

static void apply(ReportText *report_text, const Insertion *insertion, const char *label)
{
    *APPEND(&report_text->arena, report_text->edits, report_text->edit_count) =
        (Edit){insertion->offset, insertion->removed, insertion->added.length, report_text->ending,
               arena_string(&report_text->arena, label)};
    xml_document_splice(&report_text->document, insertion->offset, strlen(insertion->removed),
                        text_string(&insertion->added));
}

/* The bytes of one attribute of the heading, with the blanks before it. Empty if it has none. */
static Scan heading_attribute(const ReportText *report_text, const char *name)
{
    const char *text = report_text->document.text;
    const XmlSpan root = report_text->ending.root;
    Scan rest = {text + root.name + root.name_length, text + root.attributes_end};
    for (const char *start = rest.at; scan_left(rest) > 0; start = rest.at) {
        while (scan_left(rest) > 0 && xml_is_blank(*rest.at))
            rest.at++;
        const Scan found = scan_name(&rest);
        while (scan_left(rest) > 0 && *rest.at != '"' && *rest.at != '\'')
            rest.at++;
        const char *end =
            scan_left(rest) > 0 ? memchr(rest.at + 1, *rest.at, scan_left(rest) - 1) : NULL;
        if (end == NULL)
            break;
        rest.at = end + 1;
        if (scan_is(found, name))
            return (Scan){start, rest.at};
    }
    return (Scan){rest.end, rest.end};
}

bool report_text_says_record(const ReportText *report_text)
{
    return scan_left(heading_attribute(report_text, "record")) > 0;
}

/* The players may change their minds about how much is recorded. */
static Insertion plan_in_heading(ReportText *report_text, const Entry *entry, Arena *arena)
{
    Insertion insertion = {
        .offset = report_text->ending.root.attributes_end, .removed = "", .added = text_new(arena)};
    const Scan old = heading_attribute(report_text, "record");
    if (entry_get(entry, "record") != NULL && scan_left(old) > 0) {
        insertion.offset = (size_t)(old.at - report_text->document.text);
        insertion.removed = arena_copy(&report_text->arena, old.at, scan_left(old));
    }
    entry_write_attributes(&insertion.added, entry, &report_text->layout);
    return insertion;
}

Addition report_text_add(ReportText *report_text, const Entry *entry, const char *label,
                         Arena *arena)
{
    if (entry->kind == ELEMENT_TERRAIN || entry->kind == ELEMENT_REPORT) {
        const Insertion insertion =
            entry->kind == ELEMENT_TERRAIN
                ? plan_insertion(report_text, find_board(report_text), 2, entry, arena)
                : plan_in_heading(report_text, entry, arena);
        apply(report_text, &insertion, label);
        outline_of(report_text);
        return (Addition){.parent = ELEMENT_REPORT};
    }
    const Insertion insertion = plan_at_end(report_text, entry, arena);
    const Addition addition =
        addition_of(report_text, &insertion, parent_for(report_text, entry), arena);
    apply(report_text, &insertion, label);

    /* Moving the ending saves reading the whole text again, which would make a long report slow. */
    Ending *ending = &report_text->ending;
    const char *added = text_string(&insertion.added);
    ending->line_ends += count_line_ends(added, insertion.added.length);
    if (addition.parent != ELEMENT_REPORT) {
        ending->root.close += insertion.added.length - strlen(insertion.removed);
        ending->last.close = insertion.offset + insertion.close;
        return addition;
    }
    ending->root.close = insertion.offset + insertion.close;
    ending->open = grammar_form(entry->kind)->streams ? entry->kind : ELEMENT_REPORT;
    const XmlSpan span =
        xml_outline((Scan){added + insertion.entry_start, added + insertion.entry_end}, "").root;
    const size_t start = insertion.offset + insertion.entry_start;
    ending->last = (XmlSpan){start + span.name, span.name_length, start + span.attributes_end,
                             start + span.close, false};
    return addition;
}

const char *report_text_undo(ReportText *report_text)
{
    if (report_text->edit_count == 0)
        return NULL;
    const Edit *edit = &report_text->edits[--report_text->edit_count];
    xml_document_splice(&report_text->document, edit->offset, edit->added_length, edit->removed);
    report_text->ending = edit->before;
    return edit->label;
}
