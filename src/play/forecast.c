#include "play/forecast.h"

#include "game/places.h"
#include "play/trial.h"
#include "rules/harm.h"

#include <string.h>

/* Nothing reaches so far that a cell beyond this is worth trying. */
enum { FURTHEST_CONTACT = 30 };

static void begin_fresh_turn(State *state)
{
    const size_t count = state->rules->attributes[OWNER_TURN].count;
    for (size_t i = 0; i < count; i++)
        if (state->rules->attributes[OWNER_TURN].items[i].written)
            state->turn->attributes[i] = (AttributeState){0};
    state->turn_began = state->half_began = ++state->now;
    state->turn_number++;
    state->sequence = (Sequence){0};
}

/* With any leader who is with it, and facing its target. */
static void bring_up(State *state, Owner *unit, const Owner *target, GridCell cell)
{
    const GridCell start = unit->place.cell;
    if (!cell_equal(start, cell)) {
        place_put(state, unit, cell, TRIAL_LINE);
        for (Owner *leader = NULL; (leader = place_leader_in(state, unit, start)) != NULL;)
            place_put(state, leader, cell, TRIAL_LINE);
    }
    place_face(state, unit, grid_direction(&state->board->grid, cell, target->place.cell));
}

static Owner *placed_unit(const State *state, const Attempt *attempt, size_t role)
{
    if (role == NOT_FOUND || attempt->roles[role].unit_count != 1 ||
        attempt->roles[role].units[0] < 0)
        return NULL;
    Owner *unit = state->units[attempt->roles[role].units[0]];
    return unit->place.where == WHERE_CELL ? unit : NULL;
}

/* `prospect` says what is to be different. */
static bool try_prospect(Prospect *prospect, const Judge *judge, const Attempt *attempt,
                         Arena *arena)
{
    prospect->before = trial_game(judge, arena);
    State *state = prospect->before.state;
    if (prospect->is_later)
        begin_fresh_turn(state);
    if (prospect->moves)
        bring_up(state, placed_unit(state, attempt, 0),
                 placed_unit(state, attempt, order_find_role(attempt->order, "target")),
                 prospect->cell);
    const Judge after = trial_game(&prospect->before, arena);
    prospect->judged = judge_order(&after, attempt, arena);
    return trial_is_legal(prospect->judged);
}

static bool find_contact(Prospect *prospect, const Judge *judge, const Attempt *attempt)
{
    const State *state = judge->state;
    const Owner *unit = placed_unit(state, attempt, 0);
    const Owner *target = placed_unit(state, attempt, order_find_role(attempt->order, "target"));
    if (unit == NULL || target == NULL)
        return false;
    const Grid *grid = &state->board->grid;
    const GridCell goal = target->place.cell;
    const int apart = grid_distance(grid, THROUGH_EDGES, unit->place.cell, goal);
    const int reach = apart < FURTHEST_CONTACT ? apart : FURTHEST_CONTACT;
    Arena scratch = {0};
    int nearest = INT32_MAX;
    for (int row = goal.row - reach; row <= goal.row + reach; row++)
        for (int column = goal.column - reach; column <= goal.column + reach; column++) {
            Prospect trial = {.is_later = true, .moves = true, .cell = {column, row}};
            if (!grid_contains(grid, trial.cell))
                continue;
            const int steps = grid_distance(grid, THROUGH_EDGES, unit->place.cell, trial.cell);
            if (steps >= nearest || (steps > 0 && place_occupant(state, trial.cell) != NULL))
                continue;
            if (try_prospect(&trial, judge, attempt, &scratch)) {
                nearest = steps;
                *prospect = trial;
            }
            arena_reset(&scratch);
        }
    arena_free(&scratch);
    return nearest != INT32_MAX;
}

Prospect prospect_on_contact(const Judge *judge, const Attempt *attempt, Arena *arena)
{
    Prospect prospect = {0};
    if (try_prospect(&prospect, judge, attempt, arena))
        return prospect;
    prospect.is_later = true;
    if (try_prospect(&prospect, judge, attempt, arena))
        return prospect;
    if (!find_contact(&prospect, judge, attempt))
        prospect = (Prospect){0};
    (void)try_prospect(&prospect, judge, attempt, arena);
    return prospect;
}

static bool can_be_weighed(const JudgedOrder *judged, Diagnostics *problems)
{
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        if (judged->verdict == VERDICT_ILLEGAL && finding->severity == SEVERITY_ERROR)
            diagnostics_add(problems, SEVERITY_UNREADABLE, "line", (Position){0},
                            "this would be illegal: %s", finding->message);
    if (judged->order == NULL && problems->count == 0)
        diagnostics_add(problems, SEVERITY_UNREADABLE, "line", (Position){0},
                        "there are no odds for this: %s",
                        judged->remark != NULL ? judged->remark : "it is illegal");
    return problems->count == 0;
}

const Odds *forecast_odds(const Judge *judge, const JudgedOrder *judged, Diagnostics *problems)
{
    if (!can_be_weighed(judged, problems))
        return NULL;
    const OddsQuestion question = {
        .plan = judged->participants.plan,
        .givens = judged->givens,
        .evidence = evidence_without_dice(judged->order, judged->evidence, problems->arena)};
    return odds_work_out(judge->chances, &question, problems);
}

/* What the game knows of an input of the fight; empty if it is to keep its default. */
static ValueSet known_of(const Prospect *prospect, const Input *input)
{
    const JudgedOrder *judged = prospect->judged;
    const Plan *plan = judged->participants.plan;
    for (size_t i = 0; i < plan->input_count; i++) {
        const Belief *belief = &judged->participants.beliefs[i];
        if (plan->inputs[i].kind == input->kind && strcmp(plan->inputs[i].name, input->name) == 0)
            return judged->givens[i].derived ||
                           (belief->origin == ORIGIN_DEFAULT && !belief->measured &&
                            set_equal(judged->givens[i].set,
                                      belief_by_default(input->attribute).likely))
                       ? (ValueSet){0}
                       : judged->givens[i].set;
    }
    const size_t role = input->reference->path;
    if (input->kind != REFERENCE_ATTRIBUTE || role >= judged->order->role_count ||
        judged->participants.parties[role].count != 1 ||
        judged->participants.parties[role].units[0]->id == NULL)
        return (ValueSet){0};
    const State *state = prospect->before.state;
    const Belief belief = state_belief(
        state, state->units[judged->participants.parties[role].units[0]->number], input->index);
    return belief.origin != ORIGIN_DEFAULT ? belief.likely : (ValueSet){0};
}

const Fights *forecast_fight(const Prospect *prospect, Bout **bout, Diagnostics *problems)
{
    Arena *arena = problems->arena;
    const State *state = prospect->before.state;
    *bout = NULL;
    if (!can_be_weighed(prospect->judged, problems))
        return NULL;
    ValueSet *options = ARENA_NEW(arena, ValueSet, state->rules->options.count + 1);
    for (size_t i = 0; i < state->rules->options.count; i++)
        if (state->options[i].origin != ORIGIN_DEFAULT)
            options[i] = state->options[i].likely;
    *bout = bout_open(&(Variant){state->rules, options}, prospect->judged->order->heading.id,
                      (BoutLimits){0}, problems);
    if (*bout == NULL)
        return NULL;
    Situation *situation = &(*bout)->situation;
    for (size_t i = 0; i < situation->plan->input_count; i++) {
        const Input *input = &situation->plan->inputs[i];
        const ValueSet known =
            input_is_circumstance(input) ? known_of(prospect, input) : (ValueSet){0};
        if (set_is_empty(known) || known.unknown || known.none)
            continue;
        situation->givens[i] = (Given){.set = known};
        situation->stated[i] = true;
    }
    situation_make_legal(situation, arena);
    bout_settle_defaults(*bout, arena);
    return fights_work_out(*bout, (Slots){0}, problems);
}

const PlayQuestion *forecast_question(const Rules *rules, const Diagnostic *refusal, Arena *arena)
{
    const size_t index =
        refusal->word != NULL ? name_table_find(&rules->options.names, refusal->word) : NOT_FOUND;
    if (index == NOT_FOUND)
        return NULL;
    const Attribute *option = &rules->options.items[index];
    PlayQuestion *question = ARENA_NEW(arena, PlayQuestion, 1);
    *question = (PlayQuestion){.kind = ASK_OPTION,
                               .text = question_of_option(option, arena),
                               .detail = option->heading.text,
                               .may_stay_open = true,
                               .name = arena_string(arena, option->heading.id)};
    question_offer_values(question, option->type, type_everything(option->type), arena);
    return question;
}

static void add_harms(Harms *harms, const Judge *judge, const JudgedOrder *judged, size_t index,
                      Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    const Result *result = &judged->order->results[index];
    const ChanceQuestion question = {
        .plan = plan,
        .givens = judged->givens,
        .evidence = evidence_without_dice(judged->order, judged->evidence, arena),
        .wanted = {&plan->results[index].value, 1}};
    const Distribution *chances = chances_settled(judge->chances, &question, arena);
    if (chances == NULL || distribution_has(chances, 0, VALUE_UNKNOWN))
        return;
    chances = distribution_keep(chances, arena);
    for (size_t i = 0; i < chances->count; i++) {
        const Value value = chances->items[i].values[0];
        const size_t role = result_victim(result, value);
        if (role != NOT_FOUND && (value > 0 || result_outcome(result, value) != NULL))
            *APPEND(arena, harms->items, harms->count) =
                (Harm){judged_outcome(judged, index, value, arena),
                       chances->items[i].chance,
                       result,
                       value,
                       role,
                       party_name(&judged->participants.parties[role], arena)};
    }
}

Harms forecast_harms(const Judge *judge, const Offer *offer, Arena *arena)
{
    const Judge copy = trial_game(judge, arena);
    const Attempt attempt = offer_attempt(copy.state, offer, arena);
    return forecast_harms_of(judge, judge_order(&copy, &attempt, arena), arena);
}

Harms forecast_harms_of(const Judge *judge, const JudgedOrder *judged, Arena *arena)
{
    Harms harms = {0};
    for (size_t i = 0; judged->order != NULL && i < judged->order->result_count; i++)
        add_harms(&harms, judge, judged, i, arena);
    return harms;
}
