#include "record/report_text.h"

#include "base/memory.h"
#include "xml/limits.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST_INDENT = 16, LARGEST_HISTORY = 32 * 1024 * 1024 };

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
    const size_t start = child > 0 ? xml_indented_from(document.text, child - 1) : NOT_FOUND;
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

static void free_edit(const TextEdit *edit)
{
    free(edit->other);
    free(edit->label);
    free(edit->addition_bytes);
}

static void clear_edits(TextEdits *edits)
{
    while (edits->count > 0)
        free_edit(&edits->items[--edits->count]);
}

void report_text_free(ReportText *report_text)
{
    clear_edits(&report_text->done);
    clear_edits(&report_text->undone);
    free(report_text->done.items);
    free(report_text->undone.items);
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
    const size_t line = is_empty ? NOT_FOUND : xml_indented_from(text, parent.close);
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

static Splice splice_of(const Insertion *insertion)
{
    return (Splice){insertion->offset, strlen(insertion->removed), text_string(&insertion->added)};
}

Splice report_text_insertion(const ReportText *report_text, XmlSpan parent, size_t depth,
                             const Entry *entry, Arena *arena)
{
    const Insertion insertion = plan_insertion(report_text, parent, depth, entry, arena);
    return splice_of(&insertion);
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

static size_t size_of(const TextEdit *edit)
{
    return sizeof *edit + strlen(edit->other) + strlen(edit->label) + edit->addition.input.length;
}

static const TextEdit *push(TextEdits *edits, TextEdit edit)
{
    edits->items = memory_reserve(edits->items, &edits->capacity, edits->count + 1, sizeof edit);
    edits->items[edits->count] = edit;
    return &edits->items[edits->count++];
}

static void swap(ReportText *report_text, TextEdit *edit)
{
    const TextEdit was = *edit;
    edit->other = memory_new(was.length + 1, 1);
    memcpy(edit->other, report_text->document.text + was.offset, was.length);
    edit->length = strlen(was.other);
    edit->other_ending = report_text->ending;
    xml_document_splice(&report_text->document, was.offset, was.length, was.other);
    report_text->ending = was.other_ending;
    free(was.other);
}

static const TextEdit *put_in(ReportText *report_text, TextEdit edit)
{
    swap(report_text, &edit);
    report_text->history_size += size_of(&edit);
    return push(&report_text->done, edit);
}

static TextEdit take_out(ReportText *report_text)
{
    TextEdit edit = report_text->done.items[--report_text->done.count];
    report_text->history_size -= size_of(&edit);
    swap(report_text, &edit);
    return edit;
}

/* The ending is left for the caller to move. */
static void apply(ReportText *report_text, Splice splice, const char *label, TextEdit edit)
{
    edit.offset = splice.offset;
    edit.length = splice.removed;
    edit.other = memory_strdup(splice.added);
    edit.other_ending = report_text->ending;
    edit.label = memory_strdup(label);
    if (edit.addition.input.bytes != NULL)
        edit.addition.input.bytes = edit.addition_bytes = memory_strdup(edit.addition.input.bytes);
    put_in(report_text, edit);
}

/* The bytes of one attribute of the heading, with the blanks before it. Empty if it has none. */
static Scan heading_attribute(const ReportText *report_text, const char *name)
{
    Scan rest = xml_span_attributes(report_text->document.text, report_text->ending.root);
    for (XmlAttributeSpan attribute; xml_take_attribute(&rest, &attribute);)
        if (scan_is(attribute.name, name))
            return attribute.whole;
    return (Scan){rest.end, rest.end};
}

bool report_text_says_record(const ReportText *report_text)
{
    return scan_left(heading_attribute(report_text, "record")) > 0;
}

/* The players may change their minds about how much is recorded. */
static Insertion plan_in_heading(const ReportText *report_text, const Entry *entry, Arena *arena)
{
    Insertion insertion = {
        .offset = report_text->ending.root.attributes_end, .removed = "", .added = text_new(arena)};
    const Scan old = heading_attribute(report_text, "record");
    if (entry_get(entry, "record") != NULL && scan_left(old) > 0) {
        insertion.offset = (size_t)(old.at - report_text->document.text);
        insertion.removed = arena_copy(arena, old.at, scan_left(old));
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
        apply(report_text, splice_of(&insertion), label, (TextEdit){0});
        outline_of(report_text);
        return (Addition){.parent = ELEMENT_REPORT};
    }
    const Insertion insertion = plan_at_end(report_text, entry, arena);
    const Addition addition =
        addition_of(report_text, &insertion, parent_for(report_text, entry), arena);
    apply(report_text, splice_of(&insertion), label, (TextEdit){.addition = addition});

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

void report_text_mend(ReportText *report_text, Splice splice, const char *label)
{
    apply(report_text, splice, label, (TextEdit){.mends = true});
    outline_of(report_text);
}

void report_text_settle(ReportText *report_text)
{
    clear_edits(&report_text->undone);
    if (report_text->history_size <= LARGEST_HISTORY)
        return;
    TextEdits *done = &report_text->done;
    size_t old = 0;
    for (; old + 1 < done->count && report_text->history_size > LARGEST_HISTORY / 2; old++) {
        report_text->history_size -= size_of(&done->items[old]);
        free_edit(&done->items[old]);
    }
    done->count -= old;
    memmove(done->items, done->items + old, done->count * sizeof *done->items);
    report_text->forgotten += old;
}

void report_text_retract(ReportText *report_text)
{
    const TextEdit edit = take_out(report_text);
    free_edit(&edit);
}

const TextEdit *report_text_undo(ReportText *report_text)
{
    return report_text->done.count > 0 ? push(&report_text->undone, take_out(report_text)) : NULL;
}

const TextEdit *report_text_redo(ReportText *report_text)
{
    TextEdits *undone = &report_text->undone;
    return undone->count > 0 ? put_in(report_text, undone->items[--undone->count]) : NULL;
}
