/* Dips: as one number rises and all else stays, the chance of some harm or worse goes both up and
 * down. Such a run of situations is a line. Those at which its chance has just moved against its
 * trend are the ones that show the dip. */
#include "audit/dips.h"

#include "engine/relevance.h"
#include "odds/plan_edit.h"
#include "rules/harm.h"

#include <stdlib.h>

/* A smaller change in a chance is no move at all. */
#define LEAST_MOVE 1e-6
#define CLEAR_MOVE 0.01

enum { FEWEST_POINTS = 3 };

static int compare_bars(const void *left, const void *right)
{
    const Bar *a = left;
    const Bar *b = right;
    if (a->victim != b->victim)
        return a->victim < b->victim ? -1 : 1;
    if ((a->weight < 0) != (b->weight < 0))
        return a->weight < 0 ? 1 : -1;
    return ((a->weight > b->weight) - (a->weight < b->weight)) * (a->weight < 0 ? -1 : 1);
}

static Bar bar_for(const Result *result, Value value)
{
    return (Bar){result_victim(result, value), harm_weight(result, value), value};
}

static void list_bars(DipSearch *search)
{
    Space *space = search->survey->space;
    Arena *arena = &space->arena;
    const Values spreads = diagram_values(space->diagrams, search->survey->possible, arena);
    Tuples seen = {.arena = arena};
    Values *values = &search->values;
    for (size_t s = 0; s < spreads.count; s++) {
        const Spread spread = spread_get(space->spreads, spreads.items[s]);
        for (size_t i = 0; i < spread.count; i++)
            if (tuples_add(&seen, spread_values(spread, i), 1) == values->count)
                *APPEND(arena, values->items, values->count) = spread_values(spread, i)[0];
    }
    if (values->count == 0)
        return;
    *values = values_in_order(*values);
    search->is_sound = true;
    for (size_t i = 0; i < values->count; i++)
        search->is_sound &= value_is_plain(values->items[i]) || values->items[i] == VALUE_NONE;
    Bar *bars = search->bars = ARENA_NEW(arena, Bar, values->count);
    size_t count = 0;
    for (size_t i = 0; i < values->count; i++)
        if (result_victim(search->result, values->items[i]) != NOT_FOUND)
            bars[count++] = bar_for(search->result, values->items[i]);
    qsort(bars, count, sizeof *bars, compare_bars);
    search->bar_of = ARENA_NEW(arena, size_t, values->count);
    for (size_t i = 0; i < values->count; i++)
        search->bar_of[i] = NOT_FOUND;
    for (size_t i = 0; i < count; i++) {
        const Bar bar = bars[i];
        Bar *last = search->bar_count > 0 ? &bars[search->bar_count - 1] : NULL;
        if (last == NULL || compare_bars(last, &bar) != 0)
            bars[search->bar_count++] = bar;
        else if (bar.value < last->value)
            last->value = bar.value;
        search->bar_of[values_place(*values, bar.value)] = search->bar_count - 1;
    }
    search->bar_of_row = ARENA_NEW(arena, size_t, space->spreads->rows.count);
    for (size_t i = 0; i < values->count; i++)
        search->bar_of_row[tuples_add(&space->spreads->rows, &values->items[i], 1)] =
            search->bar_of[i];
}

/* `spreads` has one for each point. It passes over those with no chances to speak of. */
static void read_line(DipSearch *search, const Value *spreads)
{
    Space *space = search->survey->space;
    const size_t width = search->bar_count + 1;
    search->length = 0;
    for (size_t p = 0; p < search->points.count; p++) {
        if (spreads[p] == LEFT_OUT)
            continue;
        const Spread spread = spread_get(space->spreads, spreads[p]);
        double *reach = search->reaches + search->length * width;
        memset(reach, 0, width * sizeof *reach);

        for (size_t i = 0; i < spread.count; i++) {
            const Value value = spread_values(spread, i)[0];
            const size_t bar = search->bar_of_row[spread.entries[i * ENTRY_SIZE]];

            reach[search->bar_count] += value != VALUE_NONE ? spread_chance(spread, i) : 0;
            if (bar != NOT_FOUND)
                reach[bar] += spread_chance(spread, i);
        }
        for (size_t bar = search->bar_count; bar-- > 0;)
            reach[bar] += has_worse(search, bar) ? reach[bar + 1] : 0;
        if ((search->is_sound || spread_doubt(spread) <= MOST_DOUBT) &&
            reach[search->bar_count] > 0)
            search->places[search->length++] = p;
        effort_spend(&space->effort, 1 + spread.count / 2 + width / 3, NOT_FOUND, NO_SLOT);
    }
}

static int sign_of(double move)
{
    return (move > LEAST_MOVE) - (move < -LEAST_MOVE);
}

/* Of the move that ends at a place. */
static int move_to(const DipSearch *search, size_t place, size_t bar)
{
    return sign_of(chance_at(search, place, bar) - chance_at(search, place - 1, bar));
}

/* With `if_it_arises`, among the throws on which the result does. A roll that is called for less
 * often has not become any kinder, and only a clear move there says otherwise. */
static bool goes_both_ways(const DipSearch *search, size_t bar, bool if_it_arises)
{
    bool ways[3] = {false, false, false};
    for (size_t place = 1; place < search->length; place++) {
        const double arises = chance_at(search, place, search->bar_count);
        const double arose = chance_at(search, place - 1, search->bar_count);
        int way = move_to(search, place, bar);
        if (if_it_arises && sign_of(arises - arose) != 0) {
            const double move =
                chance_at(search, place, bar) / arises - chance_at(search, place - 1, bar) / arose;
            way = (move > CLEAR_MOVE) - (move < -CLEAR_MOVE);
        }
        ways[1 + way] = true;
    }
    return ways[0] && ways[2];
}

/* 1 if the bar's chance mostly rises, -1 if it mostly falls, and 0 if it does not dip. */
static int trend_of(const DipSearch *search, size_t bar)
{
    if (!goes_both_ways(search, bar, false) || !goes_both_ways(search, bar, true))
        return 0;
    int trend = sign_of(chance_at(search, search->length - 1, bar) - chance_at(search, 0, bar));
    for (size_t place = 1; trend == 0; place++)
        trend = move_to(search, place, bar);
    return trend;
}

static Value give_pattern(void *context, const Value *spreads, const Value *situation)
{
    (void)situation;
    DipSearch *search = context;
    const size_t points = search->points.count;
    read_line(search, spreads);
    memset(search->pattern, 0, (points + search->bar_count) * sizeof(Value));
    bool dips = false;
    for (size_t bar = 0; bar < search->bar_count && search->length >= FEWEST_POINTS; bar++) {
        const int trend = trend_of(search, bar);
        dips = dips || trend != 0;
        search->pattern[points + bar] = trend != 0;
        for (size_t place = 1; trend != 0 && place < search->length; place++)
            search->pattern[search->places[place]] |= move_to(search, place, bar) == -trend;
    }
    return dips ? (Value)tuples_add(&search->patterns, search->pattern, points + search->bar_count)
                : LEFT_OUT;
}

static Value give_if_shown(void *context, const Value *values, const Value *situation)
{
    (void)situation;
    const DipSearch *search = context;
    const size_t point = values_place(search->points, values[1]);
    return point != NOT_FOUND && tuples_row(&search->patterns, (size_t)values[0])[point] ? 1
                                                                                         : LEFT_OUT;
}

/* A worked-out number can rise by way of the inputs that are read for nothing else. False if there
 * are none. */
static bool find_held(DipSearch *search)
{
    const Survey *survey = search->survey;
    const Plan *plan = survey->facts.plan;
    const Supplied cut = {search->number->slot, set_of(VALUE_UNKNOWN)};
    const ChanceQuestion question = {.plan = plan,
                                     .givens = survey->facts.givens,
                                     .wanted = survey->wanted,
                                     .supplied = &cut,
                                     .supplied_count = 1};
    bool *held = relevant_inputs(&question, &survey->space->arena);
    bool any_free = false;
    for (size_t i = 0; i < plan->input_count; i++) {
        held[i] = held[i] && survey->counted[i] && i != cut.slot;
        any_free = any_free || (survey->counted[i] && !held[i]);
    }
    search->held = held;
    return any_free;
}

/* False if the number cannot make a line. */
static bool lay_points(DipSearch *search)
{
    Space *space = search->survey->space;
    Diagrams *diagrams = space->diagrams;
    const Feature *number = search->number;
    const Diagram chances = search->survey->chances;
    const bool is_input = number->kind == FEATURE_INPUT;
    Values *points = &search->points;
    *points = is_input ? diagram_edges(diagrams, chances, number->slot, &space->arena)
                       : diagram_values(diagrams, number->values, &space->arena);
    while (points->count > 0 && !value_is_plain(points->items[0]))
        *points = (Values){points->items + 1, points->count - 1};
    if (points->count < FEWEST_POINTS || !find_held(search) ||
        !effort_spend(&space->effort, (uint64_t)points->count * (search->bar_count + 1), NOT_FOUND,
                      NO_SLOT))
        return false;
    search->chances = ARENA_NEW(&space->arena, Diagram, points->count);
    for (size_t p = 0; p < points->count && !space_gave_up(space); p++) {
        const Value value = points->items[p];
        search->chances[p] =
            is_input
                ? diagram_fix(diagrams, chances, number->slot, value)
                : diagram_only(diagrams,
                               diagram_within(diagrams, chances, where_number_is(search, value)),
                               search->held);
    }
    search->patterns = (Tuples){.arena = &space->arena};
    search->pattern = ARENA_NEW(&space->arena, Value, points->count + search->bar_count);
    search->places = ARENA_NEW(&space->arena, size_t, points->count);
    search->reaches = ARENA_NEW(&space->arena, double, points->count *(search->bar_count + 1));
    return true;
}

/* Takes the line of a situation that shows the dip, and the bar that has moved most there; or, of a
 * plain number, the least that has moved at all. */
static Turn find_turn(DipSearch *search, const Value *situation)
{
    Space *space = search->survey->space;
    Value *spreads = ARENA_NEW(&space->arena, Value, search->points.count);
    for (size_t p = 0; p < search->points.count; p++)
        spreads[p] = diagram_at(space->diagrams, search->chances[p], situation);
    read_line(search, spreads);
    const Value value = diagram_at(space->diagrams, search->number->values, situation);
    size_t at = 1;
    while (search->points.items[search->places[at]] != value)
        at++;
    Turn turn = {0};
    double most = 0;
    const bool takes_least = search->result->outcome_count == 0;
    for (size_t bar = 0; bar < search->bar_count && !(takes_least && most > LEAST_MOVE); bar++) {
        const double setback =
            trend_of(search, bar) * (chance_at(search, at - 1, bar) - chance_at(search, at, bar));
        turn.bar = setback > most + ROUNDING ? bar : turn.bar;
        most = setback > most + ROUNDING ? setback : most;
    }
    const int trend = trend_of(search, turn.bar);
    for (size_t after = at + 1, low = at; after < search->length; after++) {
        if (move_to(search, after, turn.bar) == trend)
            return (Turn){turn.bar, {at - 1, low, after}};
        low = move_to(search, after, turn.bar) != 0 ? after : low;
    }
    size_t high = at - 1;
    size_t before = high;
    for (; move_to(search, before, turn.bar) != trend; before--)
        high = move_to(search, before, turn.bar) != 0 ? before - 1 : high;
    return (Turn){turn.bar, {before - 1, high, at}};
}

typedef struct {
    const DipSearch *search;
    size_t bar;
} BarOfLine;

static Value give_if_bar_dips(void *context, const Value *values, const Value *situation)
{
    (void)situation;
    const BarOfLine *asked = context;
    const Value *pattern = tuples_row(&asked->search->patterns, (size_t)values[0]);
    return pattern[asked->search->points.count + asked->bar] ? 1 : LEFT_OUT;
}

/* The band that gives a harm in one situation, where the facts alone choose it; or else the result.
 */
static Position place_of_harm(const DipSearch *search, Value value, const Value *situation)
{
    const Facts *facts = &search->survey->facts;
    const Result *result = search->result;
    const BandNodes *bands = facts->plan->results[search->index].bands;
    for (size_t b = 0; b < result->band_count; b++)
        if (result->bands[b].choices[0] == value && bands[b].when != NULL &&
            !node_reads_any(bands[b].when, facts->chancy) &&
            diagram_at(facts->space->diagrams, facts_node(facts, bands[b].when), situation) == 1)
            return result->bands[b].heading.position;
    return result->heading.position;
}

static void finish_dip(Auditor *auditor, const Sighting *part, const Value *example,
                       Anomaly *anomaly)
{
    DipSearch *search = part->context;
    Diagrams *diagrams = auditor->space->diagrams;
    const Turn turn = find_turn(search, example);
    anomaly->place = place_of_harm(search, search->bars[turn.bar].value, example);
    Text text = text_new(auditor->arena);
    text_format(&text, "As %s %s, the chance that ",
                feature_words(part->survey, search->number, auditor->arena),
                search->number->kind == FEATURE_NET ? "rise" : "rises");
    text_add_bar(&text, search, turn.bar);
    text_add(&text, " goes both up and down");

    /* The conditions are those of the lines on which that bar dips. */
    Sighting lines = *part;
    lines.shows =
        diagram_within(diagrams, part->among,
                       diagram_map(diagrams, search->lines,
                                   (Combiner){give_if_bar_dips, &(BarOfLine){search, turn.bar}}));
    const char *when = auditor_say_when(auditor, &lines, example, anomaly);
    bool has_others = false;
    for (size_t i = 0; i < auditor->plan->input_count; i++)
        has_others = has_others || search->held[i];
    if (has_others || !auditor->says_when)
        text_add(&text, when);
    if (auditor->says_when) {
        text_add(&text, has_others ? " In the example it is " : ": it is ");
        text_add_turn(&text, search, turn, example);
        text_add(&text, ".");
    }
    anomaly->sentence = text_string(&text);
}

/* True if it dips. */
static bool search_number(DipSearch *search, Diagram arises)
{
    Auditor *auditor = search->auditor;
    Space *space = auditor->space;
    const Result *result = search->result;
    if (!lay_points(search))
        return false;
    search->lines = diagram_combine(space->diagrams, search->chances, search->points.count, 0,
                                    (Combiner){give_pattern, search});
    const Diagram parts[] = {search->lines, search->number->values, arises};
    const Diagram shows =
        diagram_combine(space->diagrams, parts, 3, 3, (Combiner){give_if_shown, search});
    const Value *example = shows != NOWHERE ? survey_simplest(search->survey, shows) : NULL;
    if (example == NULL || space_gave_up(space))
        return false;
    const Value value = search->bars[find_turn(search, example).bar].value;
    Sighting sighting = {.survey = search->survey,
                         .shows = shows,
                         .among = arises,
                         .finish = finish_dip,
                         .context = search};
    sighting.anomaly = (Anomaly){.kind = ANOMALY_DIP,
                                 .result = result->heading.id,
                                 .value = type_show(result->type, value, auditor->arena),
                                 .number = search->number->name,
                                 .of = survey_count(search->survey, arises, auditor->arena),

                                 .origin = result->band_count > 0 ? result->bands->heading.position
                                                                  : result->heading.position};
    auditor_report(auditor, &sighting);
    return true;
}

/* The numbers nearest the dice are tried first, and what they are worked out from is not blamed for
 * their dips. */
void audit_dips(Auditor *auditor, size_t index)
{
    const Plan *plan = auditor->plan;
    Arena *arena = &auditor->space->arena;
    /* A player who changes his mind as a number rises makes dips of his own. */
    if (auditor->subjects[index].plan == NULL || result_is_chosen(plan, index, arena) ||
        !slots_read_dice(plan, auditor->subjects[index].relevant))
        return;
    const Survey *survey = auditor_survey(auditor, index);
    if (survey == NULL)
        return;
    DipSearch search = {.auditor = auditor,
                        .survey = survey,
                        .index = index,
                        .result = &plan->order->results[index]};
    list_bars(&search);
    const Diagram arises = where_arises(survey);
    const Features features = features_of(survey, auditor->arena);
    bool *explained = ARENA_NEW(arena, bool, plan->slot_count);
    for (size_t i = features.count; i-- > 0 && search.bar_count > 0;) {
        search.number = &features.items[i];
        const Slot slot = search.number->slot;
        if (slot == NO_SLOT || search.number->type->kind != TYPE_NUMBER || explained[slot] ||
            !search_number(&search, arises))
            continue;
        explained[slot] = true;
        if (search.number->kind != FEATURE_INPUT)
            plan_slice(plan, NULL, explained, ARENA_NEW(arena, bool, plan->step_count));
    }
}
