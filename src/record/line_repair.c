#include "record/line_repair.h"

#include "xml/scan.h"

#include <ctype.h>
#include <string.h>

enum { MOST_OFFERS = 4, MOST_COMBINATIONS = 500, LONGEST_OFFER = 500 };

void trace_repair(LineTrace *trace, size_t start, size_t end, const char *text, Arena *arena)
{
    size_t at = 0;
    while (at < trace->repair_count && trace->repairs[at].start < start)
        at++;
    if (at == trace->repair_count || trace->repairs[at].start != start ||
        trace->repairs[at].end != end) {
        APPEND(arena, trace->repairs, trace->repair_count);
        memmove(&trace->repairs[at + 1], &trace->repairs[at],
                (trace->repair_count - 1 - at) * sizeof *trace->repairs);
        trace->repairs[at] = (Repair){.start = start, .end = end};
    }
    Repair *repair = &trace->repairs[at];
    if (text != NULL)
        *APPEND(arena, repair->texts, repair->count) = text;
}

/* A roll's dice and its result may be given apart, so "shot=5" does not clash with "shot=hit". */
static bool clashes(const char *a, const char *b)
{
    const size_t length = strcspn(a, "=");
    return a[length] == '=' && strncmp(a, b, length + 1) == 0 &&
           !isdigit((unsigned char)a[length + 1]) == !isdigit((unsigned char)b[length + 1]);
}

static bool has_clash(const LineTrace *trace, const size_t *chosen)
{
    const Repair *repairs = trace->repairs;
    for (size_t i = 0; i < trace->repair_count; i++)
        for (size_t j = 0; j < i && repairs[i].count > 0; j++)
            if (repairs[j].count > 0 &&
                clashes(repairs[i].texts[chosen[i]], repairs[j].texts[chosen[j]]))
                return true;
    return false;
}

static const char *repaired(const LineTrace *trace, const size_t *chosen, const Source *line,
                            Arena *arena)
{
    Text text = text_new(arena);
    Text comment = text_new(arena);
    size_t done = 0;
    for (size_t i = 0; i < trace->repair_count; i++) {
        const Repair *repair = &trace->repairs[i];
        if (repair->start < done)
            continue;
        size_t kept = repair->start;
        while (repair->count == 0 && kept > done && xml_is_blank(line->text[kept - 1]))
            kept--;
        text_add_bytes(&text, line->text + done, kept - done);
        if (repair->count > 0)
            text_add(&text, repair->texts[chosen[i]]);
        else
            text_format(&comment, " %.*s", (int)(repair->end - repair->start),
                        line->text + repair->start);
        done = repair->end;
    }
    text_add_bytes(&text, line->text + done, line->length - done);
    if (comment.length > 0)
        text_format(&text, "  #%s", text_string(&comment));
    const char *whole = text_string(&text);
    return whole + strspn(whole, " \t");
}

/* Counts on, as an odometer does. False after the last. */
static bool next_combination(const LineTrace *trace, size_t *chosen)
{
    for (size_t i = trace->repair_count; i-- > 0; chosen[i] = 0)
        if (++chosen[i] < trace->repairs[i].count)
            return true;
    return false;
}

void trace_offer(const LineTrace *trace, Position line, Diagnostics *problems)
{
    if (trace->repair_count == 0 || problems->count == 0 || line.source->length > LONGEST_OFFER)
        return;
    size_t *chosen = ARENA_NEW(problems->arena, size_t, trace->repair_count);
    size_t offered = 0;
    size_t tried = 0;
    do {
        if (!has_clash(trace, chosen))
            diagnostics_note(problems, "%s: %s", offered++ == 0 ? "type instead" : "or",
                             repaired(trace, chosen, line.source, problems->arena));
    } while (offered < MOST_OFFERS && ++tried < MOST_COMBINATIONS &&
             next_combination(trace, chosen));
}

/* The attribute of a start tag that holds the caret, or NULL if that is at the tag itself. */
static const char *attribute_at(const Excerpt *place, bool *in_value, Arena *arena)
{
    const char *caret = place->text + place->caret;
    for (const char *equals = place->text; (equals = strstr(equals, "=\"")) != NULL;) {
        const char *name = equals;
        while (name > place->text && name[-1] != ' ')
            name--;
        const char *end = equals + 2 + strcspn(equals + 2, "\"");
        if (caret <= end) {
            *in_value = caret > equals;
            return caret < name ? NULL : arena_copy(arena, name, (size_t)(equals - name));
        }
        equals = end;
    }
    return NULL;
}

/* Each element has a line to itself, so its kind and its name tell it from the others. */
static bool is_shown(const Entry *entry, const Excerpt *place, Arena *arena)
{
    const char *name = entry_get(entry, entry->kind == ELEMENT_UNIT ? "id" : "name");
    const char *tag = strchr(place->text, '<');
    const char *kind = arena_format(arena, "<%s ", grammar_form(entry->kind)->name);
    if (tag == NULL || strncmp(tag, kind, strlen(kind)) != 0)
        return false;
    return name == NULL || strstr(tag, arena_format(arena, "=\"%s\"", name)) != NULL;
}

static const TypedOrigin *find_origin(const LineTrace *trace, const Excerpt *place, bool *in_value,
                                      Arena *arena)
{
    if (place->text == NULL)
        return NULL;
    const char *attribute = attribute_at(place, in_value, arena);
    const TypedOrigin *found = NULL;
    for (size_t i = 0; i < trace->origin_count; i++) {
        const TypedOrigin *origin = &trace->origins[i];
        const bool is_named = attribute != NULL && name_equal(origin->name, attribute);
        const bool is_part =
            origin->entry->kind == ELEMENT_ROLL || origin->entry->kind == ELEMENT_MODIFIER;
        if ((is_named || (attribute == NULL && is_part)) && is_shown(origin->entry, place, arena))
            return origin;
        if (is_named && found == NULL)
            found = origin;
    }
    return found;
}

/* Where `word`, which may be NULL, starts between those offsets; or else `from`. */
static size_t find_word(const char *line, size_t from, size_t to, const char *word)
{
    for (const char *found = line + from;
         word && (found = strstr(found, word)) != NULL && found < line + to; found++)
        if (found > line && strchr(" \t=:,.\"", found[-1]) != NULL)
            return (size_t)(found - line);
    return from;
}

void trace_blame(const LineTrace *trace, Position line, Diagnostics *problems)
{
    Arena *arena = problems->arena;
    const char *text = arena_copy(arena, line.source->text, line.source->length);
    bool helps = false;
    for (Diagnostic *problem = problems->first; problem; problem = problem->next) {
        bool in_value = true;
        const TypedOrigin *origin = find_origin(trace, &problem->place, &in_value, arena);
        Position place = line;
        place.offset = origin == NULL ? find_word(text, 0, line.source->length, problem->word)
                       : in_value ? find_word(text, origin->value_start, origin->end, problem->word)
                                  : origin->start;
        problem->place = source_excerpt(place, arena);
        for (size_t i = 0; i < trace->repair_count; i++)
            helps |=
                trace->repairs[i].start <= place.offset && place.offset < trace->repairs[i].end;
    }
    if (helps)
        trace_offer(trace, line, problems);
}
