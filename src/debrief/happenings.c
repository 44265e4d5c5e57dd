#include "debrief/happenings.h"

#include "base/english.h"
#include "base/text.h"
#include "judge/explain/unconfirmed.h"
#include "judge/only_if.h"
#include "judge/wording.h"
#include "render/describe.h"
#include "write/article.h"

#include <string.h>

enum { MOST_SOURCE_LINES = 40 };

Happening *happenings_add(Happenings *happenings, Happening happening)
{
    if (happening.kind >= HAPPENING_ORDER && happening.kind <= HAPPENING_ASIDE)
        *APPEND(happenings->arena, happenings->citable, happenings->citable_count) =
            happenings->count;
    Happening *added = APPEND(happenings->arena, happenings->items, happenings->count);
    *added = happening;
    return added;
}

static size_t line_at(const Happenings *happenings, size_t place)
{
    return happenings->items[happenings->citable[place]].line;
}

/* NOT_FOUND unless just one starts on that line. */
static size_t find(const Happenings *happenings, size_t line)
{
    const size_t count = happenings->citable_count;
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (line_at(happenings, middle) < line)
            low = middle + 1;
        else
            high = middle;
    }
    const bool is_alone = low < count && line_at(happenings, low) == line &&
                          (low + 1 == count || line_at(happenings, low + 1) != line);
    return is_alone ? happenings->citable[low] : NOT_FOUND;
}

size_t happenings_cited(const Happenings *happenings, const Diagnostic *finding)
{
    size_t cited = NOT_FOUND;
    for (size_t i = 0; cited == NOT_FOUND && i < finding->citation_count; i++)
        cited = find(happenings, finding->citations[i].line);
    return cited;
}

const char *happenings_cite(const Happenings *happenings, const Citation *citation, int turn,
                            Arena *arena)
{
    if (citation->kind == CITED_JARGON)
        return citation->name;
    if (citation->kind > CITED_ORDER)
        return NULL;
    const bool says_when = citation->kind == CITED_AT_LINE;
    if (happenings->citable_count > 0 && citation->line < line_at(happenings, 0))
        return says_when ? "at the start" : "the start";
    const size_t place = find(happenings, citation->line);
    const Happening *cited = place != NOT_FOUND ? &happenings->items[place] : NULL;
    const bool is_dated = cited != NULL && cited->turn > 0 && cited->turn != turn;
    if (says_when)
        return is_dated ? arena_format(arena, "in turn %d", cited->turn) : "earlier";
    const char *what = cited != NULL && cited->kind == HAPPENING_ORDER
                           ? arena_format(arena, "%s order", cited->type)
                       : citation->kind == CITED_ORDER ? "order"
                                                       : "entry";
    return is_dated ? arena_format(arena, "the %s of turn %d", what, cited->turn)
                    : arena_format(arena, "an earlier %s", what);
}

typedef struct {
    const Happenings *happenings;
    int turn;
    Arena *arena;
} Naming;

static const char *plain_words(void *context, const Citation *citation)
{
    const Naming *naming = context;
    return happenings_cite(naming->happenings, citation, naming->turn, naming->arena);
}

Diagnostic happenings_reword(const Happenings *happenings, const Diagnostic *finding, int turn,
                             Arena *arena)
{
    return diagnostic_reworded(finding, plain_words, &(Naming){happenings, turn, arena}, arena);
}

static void add_detail(Happening *order, const char *words, Arena *arena)
{
    if (words != NULL && *words != '\0')
        *APPEND(arena, order->details, order->detail_count) = english_sentence(words, arena);
}

static const char *tell_stated(const Rules *rules, const Attributes *attributes, const char *name,
                               const char *value, Arena *arena)
{
    const size_t index = name_table_find(&attributes->names, name);
    return index != NOT_FOUND ? wording_trait(rules, &attributes->items[index], value, arena)
                              : NULL;
}

/* "range 3, flank; the Rifles: 2 stands": what the report says of the order and its units. */
static const char *tell_facts(const Rules *rules, const JudgedOrder *judged, const XmlTag *tag,
                              Arena *arena)
{
    const OrderType *order = judged->order;
    Text text = text_new(arena);
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const XmlAttribute *stated = &tag->attributes[i];
        const char *fact = tell_stated(rules, &order->facts, stated->name, stated->value, arena);
        if (fact != NULL)
            text_format(&text, "%s%s", text.length > 0 ? ", " : "", fact);
    }
    for (size_t role = 0; role < judged_party_count(judged); role++) {
        const Party *party = &judged->participants.parties[role];
        for (size_t i = 0, told = 0; i < tag->attribute_count; i++) {
            const char *rest = tag->attributes[i].name;
            if (order_find_role(order, text_take_piece(&rest, '.', arena)) != role || rest == NULL)
                continue;
            const char *trait = tell_stated(rules, &rules->attributes[OWNER_UNIT], rest,
                                            tag->attributes[i].value, arena);
            if (trait == NULL)
                continue;
            text_separate(&text, told == 0 ? "; " : ", ");
            if (told++ == 0)
                text_format(&text, "%s: ", party_name(party, arena));
            text_add(&text, trait);
        }
    }
    return text_string(&text);
}

static const char *tell_doubt(const Happenings *happenings, int turn, const State *state,
                              const JudgedOrder *judged, Arena *arena)
{
    if (judged->verdict != VERDICT_POSSIBLE || judged->only_if_count == 0)
        return explain_needs(state, judged, arena);
    return arena_format(
        arena, "this stands %s",
        happenings_reword(happenings, only_if_remark(judged, arena), turn, arena).message);
}

/* As far as the last element in it. */
static void keep_source(Happening *order, const XmlNode *element, Arena *arena)
{
    Position at = element->tag.position;
    while (element->first_child != NULL)
        for (element = element->first_child; element->next != NULL;)
            element = element->next;
    while (at.source != NULL && source_holds(at) && at.line <= element->tag.position.line &&
           order->source_count < MOST_SOURCE_LINES) {
        *APPEND(arena, order->source, order->source_count) = source_excerpt(at, arena).text;
        const size_t start = (size_t)(at.offset - at.source->start);
        const char *end = memchr(at.source->text + start, '\n', at.source->length - start);
        if (end == NULL)
            break;
        at.offset = at.source->start + (size_t)(end + 1 - at.source->text);
        at.line++;
    }
}

void happenings_tell_briefly(const Happenings *happenings, Happening *order, const Replay *replay,
                             const JudgedOrder *judged, Arena *scratch)
{
    Arena *arena = happenings->arena;
    const State *state = replay_judge(replay)->state;
    order->told = narrate_order(replay, judged, arena);
    order->type = name_spoken(arena, judged->type != NULL ? judged->type : "");
    order->verdict = judged->verdict;
    order->admitted = judged->admitted;
    if (judged->findings.count > 0)
        keep_source(order, replay_order(replay), arena);
    if (judged->remark != NULL)
        order->doubt =
            english_sentence(tell_doubt(happenings, order->turn, state, judged, scratch), arena);
}

void happenings_tell_order(const Happenings *happenings, Happening *order, const Replay *replay,
                           const JudgedOrder *judged, Arena *scratch)
{
    Arena *arena = happenings->arena;
    const State *state = replay_judge(replay)->state;
    const XmlTag *tag = &replay_order(replay)->tag;
    happenings_tell_briefly(happenings, order, replay, judged, scratch);
    if (judged->order == NULL)
        return;
    add_detail(order, tell_facts(state->rules, judged, tag, scratch), arena);
    const ToldOrder told = tell_order(state, judged, tag, "", scratch);
    for (size_t i = 0; i < told.step_count; i++)
        if (told.steps[i].working != NULL)
            add_detail(order,
                       arena_format(scratch, "%s: %s", name_spoken(scratch, told.steps[i].id),
                                    told.steps[i].working),
                       arena);
    /* Where the rule set has no words for an order, what it changed is all there is to tell. */
    for (size_t i = 0; judged->order->verb == NULL && i < told.change_count; i++)
        add_detail(order, tell_changes(&told, i, scratch), arena);
    if (judged->verdict == VERDICT_POSSIBLE && judged->only_if_count > 0)
        *APPEND(arena, order->details, order->detail_count) = order->doubt;
}
