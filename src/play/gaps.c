/* Finds what an order lacks by supposing each unknown in turn, and seeing whether the judge then
 * says anything different. */
#include "game/places.h"
#include "play/hand_parts.h"
#include "play/trial.h"

#include <string.h>

enum { MOST_WATCHED = 4, MOST_SUPPOSED = 32 };

typedef enum { GAP_OPTION, GAP_FACING, GAP_FACT, GAP_ATTRIBUTE } GapKind;

typedef struct {
    GapKind kind;
    size_t index; /* of the option, the unit, the fact or the attribute */
    size_t role;  /* NOT_FOUND unless it is about a role's units */
    const Attribute *attribute;
    const char *name;  /* as a report writes it */
    const char *whose; /* for the question; may be NULL */
    ValueSet values;
} Gap;

typedef struct {
    const Gap *gap;
    Value value;
} Supposition;

/* What the judge makes of the order. */
typedef struct {
    bool is_legal;
    size_t untested;
    ValueSet slots[MOST_WATCHED];
} Glimpse;

typedef struct {
    EntryInHand *hand;
    const Judge *judge;
    const Attempt *attempt;
    Slots watched;
    Glimpse as_it_is;
    Gap *gaps;
    size_t count;
} Search;

static Glimpse glimpse_of(const Search *search, const JudgedOrder *judged)
{
    Glimpse glimpse = {.is_legal = trial_is_legal(judged), .untested = judged->untested_count};
    for (size_t i = 0; judged->order != NULL && i < search->watched.count; i++)
        glimpse.slots[i] = marginals_get(judged->working, search->watched.items[i]);
    return glimpse;
}

static void suppose(State *state, Attempt *attempt, Supposition supposition, Arena *arena)
{
    const Gap *gap = supposition.gap;
    const ValueSet set = set_of(supposition.value);
    if (gap->kind == GAP_OPTION) {
        state_set(state, &state->options[gap->index], set, ORIGIN_STATED, TRIAL_LINE);
    } else if (gap->kind == GAP_FACING) {
        place_face(state, state->units[gap->index], (Direction)supposition.value);
    } else if (gap->kind == GAP_FACT) {
        const size_t count = attempt->order->facts.count;
        attempt->facts =
            memcpy(ARENA_NEW(arena, ValueSet, count), attempt->facts, count * sizeof(ValueSet));
        attempt->facts[gap->index] = set;
    } else {
        Statement *statements = ARENA_NEW(arena, Statement, attempt->statement_count + 1);
        for (size_t i = 0; i < attempt->statement_count; i++)
            statements[i] = attempt->statements[i];
        statements[attempt->statement_count++] = (Statement){.owner = OWNER_UNIT,
                                                             .role = gap->role,
                                                             .attribute = gap->index,
                                                             .set = set,
                                                             .word = gap->name};
        attempt->statements = statements;
    }
}

static Glimpse glimpse_if(const Search *search, Supposition supposition)
{
    Arena arena = {0};
    const Judge copy = trial_game(search->judge, &arena);
    Attempt attempt = *search->attempt;
    suppose(copy.state, &attempt, supposition, &arena);
    const Glimpse glimpse = glimpse_of(search, judge_order(&copy, &attempt, &arena));
    arena_free(&arena);
    return glimpse;
}

static bool differs(const Search *search, const Glimpse *glimpse)
{
    const Glimpse *base = &search->as_it_is;
    for (size_t i = 0; i < search->watched.count; i++)
        if (!set_equal(glimpse->slots[i], base->slots[i]))
            return true;
    return search->watched.count == 0 &&
           (glimpse->is_legal != base->is_legal || glimpse->untested < base->untested);
}

/* Once the dice are in hand, only the values that keep the order legal are offered. */
static bool matters(const Search *search, Gap *gap)
{
    const size_t count = set_count(gap->values);
    const size_t tries = count < MOST_SUPPOSED ? count : MOST_SUPPOSED;
    const bool sifts = search->watched.count > 0 && search->as_it_is.is_legal &&
                       gap->kind != GAP_OPTION && tries == count;
    ValueSet legal = {0};
    bool any = false;
    for (size_t i = 0; i < tries && (sifts || !any); i++) {
        const Value value = set_member(gap->values, tries > 1 ? i * (count - 1) / (tries - 1) : 0);
        const Glimpse glimpse = glimpse_if(search, (Supposition){gap, value});
        if (sifts && !glimpse.is_legal)
            continue;
        legal = set_union(legal, set_of(value));
        any |= differs(search, &glimpse);
    }
    gap->values = sifts ? legal : gap->values;
    return any;
}

static void add_gap(Search *search, Gap gap)
{
    if (gap.attribute != NULL && gap.values.unknown)
        gap.values = type_everything(gap.attribute->type);
    gap.values.none = false;
    if (!gap.values.unknown && set_count(gap.values) > 1)
        *APPEND(search->hand->arena, search->gaps, search->count) = gap;
}

static Gap option_gap(const State *state, size_t index)
{
    const Attribute *option = &state->rules->options.items[index];
    return (Gap){.kind = GAP_OPTION,
                 .index = index,
                 .role = NOT_FOUND,
                 .attribute = option,
                 .name = option->heading.id,
                 .values = state_option(state, index).likely};
}

/* One that the players did not know is asked for again only if a throw cannot do without it. */
static void list_options(Search *search)
{
    const State *state = search->judge->state;
    const Table *table = search->hand->table;
    const bool is_needed = search->watched.count > 0 && table->dice != NULL;
    for (size_t i = 0; i < state->rules->options.count; i++) {
        const Gap gap = option_gap(state, i);
        if (is_needed || name_table_find(&table->declined, gap.name) == NOT_FOUND)
            add_gap(search, gap);
    }
}

static void add_facing(Search *search, const Owner *unit, size_t role)
{
    EntryInHand *hand = search->hand;
    if (unit->id == NULL || unit->place.where != WHERE_CELL || unit->place.has_facing)
        return;
    const Attempt *attempt = search->attempt;
    Gap gap = {.kind = GAP_FACING, .index = (size_t)unit->number, .role = role, .name = "facing"};
    if (role != NOT_FOUND)
        gap.name = arena_format(hand->arena, "%s.facing", attempt->order->roles[role].heading.id);
    Direction facings[DIRECTION_COUNT];
    for (size_t i = grid_facings(&search->judge->state->board->grid, facings); i-- > 0;)
        gap.values = set_union(gap.values, set_of((Value)facings[i]));
    if (!hand_has_asked(hand, role == NOT_FOUND ? unit->id : NULL, gap.name) &&
        (role == NOT_FOUND || !attempt->roles[role].facing.known))
        add_gap(search, gap);
}

/* Of the units in the order, and of those next to the one that gives it. */
static void list_facings(Search *search)
{
    const State *state = search->judge->state;
    const Attempt *attempt = search->attempt;
    for (size_t r = 0; r < attempt->order->role_count; r++)
        for (size_t i = 0; i < attempt->roles[r].unit_count; i++)
            if (attempt->roles[r].units[i] >= 0)
                add_facing(search, state->units[attempt->roles[r].units[i]],
                           attempt->roles[r].unit_count == 1 ? r : NOT_FOUND);
    if (attempt->roles[0].unit_count != 1 || attempt->roles[0].units[0] < 0 ||
        !attempt_may_move(attempt, state))
        return;
    const UnitPlace *place = &state->units[attempt->roles[0].units[0]]->place;
    GridCell cells[DIRECTION_COUNT];
    const size_t count =
        place->where == WHERE_CELL
            ? grid_neighbours(&state->board->grid, THROUGH_CORNERS_TOO, place->cell, cells)
            : 0;
    for (size_t i = 0; i < count; i++)
        for (const Owner *unit = place_occupant(state, cells[i]); unit;
             unit = unit->place.next_in_cell)
            add_facing(search, unit, NOT_FOUND);
}

static void list_inputs(Search *search, const JudgedOrder *judged)
{
    const Plan *plan = judged->participants.plan;
    Arena *arena = search->hand->arena;
    bool *sources = ARENA_NEW(arena, bool, plan->slot_count);
    slots_mark(search->watched, sources);
    plan_slice(plan, NULL, sources, ARENA_NEW(arena, bool, plan->step_count));
    for (Slot i = 0; i < plan->input_count; i++) {
        const Input *input = &plan->inputs[i];
        const size_t path = input->reference->path;
        const bool is_of_role =
            input->kind == REFERENCE_ATTRIBUTE && path < plan->order->role_count;
        const bool is_sought = search->watched.count > 0
                                   ? sources[i] && (input->kind == REFERENCE_FACT || is_of_role)
                                   : input->kind == REFERENCE_FACT;
        if (!is_sought || input->attribute->automatic || judged->givens[i].derived ||
            hand_has_asked(search->hand, NULL, input->name))
            continue;
        add_gap(search,
                (Gap){.kind = is_of_role ? GAP_ATTRIBUTE : GAP_FACT,
                      .index = input->index,
                      .role = is_of_role ? path : NOT_FOUND,
                      .attribute = input->attribute,
                      .name = arena_string(arena, input->name),
                      .whose =
                          is_of_role
                              ? arena_string(arena,
                                             party_name(&judged->participants.parties[path], arena))
                              : NULL,
                      .values = judged->givens[i].set});
    }
}

/* A rule set may name a set of figures that makes its unset ones needless. */
static void offer_other_options(const Search *search, PlayQuestion *question)
{
    const State *state = search->judge->state;
    Arena *arena = search->hand->arena;
    for (size_t i = 0; i < state->rules->options.count; i++) {
        const Gap other = option_gap(state, i);
        const Type *type = other.attribute->type;
        if (type->kind != TYPE_WORD || !set_is_single(other.values) ||
            state->options[i].origin != ORIGIN_DEFAULT)
            continue;
        for (Value value = type->low; value <= type->high; value++) {
            if (glimpse_if(search, (Supposition){&other, value}).untested >=
                search->as_it_is.untested)
                continue;
            PlayAnswer *answer = question_offer(question, type->words[value], arena);
            answer->option = other.name;
            answer->meaning = other.attribute->heading.text;
        }
    }
}

static void ask_facing(const Search *search, const Gap *gap)
{
    Arena *arena = search->hand->arena;
    const State *state = search->judge->state;
    const Attempt *attempt = search->attempt;
    const Owner *unit = state->units[gap->index];
    PlayQuestion *question = whereabouts_ask_facing(search->hand, unit, gap->name);
    question->unit = gap->role == NOT_FOUND ? arena_string(arena, unit->id) : NULL;
    for (size_t i = 0; i < set_count(gap->values); i++)
        question_offer(question, direction_name((Direction)set_member(gap->values, i)), arena);
    const size_t other = gap->role == 0 ? order_find_role(attempt->order, "target") : 0;
    if (other == NOT_FOUND || attempt->roles[other].unit_count != 1 ||
        attempt->roles[other].units[0] < 0)
        return;
    const UnitPlace *opponent = &state->units[attempt->roles[other].units[0]]->place;
    const Direction towards = grid_direction(&state->board->grid, unit->place.cell, opponent->cell);
    if (opponent->where == WHERE_CELL && set_has(gap->values, (Value)towards))
        question->usual = direction_name(towards);
}

static void ask_value(const Search *search, const Gap *gap)
{
    Arena *arena = search->hand->arena;
    const char *spoken = name_spoken(arena, gap->attribute->heading.id);
    const char *text = gap->kind == GAP_OPTION ? question_of_option(gap->attribute, arena)
                       : gap->whose != NULL    ? arena_format(arena, "%s of %s", spoken, gap->whose)
                                               : spoken;
    PlayQuestion *question =
        hand_ask(search->hand, gap->kind == GAP_OPTION ? ASK_OPTION : ASK_FACT, gap->name, text);
    question->detail = gap->attribute->heading.text;
    question_offer_values(question, gap->attribute->type, gap->values, arena);
    if (search->watched.count == 0 && gap->kind == GAP_OPTION)
        offer_other_options(search, question);
}

void gaps_ask(EntryInHand *hand, const TriedOrder *tried, Slots slots)
{
    Search search = {
        .hand = hand, .judge = tried->before, .attempt = tried->attempt, .watched = slots};
    search.as_it_is = glimpse_of(&search, tried->judged);
    list_options(&search);
    if (search.judge->state->board != NULL)
        list_facings(&search);
    if (slots.count > 0 || (hand->table->asks_for_facts && search.judge->state->board == NULL))
        list_inputs(&search, tried->judged);
    for (size_t i = 0; i < search.count; i++) {
        Gap *gap = &search.gaps[i];
        if (!matters(&search, gap))
            continue;
        (gap->kind == GAP_FACING ? ask_facing : ask_value)(&search, gap);
        hand->question->may_stay_open |= slots.count == 0;
        return;
    }
}
