#include "rules/type.h"

#include "base/number.h"
#include "base/suggestion.h"
#include "base/text.h"

const Type YES_NO_TYPE = {.kind = TYPE_YES_NO, .high = 1};
const Type NUMBER_TYPE = {.kind = TYPE_NUMBER, .low = -VALUE_LIMIT, .high = VALUE_LIMIT};

/* A longer list of numbers with holes in it is shown by its ends. */
enum { MOST_RUNS_SHOWN = 32, SHORTEST_RUN = 3 };

static int rounded(Measurement measurement, Rounding rounding)
{
    return rounding == ROUND_UP     ? measurement.above
           : rounding == ROUND_DOWN ? measurement.below
                                    : measurement.nearest;
}

static bool read_measured(const Type *type, const char *text, int *low, int *high)
{
    Measurement first;
    Measurement last;
    if (type->rounding == ROUND_NEVER || !number_parse_measured(text, &first, &last))
        return false;
    *low = rounded(first, type->rounding);
    *high = rounded(last, type->rounding);
    return true;
}

static bool read_number(const Type *type, const char *text, ValueSet *set)
{
    int low = 0;
    int high = 0;
    if ((!number_parse_range(text, &low, &high) && !read_measured(type, text, &low, &high)) ||
        low < type->low || high > type->high)
        return false;
    *set = set_range(low, high);
    return true;
}

bool type_read(const Type *type, const char *text, ValueSet *set)
{
    bool yes = false;
    size_t word = NOT_FOUND;
    if (type->kind == TYPE_WORD && (word = name_table_find(&type->lookup, text)) != NOT_FOUND)
        *set = set_of((Value)word);
    else if (type->kind == TYPE_YES_NO && number_parse_yes_no(text, &yes))
        *set = set_of(yes);
    else if (type->kind == TYPE_NUMBER && read_number(type, text, set))
        return true;
    else if (name_equal(text, "?"))
        *set = type_everything(type);
    else
        return false;
    return true;
}

const char *type_advice(const Type *type, const char *text, Arena *arena)
{
    if (type->kind == TYPE_YES_NO)
        return "; write yes or no";
    if (type->rounding != ROUND_NEVER)
        return arena_format(arena,
                            "; write a number such as %d or %d.5, that rounds to between %d and %d",
                            type->low, type->low, type->low, type->high);
    Measurement low;
    Measurement high;
    if (type->kind == TYPE_NUMBER && type->high < VALUE_LIMIT &&
        number_parse_measured(text, &low, &high) && low.below != low.above &&
        low.below >= type->low && low.above <= type->high)
        return arena_format(
            arena, "; write a whole number, %d or %d, as the rules do not say how it rounds",
            low.below, low.above);
    if (type->kind == TYPE_NUMBER && type->low <= -VALUE_LIMIT && type->high >= VALUE_LIMIT)
        return "; write a whole number";
    if (type->kind == TYPE_NUMBER)
        return arena_format(arena, "; write a whole number from %d to %d", type->low, type->high);
    if (type->kind != TYPE_WORD)
        return "";
    Suggestion suggestion = suggestion_for(text);
    for (Value word = 0; word <= type->high; word++)
        suggestion_offer(&suggestion, type->words[word]);
    return suggestion_text(&suggestion, arena);
}

const char *type_show(const Type *type, Value value, Arena *arena)
{
    if (value == VALUE_NONE)
        return "none";
    if (value == VALUE_GAP)
        return "gap";
    if (value == VALUE_OVERLAP)
        return "overlap";
    if (!value_is_plain(value))
        return "?";
    if (type->kind == TYPE_YES_NO)
        return value != 0 ? "yes" : "no";
    if (type->kind == TYPE_WORD && value >= 0 && value <= type->high)
        return type->words[value];
    return arena_format(arena, "%d", value);
}

static Value end_of_run(ValueSet set, Value start)
{
    if (set.mask == UINT32_MAX)
        return set.high;
    while (start < set.high && set_has(set, start + 1))
        start++;
    return start;
}

const char *type_show_set(const Type *type, ValueSet set, Arena *arena)
{
    if (set.unknown)
        return "?";
    const char **items = NULL;
    size_t count = 0;
    for (int64_t at = set.low; set.mask != 0 && at <= set.high; at++) {
        if (!set_has(set, (Value)at))
            continue;
        const Value value = (Value)at;
        Value last = value;
        if (type->kind == TYPE_NUMBER)
            last = count < MOST_RUNS_SHOWN ? end_of_run(set, value) : set.high;
        if (last - at + 1 >= SHORTEST_RUN) {
            *APPEND(arena, items, count) = arena_format(arena, "%d to %d", value, last);
            at = last;
        } else {
            *APPEND(arena, items, count) = type_show(type, value, arena);
        }
    }
    if (set.none)
        *APPEND(arena, items, count) = "none";

    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&text, i, count, " or ");
        text_add(&text, items[i]);
    }
    return count == 0 ? "nothing" : text_string(&text);
}

const char *type_kind_words(const Type *type)
{
    static const char *const kinds[] = {
        [TYPE_YES_NO] = "yes or no", [TYPE_NUMBER] = "a number", [TYPE_WORD] = "a word",
        [TYPE_DIE] = "a die",        [TYPE_NAME] = "a name",     [TYPE_UNIT] = "a unit",
        [TYPE_SIDE] = "a side"};
    return kinds[type->kind];
}
