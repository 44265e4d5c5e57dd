/* Any bytes as a rule set: loaded and printed, then each order planned and evaluated a little. */
#include "fuzz/fuzz.h"

#include "engine/explore.h"
#include "rules/load/load.h"
#include "sheet/listing/listing.h"
#include "sheet/sheet.h"
#include "write/finding.h"

enum { SMALL_BUDGET = 2000 };

static void evaluate(const Plan *plan, Purpose purpose, Arena *arena)
{
    Given *givens = ARENA_NEW(arena, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++)
        givens[i] = given_by_default(&plan->inputs[i]);
    Slot *results = ARENA_NEW(arena, Slot, plan->order->result_count);
    for (size_t i = 0; i < plan->order->result_count; i++)
        results[i] = plan->results[i].value;
    const Question question = {.plan = plan,
                               .givens = givens,
                               .purpose = purpose,
                               .keep = {results, plan->order->result_count},
                               .budget = SMALL_BUDGET};
    const Exploration found = explore(&question, arena);
    if (purpose == PURPOSE_JUDGE && found.row_count > 0)
        exploration_witness(&found, 0, arena);
}

static void exercise(const Rules *rules, Writer *out, Arena *arena)
{
    const Article listing = listing_make(rules, arena);
    article_write_text(&listing, out);
    const Sheet sheet = sheet_make(&(Variant){.rules = rules}, arena);
    sheet_write_text(&sheet, out);
    Planner *planner = planner_new(rules);
    for (size_t i = 0; i < rules->order_count; i++) {
        const Plan *plan = planner_plan_nameless(planner, &rules->orders[i]);
        evaluate(plan, PURPOSE_JUDGE, arena);
        evaluate(plan, PURPOSE_WEIGH, arena);
        arena_reset(arena);
    }
    planner_free(planner);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    xml_prepare();
    Arena arena = {0};
    Writer out = silent_writer();
    Diagnostics problems = {.arena = &arena};
    Rules *rules = rules_load_text("rules.xml", (const char *)data, size, &problems);
    findings_write(&out, &problems);
    if (rules != NULL) {
        exercise(rules, &out, &arena);
        rules_free(rules);
    }
    arena_free(&arena);
    return 0;
}
