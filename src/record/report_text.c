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

static Scan text_of(const Manuscript *manuscript)
{
    const XmlDocument *document = &manuscript->document;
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

static const char *indent_of(Manuscript *manuscript, XmlSpan child)
{
    const char *text = manuscript->document.text;
    const size_t start = child.name > 0 ? indented_from(text, child.name - 1) : NOT_FOUND;
    if (start == NOT_FOUND || child.name - 1 - start > WIDEST_INDENT)
        return "  ";
    return arena_copy(&manuscript->arena, text + start, child.name - 1 - start);
}

static XmlOutline survey(Manuscript *manuscript)
{
    const Scan text = text_of(manuscript);
    const XmlOutline outline = xml_outline(text, "board");
    manuscript->ending = (Ending){outline.root, outline.last, ELEMENT_REPORT,
                                  count_line_ends(text.at, scan_left(text))};
    if (xml_span_is(text.at, outline.last, "side"))
        manuscript->ending.open = ELEMENT_SIDE;
    if (xml_span_is(text.at, outline.last, "turn"))
        manuscript->ending.open = ELEMENT_TURN;
    return outline;
}

void manuscript_adopt(Manuscript *manuscript, XmlDocument document)
{
    manuscript->document = document;
    const XmlOutline outline = survey(manuscript);
    manuscript->layout = (Layout){indent_of(manuscript, outline.first),
                                  line_end_of(text_of(manuscript)), document.narrow};
}

void manuscript_start(Manuscript *manuscript, const char *rules, bool gzipped)
{
    XmlAttribute attributes[] = {{"format", "1"}, {"rules", rules}};
    const Entry root = {.attributes = attributes, .attribute_count = 2};
    Text text = text_new(&manuscript->arena);
    text_add(&text, "<report");
    entry_write_attributes(&text, &root, &manuscript->layout);
    text_add(&text, ">\n</report>\n");
    XmlDocument document = {.gzipped = gzipped};
    xml_document_splice(&document, 0, 0, text_string(&text));
    manuscript_adopt(manuscript, document);
}

void manuscript_free(Manuscript *manuscript)
{
    xml_document_free(&manuscript->document);
    arena_free(&manuscript->arena);
    *manuscript = (Manuscript){0};
}

static Insertion plan_insertion(const Manuscript *manuscript, XmlSpan parent, size_t depth,
                                const Entry *entry, Arena *arena)
{
    const char *text = manuscript->document.text;
    const Layout *layout = &manuscript->layout;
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
        layout_indent(added, layout, depth - 1);
    insertion.close = added->length + parent.close - insertion.offset;
    if (is_empty)
        text_format(added, "</%.*s>", (int)parent.name_length, text + parent.name);
    return insertion;
}

/* A unit that names its side need not belong to the side being listed. */
static ElementKind parent_for(const Manuscript *manuscript, const Entry *entry)
{
    const ElementKind open = manuscript->ending.open;
    if (open == ELEMENT_SIDE && entry_get(entry, "side") != NULL)
        return ELEMENT_REPORT;
    return grammar_allows(grammar_form(open), entry->kind) ? open : ELEMENT_REPORT;
}

static Insertion plan_at_end(const Manuscript *manuscript, const Entry *entry, Arena *arena)
{
    const Ending *ending = &manuscript->ending;
    return parent_for(manuscript, entry) == ELEMENT_REPORT
               ? plan_insertion(manuscript, ending->root, 1, entry, arena)
               : plan_insertion(manuscript, ending->last, 2, entry, arena);
}

static Addition addition_of(const Manuscript *manuscript, const Insertion *insertion,
                            ElementKind parent, Arena *arena)
{
    const XmlDocument *document = &manuscript->document;
    const char *added = text_string(&insertion->added);
    const bool wrapped = parent != ELEMENT_REPORT;
    const char *wrapper = grammar_form(parent)->name;
    Text text = text_new(arena);
    text_format(&text, wrapped ? "<report><%s>\n" : "<%s>\n", wrapper);
    text_add_bytes(&text, added + insertion->entry_start,
                   insertion->entry_end - insertion->entry_start);
    text_format(&text, wrapped ? "</%s></report>" : "</%s>", wrapper);
    const size_t lines_above =
        manuscript->ending.line_ends + count_line_ends(added, insertion->entry_start) -
        count_line_ends(document->text + insertion->offset, document->length - insertion->offset);
    return (Addition){
        {.bytes = text_string(&text), .length = text.length, .lines_before = lines_above - 1},
        parent};
}

Addition manuscript_preview(const Manuscript *manuscript, const Entry *entry, Arena *arena)
{
    const Insertion insertion = plan_at_end(manuscript, entry, arena);
    return addition_of(manuscript, &insertion, parent_for(manuscript, entry), arena);
}

static XmlSpan find_board(const Manuscript *manuscript)
{
    return xml_outline(text_of(manuscript), "board").sought;
}

const char *manuscript_objection(const Manuscript *manuscript, const Entry *entry)
{
    if (manuscript->document.length > XML_LARGEST_DOCUMENT)
        return "the report has reached the limit of what can be added to; start another";
    if (entry->kind == ELEMENT_TERRAIN && find_board(manuscript).name == 0)
        return "terrain needs a board first, as in: board square 8 8";
    return NULL;
}

static void apply(Manuscript *manuscript, const Insertion *insertion, const char *label)
{
    *APPEND(&manuscript->arena, manuscript->edits, manuscript->edit_count) =
        (Edit){insertion->offset, insertion->removed, insertion->added.length, manuscript->ending,
               arena_string(&manuscript->arena, label)};
    xml_document_splice(&manuscript->document, insertion->offset, strlen(insertion->removed),
                        text_string(&insertion->added));
}

/* Saves surveying the whole text again, which would make a long report slow. */
static void move_ending(Manuscript *manuscript, const Insertion *insertion, const Entry *entry)
{
    Ending *ending = &manuscript->ending;
    const char *added = text_string(&insertion->added);
    ending->line_ends += count_line_ends(added, insertion->added.length);
    if (parent_for(manuscript, entry) != ELEMENT_REPORT) {
        ending->root.close += insertion->added.length - strlen(insertion->removed);
        ending->last.close = insertion->offset + insertion->close;
        return;
    }
    ending->root.close = insertion->offset + insertion->close;
    ending->open = grammar_form(entry->kind)->streams ? entry->kind : ELEMENT_REPORT;
    const XmlSpan span =
        xml_outline((Scan){added + insertion->entry_start, added + insertion->entry_end}, "").root;
    const size_t start = insertion->offset + insertion->entry_start;
    ending->last = (XmlSpan){start + span.name, span.name_length, start + span.attributes_end,
                             start + span.close, false};
}

static Insertion plan_elsewhere(const Manuscript *manuscript, const Entry *entry, Arena *arena)
{
    if (entry->kind == ELEMENT_TERRAIN)
        return plan_insertion(manuscript, find_board(manuscript), 2, entry, arena);
    Insertion insertion = {
        .offset = manuscript->ending.root.attributes_end, .removed = "", .added = text_new(arena)};
    entry_write_attributes(&insertion.added, entry, &manuscript->layout);
    return insertion;
}

Addition manuscript_add(Manuscript *manuscript, const Entry *entry, const char *label, Arena *arena)
{
    if (entry->kind == ELEMENT_TERRAIN || entry->kind == ELEMENT_REPORT) {
        const Insertion insertion = plan_elsewhere(manuscript, entry, arena);
        apply(manuscript, &insertion, label);
        survey(manuscript);
        return (Addition){.parent = ELEMENT_REPORT};
    }
    const Insertion insertion = plan_at_end(manuscript, entry, arena);
    const Addition addition =
        addition_of(manuscript, &insertion, parent_for(manuscript, entry), arena);
    apply(manuscript, &insertion, label);
    move_ending(manuscript, &insertion, entry);
    return addition;
}

const char *manuscript_undo(Manuscript *manuscript)
{
    if (manuscript->edit_count == 0)
        return NULL;
    const Edit *edit = &manuscript->edits[--manuscript->edit_count];
    xml_document_splice(&manuscript->document, edit->offset, edit->added_length, edit->removed);
    manuscript->ending = edit->before;
    return edit->label;
}
