#include "cure/snippets.h"

#include "cure/amendment.h"
#include "rules/load/node.h"

#include <string.h>

/* No rule set can hold it, so it can stand for the figure until the lines are cut there. */
#define FIGURE "\x01"

enum { USUAL_CAP = 2 };

typedef struct {
    const Rules *rules;
    Arena *arena;
    Snippets list;
} Offering;

/* A table that several rolls share is met once for each, and offered once. */
static void offer(Offering *offering, Snippet snippet, const char *lines)
{
    const size_t length = strcspn(lines, FIGURE);
    snippet.before = arena_copy(offering->arena, lines, length);
    snippet.after = lines + length + (lines[length] != '\0');
    snippet.figure = snippet.figure != NULL ? snippet.figure : "";
    Snippets *list = &offering->list;
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i].before, snippet.before) == 0 &&
            strcmp(list->items[i].figure, snippet.figure) == 0 &&
            strcmp(list->items[i].after, snippet.after) == 0)
            return;
    *APPEND(offering->arena, list->items, list->count) = snippet;
}

static const char *lines_of(Amendment amendment, Arena *arena)
{
    const Amendment *only = &amendment;
    return house_rule_lines((Amendments){&only, 1}, arena);
}

static void offer_modifier(Offering *offering, const Modifier *modifier)
{
    Arena *arena = offering->arena;
    const XmlNode *part = part_of(offering->rules, &modifier->heading);
    const char *amount = part != NULL ? node_get(part, "add") : NULL;
    if (amount == NULL || !node_is(part, "modifier") || !part_is_addressable(part, arena))
        return;
    const char *name = name_spoken(arena, modifier->heading.id);
    const bool is_plain = expr_is_fixed(modifier->add) && value_is_plain(modifier->add->value);
    const Amendment change = {.kind = AMEND_MODIFIER,
                              .holder = part_holder(part),
                              .edits = {{part, "add", "add", FIGURE}},
                              .edit_count = 1};
    offer(offering,
          (Snippet){.kind = SNIPPET_MODIFIER,
                    .place = holder_words(change.holder, arena),
                    .label = is_plain ? arena_format(arena, "%s, now %s", name,
                                                     signed_text(modifier->add->value, arena))
                                      : name,
                    .figure = amount},
          lines_of(change, arena));
}

static void offer_cap(Offering *offering, const Roll *roll)
{
    Arena *arena = offering->arena;
    const XmlNode *part =
        roll->modifier_count > 0 ? part_of(offering->rules, &roll->modifiers->heading) : NULL;
    if (part == NULL || roll->least_net != NULL || roll->most_net != NULL)
        return;
    const Amendment lower = {.kind = AMEND_CAP, .holder = part_holder(part), .number = -USUAL_CAP};
    const Amendment upper = {
        .kind = AMEND_CAP, .holder = lower.holder, .number = USUAL_CAP, .is_upper = true};
    const Amendment *both[] = {&lower, &upper};
    offer(offering,
          (Snippet){.kind = SNIPPET_CAP,
                    .place = holder_words(lower.holder, arena),
                    .label = arena_format(arena, "never less than %+d or more than %+d", -USUAL_CAP,
                                          USUAL_CAP)},
          house_rule_lines((Amendments){both, 2}, arena));
}

static void offer_naturals(Offering *offering, const OrderType *order, const Result *result)
{
    Arena *arena = offering->arena;
    Value faces[2];
    const XmlNode *part =
        result->band_count > 0 ? part_of(offering->rules, &result->bands->heading) : NULL;
    if (part == NULL || result->roll == NOT_FOUND || result->natural != NULL ||
        !roll_sum_range(&order->rolls[result->roll], offering->rules->dice, &faces[0], &faces[1]))
        return;
    for (size_t f = 0; f < 2; f++)
        for (size_t b = 0; b < result->band_count; b++) {
            const Amendment natural = {
                .kind = AMEND_NATURAL,
                .holder = part_holder(part),
                .number = faces[f],
                .result = type_show(result->type, result->bands[b].choices[0], arena)};
            offer(offering,
                  (Snippet){.kind = SNIPPET_NATURAL,
                            .place = holder_words(natural.holder, arena),
                            .label = arena_format(arena, "a natural %d always gives \"%s\"",
                                                  faces[f], name_spoken(arena, natural.result))},
                  lines_of(natural, arena));
        }
}

static void offer_option(Offering *offering, const Attribute *option)
{
    Arena *arena = offering->arena;
    const Type *type = option->type;
    const char *lines = house_rule_option(option->heading.id, FIGURE, arena);
    const bool has_default = option->default_kind == DEFAULT_VALUE;
    Snippet snippet = {.kind = SNIPPET_OPTION, .place = name_spoken(arena, option->heading.id)};
    if (type->kind == TYPE_NUMBER) {
        snippet.label = type_show_set(type, type_everything(type), arena);
        snippet.figure = type_show(type, has_default ? option->default_value : type->low, arena);
        offer(offering, snippet, lines);
    }
    const bool is_listed = type->kind == TYPE_WORD || type->kind == TYPE_YES_NO;
    for (Value value = type->low; is_listed && value <= type->high; value++) {
        snippet.figure = type_show(type, value, arena);
        snippet.label = name_spoken(arena, snippet.figure);
        if (!has_default || value != option->default_value)
            offer(offering, snippet, lines);
    }
}

Snippets snippets_for(const Rules *rules, Arena *arena)
{
    Offering offering = {.rules = rules, .arena = arena};
    for (size_t i = 0; i < rules->options.count; i++)
        offer_option(&offering, &rules->options.items[i]);
    for (const OrderType *order = rules->orders; order < END_OF(rules->orders, rules->order_count);
         order++) {
        for (const Roll *roll = order->rolls; roll < END_OF(order->rolls, order->roll_count);
             roll++) {
            for (size_t m = 0; m < roll->modifier_count; m++)
                offer_modifier(&offering, &roll->modifiers[m]);
            offer_cap(&offering, roll);
        }
        for (size_t r = 0; r < order->result_count; r++)
            offer_naturals(&offering, order, &order->results[r]);
    }
    return offering.list;
}
