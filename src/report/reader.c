#include "report/reader.h"

#include "base/number.h"
#include "base/suggestion.h"
#include "report/event_queue.h"
#include "report/grammar.h"
#include "report/prose.h"
#include "xml/scan.h"

#include <string.h>

enum {
    DEEPEST = 6,        /* report, turn, order, roll, modifier, note */
    MOST_PROBLEMS = 50, /* of one event, or between two */
    MOST_ATTRIBUTES = 200,
    KNOWN_NAME_BITS = 9,
    NODE_COST = 64 /* what an element counts towards LARGEST_EVENT, besides its text */
};

typedef struct {
    const Form *form;
    XmlNode *node; /* NULL if it streams */
    XmlNode *last_child;
} Level;

/* What a name turned out to be in some element, kept by its address. */
typedef struct {
    const Form *within;
    const char *name;
    const Form *child;
    const char *own;
    uint64_t bit;
} KnownName;

typedef struct {
    KnownName known_names[1U << KNOWN_NAME_BITS];
    EventQueue *event_queue;
    Arena *lasting;
    Diagnostics *loose_problems;
    Level levels[DEEPEST];
    size_t depth;
    size_t passed_over; /* open elements that are left out, or are markup in a note */

    /* The event being gathered. */
    Arena arena;
    Diagnostics problems;
    const XmlNode *event;
    size_t size;
    bool in_note;
    Prose note;
    XmlTreeBuilder *rules; /* while inside <rules> */
    bool had_rules;
    bool foreign_noted;

    /* The last tag met, which locates stray text. */
    const Position *last;
    bool last_was_start;
    bool text_reported;
} Reader;

static Level *top(Reader *reader)
{
    return &reader->levels[reader->depth - 1];
}

/* The parser gives each spelling one address, so a name is seldom compared with the grammar's. */
static inline const KnownName *look_up_name(Reader *reader, const Form *within, const char *name)
{
    const uint32_t hash = (uint32_t)((uintptr_t)name + (uintptr_t)within * 256) * 2654435761U;
    KnownName *known = &reader->known_names[hash >> (32U - KNOWN_NAME_BITS)];
    if (known->name != name || known->within != within) {
        const char *own = grammar_attribute(within, name);
        *known = (KnownName){within, name, grammar_child(within, name), own,
                             xml_name_bit(own ? own : name)};
    }
    return known;
}

/* Where to put a problem met now, or NULL if that list is full. */
static Diagnostics *room_for_problem(Reader *reader, Position where)
{
    Diagnostics *list = reader->event ? &reader->problems : reader->loose_problems;
    if (list->count == MOST_PROBLEMS)
        diagnostics_add(list, SEVERITY_UNREADABLE, "limit", where,
                        "there are more mistakes from here on; mend those above first");
    return list->count < MOST_PROBLEMS ? list : NULL;
}

static bool grow_event(Reader *reader, size_t bytes)
{
    reader->size += bytes;
    if (reader->size <= LARGEST_EVENT)
        return true;
    diagnostics_add(reader->loose_problems, SEVERITY_UNREADABLE, "limit",
                    reader->event->tag.position,
                    "this <%s> is too long: the limit is %d KB, with all that it holds",
                    reader->event->tag.name, LARGEST_EVENT / 1024);
    return false;
}

static bool count_tag(Reader *reader, const XmlRawTag *tag)
{
    size_t bytes = NODE_COST + tag->value_bytes;
    for (size_t i = 0; i < tag->attribute_count; i++)
        bytes += strlen(tag->attributes[i].name);
    return grow_event(reader, bytes);
}

static bool deliver(Reader *reader, EventKind kind, XmlNode *element)
{
    /* The handler shares the loose problems and the rules' arena with us. */
    const bool in_step = kind == EVENT_RULES || reader->loose_problems->count > 0;
    const bool go_on = event_queue_pass(reader->event_queue, kind, element, &reader->problems,
                                        *reader->last, in_step);
    reader->problems = (Diagnostics){.arena = &reader->arena};
    reader->event = NULL;
    reader->size = 0;
    return go_on;
}

static void refuse_attribute(Reader *reader, const Form *form, Position tag, const char *name)
{
    Diagnostics *list = room_for_problem(reader, tag);
    if (list == NULL)
        return;
    Suggestion suggestion = suggestion_for(name);
    grammar_offer_attributes(form, &suggestion);
    diagnostics_add(list, SEVERITY_UNREADABLE, "unknown", xml_attribute_position(tag, name),
                    "<%s> has no attribute \"%s\"%s", form->name, name,
                    suggestion_text(&suggestion, list->arena));
    if (form == grammar_form(ELEMENT_LOOSE_ROLL) &&
        grammar_attribute(grammar_form(ELEMENT_ROLL), name) != NULL)
        diagnostics_note(list, "only a roll inside an <order> can have it");
}

/* XML itself refuses an exact repeat, but not one in another letter case. */
static bool is_repeated(Reader *reader, const XmlTag *kept, const char *name, bool own)
{
    for (size_t i = 0; i < kept->attribute_count; i++) {
        const char *earlier = kept->attributes[i].name;
        if (own ? earlier != name
                : name_plainly_differs(earlier, name) || !name_equal(earlier, name))
            continue;
        Diagnostics *list = room_for_problem(reader, kept->position);
        if (list != NULL)
            diagnostics_add(list, SEVERITY_UNREADABLE, "duplicate", kept->position,
                            "this <%s> gives \"%s\" twice", kept->name, earlier);
        return true;
    }
    return false;
}

/* The name to keep, or NULL if the attribute is refused. `kept` has the attributes before it. */
static const char *admit_attribute(Reader *reader, const Form *form, const XmlTag *kept,
                                   const KnownName *known)
{
    if (known->own == NULL && !form->takes_words) {
        refuse_attribute(reader, form, kept->position, known->name);
        return NULL;
    }
    if (is_repeated(reader, kept, known->own ? known->own : known->name, known->own != NULL))
        return NULL;
    if (known->own != NULL)
        return known->own;
    reader->size += strlen(known->name);
    return arena_string(&reader->arena, known->name);
}

static void keep_attributes(Reader *reader, const Form *form, const XmlRawTag *tag, XmlTag *kept)
{
    const size_t count = tag->attribute_count;
    XmlAttribute *attributes =
        arena_new(&reader->arena, count * (sizeof *attributes + 1) + tag->value_bytes, 1);
    char *value = (char *)(attributes + count);
    kept->attributes = attributes;
    XmlAttribute *next = attributes;
    uint64_t present = 0;
    for (const XmlRawAttribute *given = tag->attributes, *end = given + count; given < end;
         given++) {
        const KnownName *known = look_up_name(reader, form, given->name);
        const char *name = known->own;
        if (name == NULL || (known->bit & present) != 0) {
            kept->attribute_count = (size_t)(next - attributes);
            name = admit_attribute(reader, form, kept, known);
            if (name == NULL)
                continue;
        }
        present |= known->bit;
        *next++ = (XmlAttribute){name, value};
        memcpy(value, given->value, given->length);
        value += given->length + 1;
    }
    kept->attribute_count = (size_t)(next - attributes);
    kept->absent = ~present;
}

static inline XmlNode *new_node(Reader *reader, const Form *form, const XmlRawTag *tag)
{
    XmlNode *node = ARENA_NEW(&reader->arena, XmlNode, 1);
    node->tag.name = form->name;
    node->tag.position = tag->position;
    node->text = "";
    if (reader->event == NULL)
        reader->event = node;
    return node;
}

static bool open_element(Reader *reader, const Form *form, const XmlRawTag *tag)
{
    if (tag->attribute_count > MOST_ATTRIBUTES) {
        diagnostics_add(reader->loose_problems, SEVERITY_UNREADABLE, "limit", tag->position,
                        "this <%s> has too many attributes: the limit is %d", form->name,
                        MOST_ATTRIBUTES);
        return false;
    }
    XmlNode *node = new_node(reader, form, tag);
    keep_attributes(reader, form, tag, &node->tag);
    if (!grow_event(reader, NODE_COST + tag->value_bytes))
        return false;
    if (node != reader->event)
        xml_node_append(top(reader)->node, &top(reader)->last_child, node);
    reader->levels[reader->depth++] = (Level){form, form->streams ? NULL : node, NULL};
    reader->in_note = form_is_prose(form);
    if (reader->in_note)
        reader->note = (Prose){.text = text_new(&reader->arena)};
    return !form->streams || deliver(reader, form->event, node);
}

static bool open_root(Reader *reader, const XmlRawTag *tag)
{
    Diagnostics *problems = reader->loose_problems;
    if (name_equal(tag->name, "rules")) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "format", tag->position,
                        "this file is a rule set, not a battle report");
        diagnostics_note(problems, "a report uses it with <report rules=\"FILE\">, and "
                                   "`umpire rules FILE` shows it");
        return false;
    }
    if (!name_equal(tag->name, "report")) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "format", tag->position,
                        "this is not a battle report: it starts with <%s>, not <report>",
                        tag->name);
        return false;
    }
    const XmlTag kept = xml_tag_keep(tag, &reader->arena);
    const char *format = xml_attribute(&kept, "format");
    int number = 0;
    if (format != NULL && !(number_parse(format, &number) && number == 1)) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "format",
                        xml_attribute_position(tag->position, "format"),
                        "this report is in format \"%s\", and this umpire reads only format 1",
                        format);
        return false;
    }
    return open_element(reader, grammar_form(ELEMENT_REPORT), tag);
}

static bool open_rules(Reader *reader, const XmlRawTag *tag)
{
    if (reader->had_rules) {
        diagnostics_add(reader->loose_problems, SEVERITY_UNREADABLE, "duplicate", tag->position,
                        "a report can carry only one <rules>; put these inside the first");
        return false;
    }
    reader->had_rules = true;
    new_node(reader, grammar_form(ELEMENT_RULES), tag);
    reader->rules = xml_tree_builder(reader->lasting);
    xml_tree_start(reader->rules, tag);
    return count_tag(reader, tag);
}

static void leave_out(Reader *reader, const XmlRawTag *tag)
{
    reader->passed_over = 1;
    Diagnostics *list = room_for_problem(reader, tag->position);
    if (list != NULL)
        diagnostics_add(list, SEVERITY_UNREADABLE, "unknown", tag->position, "%s",
                        grammar_complaint(top(reader)->form, tag->name, list->arena));
}

/* One that is named like ours may have been meant as ours, so the first of those is pointed out. */
static void pass_over_foreign(Reader *reader, const XmlRawTag *tag, bool named_like_ours)
{
    reader->passed_over = 1;
    if (!named_like_ours || reader->foreign_noted)
        return;
    reader->foreign_noted = true;
    diagnostics_add(reader->loose_problems, SEVERITY_NOTE, "format", tag->position,
                    "this <%s> is passed over, like all else whose prefix is not the report's; "
                    "take the prefix off to have it checked",
                    tag->name);
}

static void mark(Reader *reader, const Position *position, bool is_start)
{
    reader->last = position;
    reader->last_was_start = is_start;
    reader->text_reported = false;
}

static bool on_start(void *context, const XmlRawTag *tag)
{
    Reader *reader = context;
    mark(reader, &tag->position, true);
    if (reader->depth == 0)
        return open_root(reader, tag);
    if (reader->rules != NULL) {
        xml_tree_start(reader->rules, tag);
        return count_tag(reader, tag);
    }
    if (reader->in_note)
        prose_open_tag(&reader->note, tag->name);
    if (reader->in_note || reader->passed_over > 0) {
        reader->passed_over++;
        return true;
    }
    const Form *form = look_up_name(reader, top(reader)->form, tag->name)->child;
    if (tag->is_foreign) {
        pass_over_foreign(reader, tag, form != NULL);
        return true;
    }
    if (form == NULL) {
        leave_out(reader, tag);
        return true;
    }
    return form->event == EVENT_RULES ? open_rules(reader, tag) : open_element(reader, form, tag);
}

static void refuse_text(Reader *reader, const char *text, size_t length)
{
    reader->text_reported = true;
    Diagnostics *list = room_for_problem(reader, *reader->last);
    if (list == NULL)
        return;
    const Form *form = top(reader)->form;
    const bool is_roll = strcmp(form->name, "roll") == 0;
    diagnostics_add(
        list, SEVERITY_UNREADABLE, "format", prose_position(*reader->last, reader->last_was_start),
        "stray text \"%s\" in <%s>; %s", prose_opening(text, length, list->arena), form->name,
        is_roll ? "dice go in dice=\"...\", and remarks in a <note>" : "put it in a <note>");
}

static bool take_text(Reader *reader, const char *text, size_t length)
{
    if (reader->rules != NULL) {
        xml_tree_text(reader->rules, text, length);
        return grow_event(reader, length);
    }
    if (reader->in_note) {
        prose_add(&reader->note, text, length);
        return grow_event(reader, length);
    }
    const size_t blanks = prose_blanks(text, length);
    if (blanks < length && reader->depth > 0 && reader->passed_over == 0 && !reader->text_reported)
        refuse_text(reader, text + blanks, length - blanks);
    return true;
}

static bool on_text(void *context, const char *text, size_t length)
{
    Reader *reader = context;
    if (!reader->in_note && reader->rules == NULL && xml_indentation(text, length) == length)
        return true;
    return take_text(reader, text, length);
}

static bool end_in_rules(Reader *reader, Position end)
{
    XmlNode *tree = xml_tree_end(reader->rules, end);
    if (tree == NULL)
        return true;
    const bool fits = xml_tree_fits(reader->rules, reader->loose_problems);
    reader->rules = NULL;
    return fits && deliver(reader, EVENT_RULES, tree);
}

static bool on_end(void *context, const Position *end)
{
    Reader *reader = context;
    mark(reader, end, false);
    if (reader->rules != NULL)
        return end_in_rules(reader, *end);
    if (reader->passed_over > 0) {
        reader->passed_over--;
        if (reader->in_note)
            prose_close_tag(&reader->note);
        return true;
    }
    const Level level = *top(reader);
    if (reader->in_note)
        level.node->text = text_string(&reader->note.text);
    reader->in_note = false;
    reader->depth--;
    if (level.form->event == EVENT_SIDE)
        return deliver(reader, EVENT_SIDE_END, NULL);
    if (level.form->event == EVENT_TURN)
        return deliver(reader, EVENT_TURN_END, NULL);
    if (level.node != NULL && level.node == reader->event)
        return deliver(reader, level.form->event, level.node);
    return true;
}

bool report_read(const XmlInput *input, const EventHandler *handler, Arena *arena,
                 Diagnostics *problems)
{
    Reader reader = {.lasting = arena, .loose_problems = problems};
    reader.event_queue = event_queue_new(handler, &reader.arena);
    reader.problems.arena = &reader.arena;
    const XmlHandler xml = {on_start, on_text, on_end, &reader};
    XmlInput report = *input;
    report.root = "report";
    const bool whole = xml_stream(&report, &xml, problems);
    const bool all_handled = event_queue_finish(reader.event_queue);
    arena_free(&reader.arena);
    return whole && all_handled;
}
