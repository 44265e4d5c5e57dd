#include "cli/offer.h"

#include "odds/situation.h"
#include "replay/replay.h"
#include "rules/load/load.h"

#include <string.h>
#include <sys/stat.h>

enum { MOST_NUMBERS_OFFERED = 30 };

typedef void RulesOffer(const Offering *offering, const Rules *rules);

void offer(const Offering *offering, const char *word)
{
    const char *plain = name_joined(offering->arena, word);
    if (strncmp(plain, offering->typed, strlen(offering->typed)) == 0)
        writer_line(offering->out, STYLE_PLAIN, "%s%s", offering->kept, plain);
}

Offering offering_after(const Offering *offering, size_t length)
{
    Offering rest = *offering;
    rest.kept = arena_format(rest.arena, "%s%.*s", rest.kept, (int)length, rest.typed);
    rest.typed += length;
    return rest;
}

static Offering last_of_list(const Offering *offering)
{
    const char *comma = strrchr(offering->typed, ',');
    return offering_after(offering, comma ? (size_t)(comma - offering->typed) + 1 : 0);
}

/* The name followed by `ending`; or, once "NAME=" has been typed, its values. */
static void offer_setting(const Offering *offering, const char *name, const Type *type,
                          const char *ending)
{
    Arena *arena = offering->arena;
    const size_t length = strcspn(offering->typed, "=");
    if (offering->typed[length] == '\0') {
        offer(offering, arena_format(arena, "%s%s", name, ending));
        return;
    }
    if (!name_equal(arena_copy(arena, offering->typed, length), name) || type_is_reference(type) ||
        (type->kind == TYPE_NUMBER && (int64_t)type->high - type->low >= MOST_NUMBERS_OFFERED))
        return;
    const Offering values = offering_after(offering, length + 1);
    for (Value value = type->low; value <= type->high; value++)
        offer(&values, type_show(type, value, arena));
}

static bool until_rules_are_loaded(void *replay, const Event *event)
{
    return replay_event(replay, event) && replay_judge(replay) == NULL;
}

static void with_rules_of_report(const Offering *offering, RulesOffer *then)
{
    /* Reading from a pipe would hang the shell, and use up what is in it. */
    struct stat file;
    if (stat(offering->report, &file) != 0 || !S_ISREG(file.st_mode))
        return;
    const Overrides overrides = {0};
    const Listener nobody = {0};
    Diagnostics ignored = {.arena = offering->arena};
    RulesCache *rules_cache = rules_cache_new();
    Replay *replay = replay_new(rules_cache, offering->report, &overrides, &nobody);
    const bool read_to_end =
        report_read(&(XmlInput){.path = offering->report},
                    &(EventHandler){.event = until_rules_are_loaded, .context = replay},
                    offering->arena, &ignored);
    replay_end(replay, read_to_end);
    if (replay_judge(replay) != NULL)
        then(offering, replay_judge(replay)->state->rules);
    replay_free(replay);
    rules_cache_free(rules_cache);
}

static void with_rules(const Offering *offering, RulesOffer *then)
{
    if (offering->rules == NULL) {
        if (offering->report != NULL)
            with_rules_of_report(offering, then);
        return;
    }
    Diagnostics ignored = {.arena = offering->arena};
    Rules *rules = rules_load(offering->rules, NULL, (Position){0}, &ignored);
    if (rules == NULL)
        return;
    then(offering, rules);
    rules_free(rules);
}

static void orders_of(const Offering *offering, const Rules *rules)
{
    for (size_t i = 0; i < rules->order_count; i++)
        offer(offering, rules->orders[i].heading.id);
}

static void options_of(const Offering *offering, const Rules *rules)
{
    for (size_t i = 0; i < rules->options.count; i++) {
        const Attribute *option = &rules->options.items[i];
        offer_setting(offering, option->heading.id, option->type, "=");
    }
}

/* Only those that the order uses, out of all that a report could say of its units. */
static void offer_circumstances(const Offering *offering, const Rules *rules, const char *ending)
{
    const OrderType *order = order_find(rules, offering->order);
    if (order == NULL)
        return;
    Planner *planner = planner_new(rules);
    const Plan *plan = planner_plan_nameless(planner, order);
    for (size_t i = 0; i < plan->input_count; i++) {
        const Input *input = &plan->inputs[i];
        if (input_is_circumstance(input) && !input->attribute->automatic)
            offer_setting(offering, input->name, input->attribute->type, ending);
    }
    planner_free(planner);
}

static void facts_of(const Offering *offering, const Rules *rules)
{
    offer_circumstances(offering, rules, "=");
}

static void fact_names_of(const Offering *offering, const Rules *rules)
{
    offer_circumstances(offering, rules, "");
}

static void results_of(const Offering *offering, const Rules *rules)
{
    const OrderType *order = order_find(rules, offering->order);
    for (size_t i = 0; order != NULL && i < order->result_count; i++)
        offer_setting(offering, order->results[i].heading.id, order->results[i].type, "");
}

void offer_rule_sets(const Offering *offering)
{
    const char *name = NULL;
    for (size_t i = 0; (name = rules_builtin_name(i, offering->arena)) != NULL; i++)
        offer(offering, name);
}

void offer_orders(const Offering *offering)
{
    with_rules(offering, orders_of);
}

void offer_options(const Offering *offering)
{
    with_rules(offering, options_of);
}

void offer_facts(const Offering *offering)
{
    with_rules(offering, facts_of);
}

void offer_fact_list(const Offering *offering)
{
    const Offering last = last_of_list(offering);
    with_rules(&last, fact_names_of);
}

void offer_result_list(const Offering *offering)
{
    const Offering last = last_of_list(offering);
    with_rules(&last, results_of);
}
