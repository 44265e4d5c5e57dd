#include "debrief/arrivals.h"

#include "base/text.h"
#include "judge/wording.h"
#include "render/describe.h"

#include <string.h>

typedef struct Arrival {
    const char *strength; /* NULL if the unit never came on */
    const char **traits;
    size_t trait_count;
} Arrival;

/* Words that never change say what a unit is. */
static bool is_of_kind(const Attribute *attribute)
{
    return attribute->type->kind == TYPE_WORD && attribute->changes == CHANGES_NEVER &&
           !attribute->hidden && strchr(attribute->heading.id, '_') == NULL;
}

/* "elite horse": a rule set gives the noun first, and then what qualifies it. */
static const char *tell_kind(const State *state, const Owner *unit, Arena *arena)
{
    const Attributes *attributes = &state->rules->attributes[OWNER_UNIT];
    Text text = text_new(arena);
    for (size_t i = attributes->count; i-- > 0;) {
        const Belief belief = state_belief(state, unit, i);
        if (!is_of_kind(&attributes->items[i]) || belief.origin == ORIGIN_DEFAULT ||
            !set_is_single(belief.likely))
            continue;
        text_separate(&text, " ");
        text_add(&text, wording_values(state, attributes->items[i].type, belief.likely, arena));
    }
    return text_string(&text);
}

static void add_trait(Arrival *arrival, const char *trait, Arena *arena)
{
    if (*trait != '\0')
        *APPEND(arena, arrival->traits, arrival->trait_count) = arena_string(arena, trait);
}

static Arrival describe(const Judge *judge, Owner *unit, Arena *arena, Arena *scratch)
{
    const State *state = judge->state;
    const ToldOwner told = tell_owner(judge, unit, scratch);
    Arrival arrival = {.strength = arena_string(arena, told.strength_text)};
    add_trait(&arrival, tell_kind(state, unit, scratch), arena);
    for (size_t i = 0; i < told.value_count; i++) {
        const ToldValue *value = &told.values[i];
        const Attribute *attribute = value->attribute;
        const bool is_on_map = state->board != NULL && attribute->measure != BOARD_UNMEASURED;
        if (!is_of_kind(attribute) && !is_on_map && !value->vague &&
            attribute->lasts != LASTS_TURN && attribute->lasts != LASTS_HALF &&
            !wording_is_strength(state->rules, attribute))
            add_trait(&arrival, wording_trait(state->rules, attribute, value->text, scratch),
                      arena);
    }
    if (unit->place.where == WHERE_CELL)
        add_trait(&arrival, arena_format(scratch, "in %s", cell_name(unit->place.cell).text),
                  arena);
    else if (unit->place.where == WHERE_GONE)
        add_trait(&arrival, "off the board", arena);
    return arrival;
}

void arrivals_note(Arrivals *arrivals, const Judge *judge, const Owner *unit, Arena *scratch)
{
    while (arrivals->count <= (size_t)unit->number)
        APPEND(arrivals->arena, arrivals->items, arrivals->count)->strength = NULL;
    arrivals->items[unit->number] =
        describe(judge, judge->state->units[unit->number], arrivals->arena, scratch);
}

static bool has_trait(const Arrival *arrival, const char *trait)
{
    for (size_t i = 0; i < arrival->trait_count; i++)
        if (strcmp(arrival->traits[i], trait) == 0)
            return true;
    return false;
}

static const char *new_traits(const Arrival *now, const Arrival *before, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < now->trait_count; i++) {
        if (has_trait(before, now->traits[i]))
            continue;
        text_separate(&text, ", ");
        text_add(&text, now->traits[i]);
    }
    return text_string(&text);
}

void arrivals_add_roster(const Arrivals *arrivals, const Judge *judge, Palette palette,
                         Article *article)
{
    const State *state = judge->state;
    for (size_t s = 0; s <= state->side_count; s++) {
        const Owner *side = s < state->side_count ? state->sides[s] : NULL;
        Block *table = article_table(article, "lrll", "Unit|Strength|As it came on|By the end");
        if (side != NULL)
            table->rows[0].cells[0] = arena_string(article->arena, side->name);
        for (size_t i = 0; i < arrivals->count; i++) {
            if (state->units[i]->side != side || arrivals->items[i].strength == NULL)
                continue;
            article_row(article, palette.colour(palette.context, side));
            const Arrival *first = &arrivals->items[i];
            Owner *unit = state->units[i];
            Arena scratch = {0};
            const Arrival last = describe(judge, unit, &scratch, &scratch);
            article_cell(article, "%s", unit->name);
            if (strcmp(first->strength, last.strength) == 0)
                article_cell(article, "%s", first->strength);
            else
                article_cell(article, "%s\u00a0\u2192\u00a0%s", first->strength, last.strength);
            article_cell(article, "%s", new_traits(first, &(Arrival){0}, &scratch));
            const bool is_spent =
                strcmp(last.strength, "0") == 0 && strcmp(first->strength, "0") != 0;
            article_cell(article, "%s",
                         is_spent ? "out of the game" : new_traits(&last, first, &scratch));
            arena_free(&scratch);
        }
        article_end_table(article);
    }
}
