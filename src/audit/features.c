#include "audit/features.h"

enum { FEWEST_COLUMNS = 3 };

/* False if the slot has no name that a designer would know. */
static bool describe_worked(const Plan *plan, Slot slot, Feature *feature, Arena *arena)
{
    const OrderType *order = plan->order;
    *feature = (Feature){.kind = FEATURE_WORKED, .slot = slot};
    if (slot < plan->input_count) {
        feature->name = input_label(&plan->inputs[slot], arena);
        feature->type = plan->inputs[slot].attribute->type;
    }
    for (size_t i = 0; i < order->let_count; i++)
        if (plan->lets[i] == slot && !order->lets[i].for_audit) {
            feature->name = order->lets[i].heading.id;
            feature->type = order->lets[i].value->type;
        }
    for (size_t i = 0; i < order->result_count; i++)
        if (plan->results[i].value == slot) {
            feature->name = order->results[i].heading.id;
            feature->type = order->results[i].type;
        }
    for (size_t i = 0; i < order->roll_count; i++)
        if (plan->rolls[i].net == slot)
            *feature = (Feature){.kind = FEATURE_NET,
                                 .name = arena_format(arena, "%s.net", order->rolls[i].heading.id),
                                 .type = &NUMBER_TYPE,
                                 .slot = slot,
                                 .rolls = {i}};
    return feature->name != NULL && *feature->name != '\0' && feature->type->kind <= TYPE_WORD;
}

static void add_lead(const Survey *survey, Features *features, Arena *arena)
{
    Feature nets[2];
    size_t count = 0;
    for (size_t i = 0; i < features->count; i++)
        if (features->items[i].kind == FEATURE_NET && count++ < 2)
            nets[count - 1] = features->items[i];
    if (count == 2)
        *APPEND(&survey->space->arena, features->items, features->count) = (Feature){
            .kind = FEATURE_LEAD,
            .name = arena_format(arena, "%s - %s", nets[0].name, nets[1].name),
            .type = &NUMBER_TYPE,
            .values = facts_operate(survey->space, EXPR_SUBTRACT, nets[0].values, nets[1].values),
            .slot = NO_SLOT,
            .rolls = {nets[0].rolls[0], nets[1].rolls[0]}};
}

Features features_of(const Survey *survey, Arena *arena)
{
    Space *space = survey->space;
    const Facts *facts = &survey->facts;
    const Plan *plan = space->plan;
    Features features = {0};
    for (Slot i = 0; i < plan->input_count; i++)
        if (survey->counted[i])
            *APPEND(&space->arena, features.items, features.count) =
                (Feature){.kind = FEATURE_INPUT,
                          .name = input_label(&plan->inputs[i], arena),
                          .type = plan->inputs[i].attribute->type,
                          .values = survey_fact(survey, i),
                          .slot = i};
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Slot slot = plan->steps[s].target;
        Feature feature;
        Value constant;
        if (!facts->steps[s] || facts->thrown[s] || slot == NO_SLOT ||
            slots_have(survey->wanted, slot) || !describe_worked(plan, slot, &feature, arena))
            continue;
        feature.values = survey_fact(survey, slot);
        if (!diagram_is_constant(space->diagrams, feature.values, &constant))
            *APPEND(&space->arena, features.items, features.count) = feature;
    }
    add_lead(survey, &features, arena);
    return features;
}

static bool is_slot(const Node *node, Slot slot)
{
    return node->kind == EXPR_INPUT && node->slot == slot;
}

/* How many rows of a lookup it chooses among, or how often it is set against a plain number. */
static size_t count_cases(const Node *node, Slot slot)
{
    if (node == NULL)
        return 0;
    if (node->kind == EXPR_SELECT && is_slot(node->a, slot))
        return node->case_count;
    if (node->kind == EXPR_EQUAL || node->kind == EXPR_BELOW || node->kind == EXPR_AT_MOST)
        return (is_slot(node->a, slot) && node->b->kind == EXPR_CONSTANT) ||
               (is_slot(node->b, slot) && node->a->kind == EXPR_CONSTANT);
    size_t count =
        count_cases(node->a, slot) + count_cases(node->b, slot) + count_cases(node->c, slot);
    for (size_t i = 0; i < node->case_count; i++)
        count += count_cases(node->cases[i], slot);
    return count;
}

/* It chooses among the bands, or among the numbers that they or the dice are read against. */
static bool picks_column(const Survey *survey, Slot slot)
{
    const Plan *plan = survey->facts.plan;
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        if (!survey->facts.steps[s] || step->class->adds_up)
            continue;
        size_t cases = count_cases(step->value, slot);
        size_t count;
        for (const BandNodes *band = step_bands(plan, step, &count); count-- > 0; band++)
            cases += (count_cases(band->when, slot) > 0) + count_cases(band->from, slot) +
                     count_cases(band->to, slot);
        if (cases >= FEWEST_COLUMNS)
            return true;
    }
    return false;
}

static bool is_at_end(Space *space, const Feature *column, Diagram set, Diagram among)
{
    Diagrams *diagrams = space->diagrams;
    const Values all =
        diagram_values(diagrams, diagram_within(diagrams, column->values, among), &space->arena);
    const Values some =
        diagram_values(diagrams, diagram_within(diagrams, column->values, set), &space->arena);
    if (some.count == 0 || some.count >= all.count)
        return false;
    return some.items[some.count - 1] == all.items[some.count - 1] ||
           some.items[0] == all.items[all.count - some.count];
}

bool is_at_end_of_table(const Survey *survey, Diagram set, Diagram among)
{
    const Features features = features_of(survey, &survey->space->arena);
    for (size_t i = 0; i < features.count; i++) {
        const Feature *feature = &features.items[i];
        if (feature->kind <= FEATURE_WORKED && feature->type->kind == TYPE_NUMBER &&
            picks_column(survey, feature->slot) && is_at_end(survey->space, feature, set, among))
            return true;
    }
    return false;
}
