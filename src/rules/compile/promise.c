/* What a rule set says of its orders that play has no use for: promises, intended anomalies, and
 * the endings of a fight. */
#include "rules/compile/parts.h"

#include "base/number.h"
#include "base/suggestion.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"

#include <string.h>

/* "1/6", "0", "1" or "25%". */
static Fraction read_chance(Loader *loader, const XmlNode *node, const char *attribute,
                            int otherwise)
{
    const char *text = node_get(node, attribute);
    if (text == NULL)
        return (Fraction){otherwise, 1};
    const size_t length = strcspn(text, "/%");
    int top = 0;
    int bottom = strcmp(text + length, "%") == 0 ? 100 : 1;
    const bool read = number_parse_bytes(text, length, &top) &&
                      (text[length] == '/' ? number_parse(text + length + 1, &bottom)
                                           : text[length] == '\0' || bottom == 100);
    if (read && top >= 0 && top <= bottom && bottom > 0 && bottom <= VALUE_LIMIT)
        return (Fraction){top, bottom};
    loader_fail(loader, spot_of(node, attribute),
                "\"%s\" is not a chance; write one from 0 to 1, such as 1/6 or 25%%", text);
    return (Fraction){otherwise, 1};
}

static size_t add_condition(Draft *draft, const XmlNode *node, const Syntax *syntax)
{
    if (syntax == NULL)
        return NOT_FOUND;
    Heading heading = loader_heading(node);
    heading.text = syntax_text(syntax, draft->loader->arena);
    const Expr *value = compile_as(draft->scope, syntax, &YES_NO_TYPE);
    return value ? draft_add_let(draft, heading, value, true) : NOT_FOUND;
}

static size_t add_when(Draft *draft, const XmlNode *node)
{
    if (node_get(node, "when") == NULL)
        return NOT_FOUND;
    return add_condition(draft, node, syntax_parse(draft->loader, node, "when"));
}

static size_t read_order(Loader *loader, const XmlNode *node)
{
    const char *name = node_get(node, "order");
    return name ? loader_find_order(loader, name, spot_of(node, "order")) : NOT_FOUND;
}

static Promise compile_promise(Loader *loader, const XmlNode *node)
{
    Promise promise = {.heading = loader_heading(node), .order = read_order(loader, node)};
    promise.from = read_chance(loader, node, "from", 0);
    promise.to = read_chance(loader, node, "to", 1);
    if ((int64_t)promise.from.numerator * promise.to.denominator >
        (int64_t)promise.to.numerator * promise.from.denominator)
        loader_fail(loader, spot_of(node, "to"), "\"to\" cannot be less than \"from\"");
    const Syntax *list = syntax_parse_list(loader, node, "chance");
    if (promise.order == NOT_FOUND || list == NULL)
        return promise;
    Draft *draft = &loader->drafts[promise.order];
    size_t *chances = ARENA_NEW(loader->arena, size_t, list->operand_count);
    promise.when = add_when(draft, node);
    for (size_t i = 0; i < list->operand_count; i++)
        chances[i] = add_condition(draft, node, list->operands[i]);
    promise.chances = chances;
    promise.chance_count = list->operand_count;
    return promise;
}

static void offer_if_wanted(Suggestion *suggestion, const char *name, bool *found)
{
    suggestion_offer(suggestion, name);
    *found |= name_equal(name, suggestion->written);
}

/* A misspelt name would quietly acknowledge nothing. */
static void check_name(const Draft *draft, const XmlNode *node, const char *attribute)
{
    const char *name = node_get(node, attribute);
    if (name == NULL)
        return;
    const bool modifier = name_equal(attribute, "modifier");
    Suggestion suggestion = suggestion_for(name);
    bool found = false;
    for (size_t i = 0; !modifier && i < draft->order.result_count; i++)
        offer_if_wanted(&suggestion, draft->results[i].heading.id, &found);
    for (size_t i = 0; i < draft->order.roll_count; i++) {
        const Roll *roll = &draft->rolls[i];
        if (!modifier && roll->result == NOT_FOUND)
            offer_if_wanted(&suggestion, roll->heading.id, &found);
        for (size_t j = 0; modifier && j < roll->modifier_count; j++)
            offer_if_wanted(&suggestion, roll->modifiers[j].heading.id, &found);
    }
    if (!found)
        loader_fail(draft->loader, spot_of(node, attribute), "the order \"%s\" has no %s \"%s\"%s",
                    draft->order.heading.id, attribute, name,
                    suggestion_text(&suggestion, &draft->loader->scratch));
}

/* The audit knows a value only by its usual spelling, and not by a synonym. */
static void read_value(const Draft *draft, const XmlNode *node, Intended *intended)
{
    Loader *loader = draft->loader;
    if (intended->result == NULL || intended->value == NULL)
        return;
    const size_t result = name_table_find(&draft->result_origins.names, intended->result);
    if (result == NOT_FOUND)
        return;
    const Type *type = draft->results[result].type;
    ValueSet set = {0};
    if (type_read(type, intended->value, &set) && set_is_single(set))
        intended->value = type_show(type, set_only(set), loader->arena);
    else
        loader_fail(loader, spot_of(node, "value"), "%s cannot be \"%s\"%s", intended->result,
                    intended->value, type_advice(type, intended->value, &loader->scratch));
}

static Intended compile_intended(Loader *loader, const XmlNode *node)
{
    static const char kinds[] = "immune certain gap overlap dead backwards promise dip";
    Intended intended = {.heading = loader_heading(node),
                         .result = node_get(node, "result"),
                         .value = node_get(node, "value"),
                         .modifier = node_get(node, "modifier"),
                         .when = NOT_FOUND};
    intended.kind = (AnomalyKind)loader_choice(loader, node, "kind", kinds, ANOMALY_PROMISE);
    intended.order = read_order(loader, node);
    if (node_get(node, "order") == NULL && node_get(node, "when") != NULL)
        loader_fail(loader, spot_of(node, "when"),
                    "\"when\" needs \"order\", to say what it reads");
    if (intended.order == NOT_FOUND)
        return intended;
    Draft *draft = &loader->drafts[intended.order];
    intended.when = add_when(draft, node);
    if (intended.kind != ANOMALY_PROMISE && loader->fault_count == 0) {
        check_name(draft, node, "result");
        check_name(draft, node, "modifier");
        read_value(draft, node, &intended);
    }
    return intended;
}

static NamedEnding compile_ending(Loader *loader, const XmlNode *node)
{
    NamedEnding ending = {.heading = loader_heading(node), .order = read_order(loader, node)};
    ending.winner = (Winner)loader_choice(loader, node, "winner", "unit target neither", 0);
    if (ending.order == NOT_FOUND)
        return ending;
    Draft *draft = &loader->drafts[ending.order];
    if (draft_find_role(draft, "target") == NOT_FOUND)
        loader_fail(loader, spot_of(node, "order"),
                    "the order \"%s\" has no target, so there is no fight to end",
                    draft->order.heading.id);
    else
        ending.when = add_when(draft, node);
    return ending;
}

/* What the original's designer said lapses if house rules have taken away something that it names.
 * Any fault since `before` is then unsaid. */
static bool lapses(Loader *loader, XmlNode *node, Diagnostics before, size_t faults_before)
{
    if (loader->fault_count == faults_before || loader->exhausted ||
        !loader_is_inherited(loader, node))
        return false;
    *loader->problems = before;
    if (before.last != NULL)
        before.last->next = NULL;
    loader->fault_count = faults_before;
    node_detach(node);
    return true;
}

void promises_compile(Loader *loader)
{
    Rules *rules = loader->rules;
    Promise *promises = NULL;
    Intended *intended = NULL;
    NamedEnding *endings = NULL;
    XmlNode *next = NULL;
    for (XmlNode *part = rules->tree->first_child; part != NULL; part = next) {
        next = part->next;
        const Diagnostics before = *loader->problems;
        const size_t faults = loader->fault_count;
        if (node_is(part, "promise")) {
            const Promise promise = compile_promise(loader, part);
            if (!lapses(loader, part, before, faults))
                *APPEND(loader->arena, promises, rules->promise_count) = promise;
        } else if (node_is(part, "intended")) {
            const Intended anomaly = compile_intended(loader, part);
            if (!lapses(loader, part, before, faults))
                *APPEND(loader->arena, intended, rules->intended_count) = anomaly;
        } else if (node_is(part, "ending")) {
            const NamedEnding ending = compile_ending(loader, part);
            if (!lapses(loader, part, before, faults))
                *APPEND(loader->arena, endings, rules->ending_count) = ending;
        }
    }
    rules->promises = promises;
    rules->intended = intended;
    rules->endings = endings;
}
