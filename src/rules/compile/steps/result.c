/* <result>, and the result that a roll's bands give it. */
#include "rules/compile/step.h"

#include "base/number.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/convert.h"
#include "rules/compile/deck.h"
#include "rules/compile/declare.h"

#include <string.h>

static const RuleForm FORMS[] = {
    {"result", "id! also when= about is= on= from values table+ harms worth",
     "band otherwise natural outcome case.roll table",
     "Something that the order decides. [on] The score that the bands divide. "
     "[from] With report, the table is not public and the report's word is taken."},
    {"band", "result! " BOUNDS " when=", "",
     "The result for a range of totals. Exactly one band must match."},
    {"otherwise", "result! when=", "", "The result where no band matches."},
    {"outcome", "value! also harms worth", "",
     "What one value of a result means. Its text completes \"The unit is ...\". "
     "[value] A value of the result."},
};

static bool is_band(const XmlNode *node)
{
    return node_is(node, "band") || node_is(node, "otherwise");
}

static bool gives_result(const XmlNode *node)
{
    return is_band(node) || node_is(node, "natural");
}

/* The values that a band or outcome names: "retreat or fall back" is two. */
static Words values_of(Loader *loader, const XmlNode *node)
{
    const char *text = node_get(node, gives_result(node) ? "result" : "value");
    if (text == NULL)
        return (Words){0};
    char *marked = arena_string(&loader->scratch, text);
    for (char *at = marked; gives_result(node) && (at = strstr(at, " or ")) != NULL;)
        at[1] = at[2] = ',';
    return loader_split(loader, marked, gives_result(node) ? "," : "");
}

const Type *result_type_of_words(Loader *loader, const Type *words)
{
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

/* The type of the values that the bands and outcomes name. */
static const Type *infer_type(Loader *loader, Items contents)
{
    Type *words = declare_words(loader);
    for (size_t i = 0; i < contents.count; i++) {
        if (node_is(contents.items[i].node, "natural"))
            continue; /* so that a misspelt result is caught */
        const Words values = values_of(loader, contents.items[i].node);
        for (size_t j = 0; j < values.count; j++)
            declare_word(loader, words, values.items[j].text);
    }
    return result_type_of_words(loader, words);
}

Value result_read_value(const Result *result, const Scope *scope, Spot spot, const char *text)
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
        choices[i] = result_read_value(result, item.scope,
                                       spot_in(item.node, "result", words.items[i].offset),
                                       words.items[i].text);
    band.when = compile_when(item);
    compile_bounds(item, &band.from, &band.to);
    return band;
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

static void compile_outcomes(Result *result, Item item, Items contents)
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
        const Value value = result_read_value(result, child.scope, spot, text);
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

Result *result_declare(Draft *draft, Item item, Items contents)
{
    if (!declarations_add(draft->loader, &draft->result_origins, item))
        return NULL;
    const size_t index = draft->order.result_count;
    const size_t roll = name_table_find(&draft->roll_origins.names, node_id(item.node));
    draft->result_origins.items[index].contents = contents;
    *APPEND(draft->loader->arena, draft->results, draft->order.result_count) =
        (Result){.heading = loader_heading(item.node), .roll = NOT_FOUND, .harms = NOT_FOUND};
    if (roll != NOT_FOUND)
        draft->rolls[roll].result = index;
    return &draft->results[index];
}

static bool has_bands(Items contents)
{
    for (size_t i = 0; i < contents.count; i++)
        if (is_band(contents.items[i].node))
            return true;
    return false;
}

static void declare_result(Draft *draft, Item item)
{
    const Items contents = items_of(item.scope, item.node);
    for (size_t i = 0; i < contents.count; i++) {
        const Item child = contents.items[i];
        if (!gives_result(child.node) && !node_is(child.node, "outcome"))
            scope_fail(child.scope, spot_of(child.node, NULL),
                       "a <result> has no dice, so it cannot use a table with a <%s>",
                       child.node->tag.name);
    }
    if (!has_bands(contents) && !contents.broken)
        naturals_refuse(contents);
    result_declare(draft, item, contents);
}

void result_declare_for_roll(Draft *draft, size_t roll)
{
    const Declaration origin = draft->roll_origins.items[roll];
    if (has_bands(origin.contents) || draw_is_result(draft, roll) ||
        (origin.contents.broken && draft->rolls[roll].result == NOT_FOUND)) {
        result_declare(draft, origin.item, origin.contents);
        return;
    }
    for (size_t i = 0; i < origin.contents.count; i++)
        if (node_is(origin.contents.items[i].node, "outcome"))
            scope_fail(origin.contents.items[i].scope, spot_of(origin.contents.items[i].node, NULL),
                       "a roll with no bands has no outcomes; put this in a <result>");
    if (!origin.contents.broken)
        naturals_refuse(origin.contents);
    static const char *const of_a_result[] = {"values", "harms", "worth"};
    for (size_t i = 0; i < COUNT_OF(of_a_result) && !origin.contents.broken; i++)
        if (node_get(origin.item.node, of_a_result[i]) != NULL)
            scope_fail(origin.item.scope, spot_of(origin.item.node, of_a_result[i]),
                       "a roll with no bands has no result; put \"%s\" on a <result>",
                       of_a_result[i]);
}

static void compile_formula(Result *result, Item item)
{
    const Syntax *syntax = syntax_parse(item.scope->loader, item.node, "is");
    result->kind = RESULT_FORMULA;
    result->value = result->type
                        ? compile_as(item.scope, syntax, result->type)
                        : convert_settle(item.scope, compile_value(item.scope, syntax, NULL));
    if (result->type != NULL || result->value == NULL)
        return;
    if (result->value->type->kind > TYPE_WORD)
        convert_refuse(item.scope, result->value, syntax, "a word, a number or a yes or no");
    else
        result->type = result->value->type;
}

static void compile_banded(Result *result, Item item, Items contents)
{
    const Scope *scope = item.scope;
    if (node_is(item.node, "roll")) {
        const size_t roll = name_table_find(&scope->draft->roll_origins.names, node_id(item.node));
        result->when = roll_read(scope, roll, ROLL_MADE, spot_of(item.node, "id"));
        result->value = roll_read(scope, roll, ROLL_TOTAL, spot_of(item.node, "id"));
    } else {
        result->value = compile_attribute(scope, item.node, "on", &NUMBER_TYPE);
    }
    if (result->value && result->value->kind == EXPR_ROLL && result->value->part == ROLL_TOTAL)
        result->roll = result->value->index;
    if (result->type == NULL)
        result->type = infer_type(scope->loader, contents);
    const bool scored = node_is(item.node, "roll") || node_get(item.node, "on") != NULL;
    Band *bands = NULL;
    for (size_t i = 0; i < contents.count; i++) {
        if (!gives_result(contents.items[i].node))
            continue;
        Band band = compile_band(result, contents.items[i]);
        if (node_is(contents.items[i].node, "natural"))
            natural_compile(result, &band, contents.items[i]);
        if (!scored && (band.from != NULL || band.to != NULL))
            scope_fail(item.scope, spot_of(item.node, NULL),
                       "this result's bands divide a score, so it needs \"on\" to say which");
        *APPEND(item.scope->loader->arena, bands, result->band_count) = band;
    }
    result->bands = bands;
}

static void compile_result(Result *result, Item item, Items contents)
{
    Loader *loader = item.scope->loader;
    const XmlNode *node = item.node;
    const bool reported = node_get(node, "from") != NULL;
    const Declarations *rolls = &item.scope->draft->roll_origins;
    const size_t roll = name_table_find(&rolls->names, node_id(node));
    const Item source =
        node_get(node, "about") || roll == NOT_FOUND ? item : rolls->items[roll].item;
    result->about = term_role_in(source.scope, source.node, "about", NOT_FOUND);
    if (result->kind == RESULT_CHOICE) {
        choice_compile(result, item, contents);
        if (result->type != NULL)
            compile_outcomes(result, item, contents);
        return;
    }
    if (contents.broken || !loader_at_most_one(loader, node, "is on from") ||
        ((reported || node_get(node, "values")) && !(result->type = declare_type(loader, node))))
        return;
    if (!node_is(node, "roll"))
        result->when = compile_when(item);
    if (node_is(node, "roll") && !has_bands(contents)) { /* the one card that it draws */
        result->kind = RESULT_FORMULA;
        result->value = draw_read_card(item.scope, roll, spot_of(node, "id"));
        result->type = result->value ? result->value->type : NULL;
    } else if (has_bands(contents) == (reported || node_get(node, "is") != NULL)) {
        scope_fail(item.scope, spot_of(node, NULL),
                   "a <result> needs just one of \"is\", bands, or from=\"report\"");
    } else if (reported) {
        loader_choice(loader, node, "from", "report", 0);
        result->kind = RESULT_REPORTED;
    } else if (node_get(node, "is") != NULL) {
        compile_formula(result, item);
    } else {
        compile_banded(result, item, contents);
    }
    if (result->type != NULL)
        compile_outcomes(result, item, contents);
}

const Expr *result_read(const Scope *scope, size_t index, Spot spot)
{
    Declaration *origin = &scope->draft->result_origins.items[index];
    Result *result = &scope->draft->results[index];
    ScopeVisit visit;
    if (scope_begin_visit(scope, origin, STAGE_WHEN, spot, &visit)) {
        compile_result(result, origin->item, origin->contents);
        scope_end_visit(scope, &visit);
    }
    return result->type ? build_leaf(scope->loader, EXPR_RESULT, result->type, index) : NULL;
}

void results_compile(Draft *draft)
{
    for (size_t i = 0; i < draft->order.result_count; i++)
        result_read(draft->scope, i, spot_of(draft->node, NULL));
}

const StepCompiler RESULT_COMPILER = {FORMS, COUNT_OF(FORMS), .within = {"order", "case.order"},
                                      .declare = declare_result,
                                      .compile_declared = results_compile};
