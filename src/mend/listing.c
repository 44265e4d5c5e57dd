#include "mend/listing.h"

#include "base/number.h"

#include <string.h>

typedef struct {
    Listing *listing;
    Arena *arena;
    /* The parser's offsets are in decoded text, so start tags are matched by counting them. */
    uint64_t *offsets;
    size_t offset_count;
    size_t next_tag;
    XmlSpan *spans;
    size_t open; /* the entry of the side or turn being read, or else the heading's */
    size_t on_line;
    size_t next_order;
} Lister;

static bool note_tag(void *context, const XmlRawTag *tag)
{
    Lister *lister = context;
    *APPEND(lister->arena, lister->offsets, lister->offset_count) = tag->position.offset;
    return true;
}

static bool pass_text(void *context, const char *text, size_t length)
{
    (void)context, (void)text, (void)length;
    return true;
}

static bool pass_end(void *context, const Position *end)
{
    (void)context, (void)end;
    return true;
}

static void list(Lister *lister, const Written *written, size_t parent, size_t line)
{
    Listing *listing = lister->listing;
    const bool shares = listing->count > 0 && listing->items[listing->count - 1].line == line;
    lister->on_line = shares ? lister->on_line + 1 : 1;
    *APPEND(lister->arena, listing->items, listing->count) =
        (Listed){.written = written,
                 .parent = parent,
                 .line = line,
                 .number = shares ? arena_format(lister->arena, "%zu.%zu", line, lister->on_line)
                                  : arena_format(lister->arena, "%zu", line),
                 .verdict = VERDICT_COUNT,
                 .findings = {.arena = lister->arena}};
}

/* `within` is NULL for the heading. Gives NULL for an entry in its own right. */
static Entry *take_element(Lister *lister, const XmlNode *node, const Written *within, size_t owner)
{
    Arena *arena = lister->arena;
    const Form *form = within ? grammar_child(grammar_form(within->entry.kind), node->tag.name)
                              : grammar_form(ELEMENT_REPORT);
    const ElementKind kind = (ElementKind)(form - grammar_form(ELEMENT_REPORT));
    Written *written = ARENA_NEW(arena, Written, 1);
    Entry *entry = &written->entry;
    entry->kind = kind;
    entry->text = *node->text != '\0' ? arena_string(arena, node->text) : NULL;
    for (size_t i = 0; i < node->tag.attribute_count; i++)
        *APPEND(arena, entry->attributes, entry->attribute_count) =
            (XmlAttribute){arena_string(arena, node->tag.attributes[i].name),
                           arena_string(arena, node->tag.attributes[i].value)};
    written->depth = within ? within->depth + 1 : 0;
    while (lister->next_tag + 1 < lister->offset_count &&
           lister->offsets[lister->next_tag] < node->tag.position.offset)
        lister->next_tag++;
    if (lister->listing->has_spans)
        written->span = lister->spans[lister->next_tag];

    const bool is_part = kind == ELEMENT_ROLL || kind == ELEMENT_MODIFIER || kind == ELEMENT_RESULT;
    if (!is_part) {
        list(lister, written, owner, node->tag.position.line);
        owner = lister->listing->count - 1;
    }
    Entry **place = &entry->first_child;
    for (const XmlNode *child = node->first_child; child != NULL; child = child->next)
        if ((*place = take_element(lister, child, written, owner)) != NULL)
            place = &(*place)->next;
    return is_part ? entry : NULL;
}

static bool take_event(void *context, const Event *event)
{
    Lister *lister = context;
    const Listing *listing = lister->listing;
    if (event->element == NULL)
        lister->open = 0;
    else if (event->kind != EVENT_RULES)
        take_element(lister, event->element,
                     listing->count > 0 ? listing->items[lister->open].written : NULL,
                     lister->open);
    if (event->kind == EVENT_SIDE || event->kind == EVENT_TURN)
        lister->open = listing->count - 1;
    return true;
}

static void keep_finding(Listed *listed, const Diagnostic *finding)
{
    if (finding->severity >= SEVERITY_WARNING)
        diagnostics_copy(&listed->findings, finding);
}

static void take_verdict(void *context, const Replay *replay, const JudgedOrder *judged)
{
    (void)replay;
    Lister *lister = context;
    while (lister->listing->items[lister->next_order].written->entry.kind != ELEMENT_ORDER)
        lister->next_order++;
    Listed *listed = &lister->listing->items[lister->next_order++];
    listed->verdict = judged->verdict;
    listed->admitted = judged->admitted;
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        keep_finding(listed, finding);
    Text outcome = text_new(lister->arena);
    for (size_t i = 0; judged->order != NULL && i < judged->order->result_count; i++) {
        const Value value = set_only(judged->adopted[i]);
        listed->results = listed->results * 1000003U + (uint32_t)value;
        if (value_is_plain(value)) {
            text_separate(&outcome, "; ");
            text_add(&outcome, judged_outcome(judged, i, value, lister->arena));
        }
    }
    listed->outcome = outcome.length > 0 ? text_string(&outcome) : NULL;
}

/* The last to start on that line or before it, or else the heading. */
static Listed *entry_at(const Listing *listing, size_t line)
{
    size_t low = 0;
    for (size_t high = listing->count; low + 1 < high;) {
        const size_t middle = low + (high - low) / 2;
        *(listing->items[middle].line <= line ? &low : &high) = middle;
    }
    return &listing->items[low];
}

static void take_finding(void *context, const Replay *replay, const Diagnostic *finding)
{
    (void)replay;
    keep_finding(entry_at(((Lister *)context)->listing, finding->place.line), finding);
}

bool listing_read(const Recording *recording, Listing *listing, Diagnostics *problems)
{
    *listing = (Listing){0};
    Lister lister = {.listing = listing, .arena = problems->arena};
    XmlInput file;
    if (!recording_file(recording, &file, problems) ||
        !xml_stream(&file, &(XmlHandler){note_tag, pass_text, pass_end, &lister}, problems))
        return false;
    const XmlDocument *document = &recording_report_text(recording)->document;
    size_t span_count = 0;
    lister.spans = xml_spans((Scan){document->text, document->text + document->length}, &span_count,
                             lister.arena);
    listing->has_spans = span_count == lister.offset_count;
    Diagnostics loose = {.arena = lister.arena};
    if (!report_read(&file, &(EventHandler){.event = take_event, .context = &lister}, lister.arena,
                     &loose)) {
        diagnostics_copy_all(problems, loose.first);
        return false;
    }
    recording_check(
        recording, &file,
        &(Listener){.context = &lister, .order = take_verdict, .finding = take_finding});
    return true;
}

const Listed *listing_find(const Listing *listing, const char *number, Diagnostics *problems)
{
    for (size_t i = 0; i < listing->count; i++)
        if (strcmp(listing->items[i].number, number) == 0)
            return &listing->items[i];
    diagnostics_add(problems, SEVERITY_UNREADABLE, "line", (Position){0},
                    "no entry has the number \"%s\"; list shows them", number)
        ->word = number;
    int line = 0;
    if (number_parse(number, &line) && line > 0)
        diagnostics_note(problems, "the nearest before it is %s",
                         entry_at(listing, (size_t)line)->number);
    return NULL;
}

size_t listing_count_before(const Listing *listing, size_t offset)
{
    size_t count = 0;
    while (count < listing->count && listing->items[count].written->span.name <= offset)
        count++;
    return count;
}

const char *listed_standing(const Listed *listed)
{
    if (listed->verdict != VERDICT_COUNT)
        return verdict_name(listed->verdict);
    if (diagnostics_have(&listed->findings, SEVERITY_ERROR))
        return "at fault";
    return diagnostics_have(&listed->findings, SEVERITY_WARNING) ? "queried" : "in order";
}
