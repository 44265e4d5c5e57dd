#include "rules/compile/band.h"

#include "base/number.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/declare.h"

#include <string.h>

bool band_is_band(const XmlNode *node)
{
    return node_is(node, "band") || node_is(node, "otherwise");
}

/* The values that a band or outcome names: "retreat or fall back" is two. */
static Words values_of(Loader *loader, const XmlNode *node)
{
    const char *text = node_get(node, band_is_band(node) ? "result" : "value");
    if (text == NULL)
        return (Words){0};
    char *marked = arena_string(&loader->scratch, text);
    for (char *at = marked; band_is_band(node) && (at = strstr(at, " or ")) != NULL;)
        at[1] = at[2] = ',';
    return loader_split(loader, marked, band_is_band(node) ? "," : "");
}

const Type *band_infer_type(Loader *loader, Items contents)
{
    Type *words = declare_words(loader);
    for (size_t i = 0; i < contents.count; i++) {
        const Words values = values_of(loader, contents.items[i].node);
        for (size_t j = 0; j < values.count; j++)
            declare_word(loader, words, values.items[j].text);
    }
    bool numbers = words->high >= 0;
    bool yes_no = numbers;
    Value low = VALUE_LIMIT;
    Value high = -VALUE_LIMIT;
    for (Value i = 0; i <= words->high; i++) {
        int number = 0;
        numbers = numbers && number_parse(words->words[i], &number) && number >= -VALUE_LIMIT &&
                  number <= VALUE_LIMIT;
        yes_no =
            yes_no && (name_equal(words->words[i], "yes") || name_equal(words->words[i], "no"));
        low = number < low ? number : low;
        high = number > high ? number : high;
    }
    if (numbers)
        return declare_range(loader, low, high);
    return yes_no ? &YES_NO_TYPE : words;
}

static Value read_value(const Result *result, const Scope *scope, Spot spot, const char *text)
{
    ValueSet set = {0};
    if (type_read(result->type, text, &set) && set_is_single(set))
        return set_only(set);
    scope_fail(scope, spot, "%s cannot be \"%s\"%s", result->heading.id, text,
               type_advice(result->type, text, &scope->loader->scratch));
    return VALUE_UNKNOWN;
}

static Band compile_band(const Result *result, Item item)
{
    Loader *loader = item.scope->loader;
    const Words words = values_of(loader, item.node);
    Value *choices = ARENA_NEW(loader->arena, Value, words.count + 1);
    Band band = {.heading = scope_heading(item.scope, item.node),
                 .choices = choices,
                 .choice_count = words.count,
                 .otherwise = node_is(item.node, "otherwise")};
    if (words.count == 0)
        scope_fail(item.scope, spot_of(item.node, "result"), "\"result\" cannot be empty");
    for (size_t i = 0; i < words.count; i++)
        choices[i] =
            read_value(result, item.scope, spot_in(item.node, "result", words.items[i].offset),
                       words.items[i].text);
    band.when = compile_when(item);
    compile_bounds(item, &band.from, &band.to);
    return band;
}

void band_compile_bands(Result *result, Item item, Items contents)
{
    const bool scored = node_is(item.node, "roll") || node_get(item.node, "on") != NULL;
    Band *bands = NULL;
    for (size_t i = 0; i < contents.count; i++) {
        if (!band_is_band(contents.items[i].node))
            continue;
        const Band band = compile_band(result, contents.items[i]);
        if (!scored && (band.from != NULL || band.to != NULL))
            scope_fail(item.scope, spot_of(item.node, NULL),
                       "this result's bands divide a score, so it needs \"on\" to say which");
        *APPEND(item.scope->loader->arena, bands, result->band_count) = band;
    }
    result->bands = bands;
}

/* "1", "0.25" or ".5", in hundredths. */
static int read_worth(Item item)
{
    enum { MOST_WORTH = 10000, HUNDRED = 100 };
    const char *text = node_get(item.node, "worth");
    if (text == NULL)
        return 0;
    const char *at = text + strspn(text, " ");
    const int sign = *at == '-' ? -1 : 1;
    at += *at == '-' || *at == '+';
    const bool has_digit = strpbrk(at, "0123456789") != NULL;
    int worth = 0;
    for (; *at >= '0' && *at <= '9' && worth <= MOST_WORTH * HUNDRED; at++)
        worth = worth * 10 + (*at - '0') * HUNDRED;
    if (*at == '.' || *at == ',')
        for (int place = 10; *++at >= '0' && *at <= '9' && place > 0; place /= 10)
            worth += (*at - '0') * place;
    if (!has_digit || at[strspn(at, " ")] != '\0' || worth > MOST_WORTH * HUNDRED)
        scope_fail(item.scope, spot_of(item.node, "worth"),
                   "worth is a number up to %d with at most two decimal places, such as 1 or 0.25",
                   MOST_WORTH);
    return sign * worth;
}

void band_compile_outcomes(Result *result, Item item, Items contents)
{
    result->harms = term_role_in(item.scope, item.node, "harms", NOT_FOUND);
    result->worth = read_worth(item);
    if (result->harms != NOT_FOUND && result->type->kind != TYPE_NUMBER)
        scope_fail(item.scope, spot_of(item.node, "harms"),
                   "only a number harms by the point; put \"harms\" on an <outcome>");
    Outcome *outcomes = NULL;
    size_t count = 0;
    for (size_t i = 0; i < contents.count; i++) {
        const Item child = contents.items[i];
        if (!node_is(child.node, "outcome"))
            continue;
        const Spot spot = spot_of(child.node, "value");
        const char *text = node_get(child.node, "value");
        const Value value = read_value(result, child.scope, spot, text);
        for (size_t j = 0; j < count; j++)
            if (outcomes[j].value == value)
                scope_fail(child.scope, spot, "there is already an outcome for \"%s\"", text);
        const size_t harms = term_role_in(child.scope, child.node, "harms", NOT_FOUND);
        *APPEND(item.scope->loader->arena, outcomes, count) =
            (Outcome){scope_heading(child.scope, child.node), value, harms, read_worth(child)};
    }
    result->outcomes = outcomes;
    result->outcome_count = count;
}
