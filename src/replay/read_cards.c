#include "replay/read_cards.h"

#include "base/memory.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "replay/read_attribute.h"
#include "replay/read_value.h"

#include <string.h>

static size_t find_card(const State *state, const Deck *deck, const char *name)
{
    if (!deck->per_unit)
        return name_table_find(&deck->names->lookup, name);
    const Owner *side = state_find(state, OWNER_SIDE, name);
    return side != NULL ? (size_t)side->number : NOT_FOUND;
}

static void refuse_card(const State *state, const Deck *deck, const XmlTag *tag,
                        const char *attribute, const char *name, Diagnostics *problems)
{
    Arena *arena = problems->arena;
    if (deck->per_unit) {
        field_refuse(problems, "unknown", tag, attribute,
                     "a chit goes by its side, and there is no side \"%s\"", name);
        advise_on_owner(problems, state, OWNER_SIDE, name);
        return;
    }
    Suggestion suggestion = suggestion_for(name);
    for (size_t k = 0; k < deck->card_count; k++)
        suggestion_offer(&suggestion, deck->cards[k].name);
    field_refuse(problems, "unknown", tag, attribute, "the %s has no \"%s\"%s",
                 name_spoken(arena, deck->heading.id), name, suggestion_text(&suggestion, arena))
        ->word = name;
}

/* A name may have blanks in it, so they part the cards only where nothing else does. */
static const char *with_commas(const State *state, const Deck *deck, const char *text, Arena *arena)
{
    if (strchr(text, ',') != NULL || deck->per_unit || find_card(state, deck, text) != NOT_FOUND)
        return text;
    char *copy = arena_string(arena, text);
    for (char *at = copy; (at = strpbrk(at, " \t\r\n+;")) != NULL;)
        *at = ',';
    return copy;
}

Faces read_cards(State *state, const OrderType *order, const Roll *roll, const XmlTag *tag,
                 bool forgiving, Diagnostics *problems)
{
    Arena *arena = problems->arena;
    const Deck *deck = roll->draw->deck;
    const char *attribute = field_text(tag, "drawn") ? "drawn" : "dice";
    const char *text = field_text(tag, attribute);
    const char *result = roll_result_is_card(order, roll) ? field_text(tag, "result") : NULL;
    if (text == NULL && result != NULL && find_card(state, deck, result) != NOT_FOUND)
        text = result;
    if (text == NULL)
        return (Faces){0};
    Faces cards = {0};
    const char *rest = with_commas(state, deck, text, arena);
    for (const char *name = NULL; (name = field_next_item(&rest, arena)) != NULL;) {
        if (cards.count == MOST_CARDS) {
            field_refuse(problems, "limit", tag, attribute,
                         "this draw has too many cards: the limit is %d", MOST_CARDS);
            return (Faces){0};
        }
        const bool is_blank = field_is_open(name);
        if (deck->per_unit && !is_blank)
            side_named(state, name);
        const size_t kind = is_blank ? NOT_FOUND : find_card(state, deck, name);
        if (kind == NOT_FOUND && !is_blank && !forgiving) {
            refuse_card(state, deck, tag, attribute, name, problems);
            return (Faces){0};
        }
        *APPEND(arena, cards.dice, cards.count) =
            kind == NOT_FOUND ? (DieEvidence){.low = -VALUE_LIMIT, .high = VALUE_LIMIT}
                              : (DieEvidence){.low = (Value)kind, .high = (Value)kind};
    }
    return cards;
}
