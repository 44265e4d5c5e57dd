#include "audit/search/survey.h"

#include "engine/relevance.h"
#include "odds/plan_edit.h"

static const bool *inputs_counted(const Space *space, const Given *givens, const bool *relevant,
                                  Arena *arena)
{
    bool *counted = ARENA_NEW(arena, bool, space->plan->input_count + 1);
    for (size_t i = 0; i < space->plan->input_count; i++)
        counted[i] = relevant[i] && given_count(&givens[i]) > 1;
    return counted;
}

static Diagram throw_within(const Facts *facts, Slots wanted, Diagram set, const bool *counted,
                            Throwing throwing)
{
    const Diagram spreads = layers_throw(facts, wanted, set, throwing);
    return space_keep_to(facts->space, spreads, counted);
}

Diagram situations_legal(Space *space, const Plan *plan, const Given *givens)
{
    const Diagram legal = space_legal(space, givens);
    Slot slot = NO_SLOT;
    const ChanceQuestion question = {
        .plan = plan_with_legality(plan_choosing(plan, true, &space->arena), &slot, &space->arena),
        .givens = givens,
        .wanted = {&slot, 1}};
    if (question.plan == NULL || space_gave_up(space))
        return legal;
    /* If it takes more than half of what is left, the dice rule nothing out. */
    const Effort rest = {space->effort.left / 2, space->effort.refusal};
    space->effort.left -= rest.left;
    const Facts facts = facts_new(space, &question);
    const bool *counted =
        inputs_counted(space, givens, relevant_inputs(&question, &space->arena), &space->arena);
    const Diagram throws =
        throw_within(&facts, question.wanted, diagram_only(space->diagrams, legal, counted),
                     counted, THROWN_ANY_CHOICE);
    const Diagram allowed =
        diagram_within(space->diagrams, legal, spreads_with_other(space, throws, 0));
    if (space_gave_up(space)) {
        space->effort = rest;
        space->was_forewarned = false;
        return legal;
    }
    space->effort.left += rest.left;
    return allowed;
}

static Value give_possible(void *space, const Value *values, const Value *situation)
{
    (void)situation;
    Space *its = space;
    effort_spend(&its->effort, 2 + spread_get(its->spreads, values[0]).count / 3, NOT_FOUND,
                 NO_SLOT);
    return spread_possible(its->spreads, values[0]);
}

const Survey *survey_new(Space *space, const SurveyQuestion *question)
{
    Arena *arena = &space->arena;
    const Given *givens = question->as_stated ? space->stated : space->givens;
    Survey *survey = ARENA_NEW(arena, Survey, 1);
    const ChanceQuestion all = {.plan = question->plan,
                                .givens = givens,
                                .wanted = slots_join(question->wanted, question->also, arena)};
    *survey = (Survey){.space = space,
                       .wanted = {all.wanted.items, question->wanted.count},
                       .relevant = relevant_inputs(&all, arena)};
    survey->counted = inputs_counted(space, givens, survey->relevant, arena);
    survey->legal = situations_legal(space, question->plan, givens);
    survey->searched = diagram_only(space->diagrams, survey->legal, survey->counted);
    survey->facts = facts_new(
        space, &(ChanceQuestion){.plan = all.plan, .givens = givens, .wanted = survey->wanted});
    survey->chances =
        throw_within(&survey->facts, survey->wanted, survey->searched, survey->counted,
                     question->apart ? THROWN_APART : THROWN_AS_USUAL);
    survey->possible =
        diagram_map(space->diagrams, survey->chances, (Combiner){give_possible, space});
    return survey;
}

Diagram survey_instead(const Survey *survey, const Plan *plan, Slots wanted, Diagram set)
{
    const ChanceQuestion question = {
        .plan = plan, .givens = survey->facts.givens, .wanted = wanted};
    const Facts facts = facts_new(survey->space, &question);
    return throw_within(&facts, wanted, set, survey->counted, THROWN_AS_USUAL);
}

typedef struct {
    const Spreads *spreads;
    Test test;
} Sifting;

static Value give_if_passes(void *context, const Value *values, const Value *situation)
{
    (void)situation;
    const Sifting *sifting = context;
    const Spread spread = spread_get(sifting->spreads, values[0]);
    return sifting->test.passes(sifting->test.context, spread) ? 1 : LEFT_OUT;
}

Diagram spreads_where(Space *space, Diagram spreads, Test test)
{
    Sifting sifting = {space->spreads, test};
    return diagram_map(space->diagrams, spreads, (Combiner){give_if_passes, &sifting});
}

static bool has_value(const void *value, Spread spread)
{
    return spread_has(spread, 0, *(const Value *)value);
}

Diagram spreads_with(Space *space, Diagram spreads, Value value)
{
    return spreads_where(space, spreads, (Test){has_value, &value});
}

static bool has_other_value(const void *value, Spread spread)
{
    for (size_t i = 0; i < spread.count; i++)
        if (spread_values(spread, i)[0] != *(const Value *)value)
            return true;
    return false;
}

Diagram spreads_with_other(Space *space, Diagram spreads, Value value)
{
    return spreads_where(space, spreads, (Test){has_other_value, &value});
}

mpz_srcptr survey_count(const Survey *survey, Diagram set, Arena *arena)
{
    return diagram_count(survey->space->diagrams, set, survey->counted, arena);
}

Diagram survey_fact(const Survey *survey, Slot slot)
{
    return space_keep_to(survey->space, facts_slot(&survey->facts, slot), survey->counted);
}

const Distribution *survey_exactly(const Survey *survey, const Value *situation, Arena *arena)
{
    const Facts *facts = &survey->facts;
    Given *givens = ARENA_NEW(arena, Given, facts->plan->input_count);
    for (size_t i = 0; i < facts->plan->input_count; i++)
        givens[i] = given_count(&facts->givens[i]) > 1 ? (Given){.set = set_of(situation[i])}
                                                       : facts->givens[i];
    const Question question = {.plan = facts->plan,
                               .givens = givens,
                               .purpose = PURPOSE_WEIGH,
                               .steps = facts->steps,
                               .keep = survey->wanted};
    Exploration rows;
    if (!explore_within(&survey->space->effort, question, &rows, arena))
        return NULL;
    return distribution_from(&rows, survey->wanted.count, arena);
}

/* The inputs that an example must get right: those counted, and those that a requirement reads. */
static const bool *inputs_that_matter(const Survey *survey)
{
    Arena *arena = &survey->space->arena;
    const Plan *plan = survey->facts.plan;
    ChanceQuestion question = {.plan = plan, .givens = survey->facts.givens};
    const Value *fixed = fixed_frame(&question, arena);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (plan->steps[s].class->can_forbid && !node_is_false(plan->steps[s].when, fixed))
            question.wanted = slots_join(question.wanted, plan->steps[s].reads, arena);
    bool *matter = relevant_inputs(&question, arena);
    for (size_t i = 0; i < plan->input_count; i++)
        matter[i] = survey->counted[i] || (matter[i] && given_count(&question.givens[i]) > 1);
    return matter;
}

const Value *survey_simplest(const Survey *survey, Diagram set)
{
    Diagrams *diagrams = survey->space->diagrams;
    Diagram legal = diagram_within(diagrams, survey->legal, set);
    if (survey->space->forces != NULL)
        legal = diagram_only(diagrams, legal, inputs_that_matter(survey));
    return space_simplest(survey->space, legal);
}

/* `odds` takes a list, with a value for each unit of the role. */
static void state_for_all(const Plan *plan, const Input *one, bool *stated)
{
    for (size_t i = 0; i < plan->input_count; i++)
        stated[i] |= &plan->inputs[i] == one ||
                     (one->place > 0 && plan->inputs[i].reference == one->reference);
}

/* Only such a list tells `odds` how many units a role has. False if there can be none. */
static bool state_size(const Space *space, size_t role, bool *stated)
{
    const Plan *plan = space->plan;
    const Input *spare = NULL;
    for (size_t i = plan->input_count; i-- > 0;) {
        const Input *input = &plan->inputs[i];
        if (input->place == 0 || input->reference->path != role ||
            given_count(&space->givens[i]) <= 1)
            continue;
        if (stated[i])
            return true;
        spare = input;
    }
    if (spare != NULL)
        state_for_all(plan, spare, stated);
    return spare != NULL;
}

Example survey_example(const Survey *survey, const Value *situation, Arena *arena)
{
    Space *space = survey->space;
    const Plan *plan = space->plan;
    space_changes(space);
    bool *stated = ARENA_NEW(&space->arena, bool, plan->input_count + 1);
    for (size_t i = 0; i < plan->input_count; i++) {
        const bool has_default = space->usual[i] != EVERYWHERE;
        if (has_default ? diagram_at(space->diagrams, space->usual[i], situation) == LEFT_OUT
                        : survey->counted[i])
            state_for_all(plan, &plan->inputs[i], stated);
    }
    Example example = {.found = true, .plan = plan, .has_fewest_units = true, .can_be_asked = true};
    for (size_t r = 0; r < plan->order->role_count; r++)
        if (plan->shape.role_sizes[r] > (plan->order->roles[r].optional ? 0 : 1)) {
            example.has_fewest_units = false;
            example.can_be_asked &= state_size(space, r, stated);
        }
    Setting *settings = NULL;
    for (size_t i = 0; i < plan->input_count; i++)
        if (stated[i])
            *APPEND(arena, settings, example.count) = (Setting){&plan->inputs[i], situation[i]};
    example.settings = settings;
    if (space->forces != NULL)
        example.units = forces_names(space, situation, inputs_that_matter(survey), arena);
    return example;
}

bool survey_reads_thrown_fact(const Survey *survey)
{
    for (size_t i = 0; i < survey->facts.plan->input_count; i++)
        if (survey->relevant[i] && survey->facts.chancy[i])
            return true;
    return false;
}

bool slots_read_dice(const Plan *plan, const bool *relevant)
{
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        if (step->class->is_random && slots_any_marked(step->writes, relevant))
            return true;
    }
    return false;
}
