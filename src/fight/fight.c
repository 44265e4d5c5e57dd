/* Solves a fight as a Markov chain, and adds up where it comes to rest.
 *
 * 1. bout.c has the rules compiled again, with each unit's strength and the limit `until` as lets
 *    of the order. round_plan.c keeps only the steps and inputs that can change the ending. The
 *    values of those inputs, with the cards that have gone, are a position.
 * 2. round.c follows one position: it runs the steps that need no dice, asks round_dice.c how the
 *    dice can fall, and runs the consequences for each way.
 * 3. chain.c sorts the positions so that chance only flows forwards. circle.c solves together those
 *    that lead back to one another. */
#include "fight/fight.h"

#include "base/text.h"
#include "engine/arithmetic.h"
#include "fight/round.h"
#include "odds/odds.h"
#include "odds/plan_edit.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FIGHTS = 20000 };

typedef struct {
    Fights *fights;
    const RoundPlan *round;
    Rounds *rounds;
    Chain *chain;
    Budget budget;
    Diagnostics *problems;
    Diagnostics unfit; /* why the first fight that cannot begin cannot */
    Weights sums;
    mpq_t fraction;
} FightSolver;

static mpq_srcptr reduced(FightSolver *solver, mpz_srcptr weight, mpz_srcptr denominator)
{
    if (mpz_sgn(weight) == 0 ||
        !budget_spend(&solver->budget, TASK_FRACTIONS, work_of_reducing(denominator)) ||
        !budget_keep(&solver->budget, TASK_FRACTIONS, 100 + 16 * words_in(denominator))) {
        mpq_set_ui(solver->fraction, 0, 1);
    } else {
        mpq_set_num(solver->fraction, weight);
        mpq_set_den(solver->fraction, denominator);
        mpq_canonicalize(solver->fraction);
    }
    return fraction_keep(solver->fraction, solver->problems->arena);
}

static void clear_sums(FightSolver *solver, size_t count)
{
    for (size_t i = 0; i < count; i++)
        mpz_set_ui(weights_at(&solver->sums, i), 0);
}

static int compare_endings(const void *left, const void *right)
{
    const FightEnding *a = left;
    const FightEnding *b = right;
    if (a->winner != b->winner)
        return a->winner < b->winner ? -1 : 1;
    const double gap = mpq_get_d(b->chance) - mpq_get_d(a->chance);
    return gap < 0 ? -1 : gap > 0 ? 1 : strcmp(a->text, b->text);
}

static bool read_alike(const FightEnding *a, const FightEnding *b)
{
    return a->kind == b->kind && a->winner == b->winner && strcmp(a->text, b->text) == 0;
}

/* The sums are those of the winners, and then those of the fight's endings. */
static void sum_endings(FightSolver *solver, const ChainAnswer *answer, Fight *fight)
{
    Endings *endings = &solver->rounds->endings;
    clear_sums(solver, WINNER_COUNT);
    for (const Rest *rest = answer->rests; rest < END_OF(answer->rests, answer->rest_count);
         rest++) {
        size_t number = solver->rounds->standings[rest->position].ending;
        number = number != NOT_FOUND ? number : ending_plain(endings, END_ROUNDS);
        const FightEnding *ending = &endings->items[number];
        size_t place = 0;
        while (place < fight->ending_count && !read_alike(&fight->endings[place], ending))
            place++;
        if (!budget_spend(&solver->budget, TASK_POSITIONS, 20 * place))
            return;
        mpz_ptr sum = weights_at(&solver->sums, WINNER_COUNT + place);
        if (place == fight->ending_count) {
            mpz_set_ui(sum, 0);
            FightEnding *kept =
                APPEND(solver->problems->arena, fight->endings, fight->ending_count);
            *kept = *ending;
            kept->text = arena_string(solver->problems->arena, ending->text);
        }
        mpz_add(sum, sum, rest->weight);
        mpz_add(&solver->sums.items[ending->winner], &solver->sums.items[ending->winner],
                rest->weight);
    }
    for (size_t w = 0; w < WINNER_COUNT; w++)
        fight->wins[w] = reduced(solver, &solver->sums.items[w], answer->denominator);
    bool ends = true;
    for (size_t i = 0; i < fight->ending_count; i++) {
        fight->endings[i].chance =
            reduced(solver, &solver->sums.items[WINNER_COUNT + i], answer->denominator);
        ends = ends && fight->endings[i].kind != END_NEVER;
    }
    qsort(fight->endings, fight->ending_count, sizeof *fight->endings, compare_endings);
    fight->mean_rounds = ends ? reduced(solver, answer->moves, answer->denominator) : NULL;
}

typedef struct {
    Value strength;
    mpz_srcptr weight;
} Remnant;

static int compare_remnants(const void *left, const void *right)
{
    return values_compare(&((const Remnant *)left)->strength, &((const Remnant *)right)->strength,
                          1);
}

static void sum_strength(FightSolver *solver, const ChainAnswer *answer, size_t which,
                         Fighter *fighter, Arena *scratch)
{
    Remnant *remnants = ARENA_NEW(scratch, Remnant, answer->rest_count);
    for (size_t i = 0; i < answer->rest_count; i++)
        remnants[i] = (Remnant){solver->rounds->standings[answer->rests[i].position].left[which],
                                answer->rests[i].weight};
    qsort(remnants, answer->rest_count, sizeof *remnants, compare_remnants);
    clear_sums(solver, 2);
    mpz_ptr sum = &solver->sums.items[0];
    mpz_ptr loss = &solver->sums.items[1];
    for (size_t i = 0; i < answer->rest_count;) {
        const Value strength = remnants[i].strength;
        for (mpz_set_ui(sum, 0); i < answer->rest_count && remnants[i].strength == strength; i++)
            mpz_add(sum, sum, remnants[i].weight);
        *APPEND(solver->problems->arena, fighter->left, fighter->left_count) =
            (StrengthLeft){strength, reduced(solver, sum, answer->denominator)};
        fraction_set_whole(solver->fraction, (int64_t)fighter->start - strength);
        mpz_addmul(loss, sum, mpq_numref(solver->fraction));
    }
    if (remnants[0].strength != VALUE_UNKNOWN)
        fighter->mean_loss = reduced(solver, loss, answer->denominator);
}

static void note_unfit(FightSolver *solver, Start start, size_t position)
{
    const Plan *plan = solver->round->plan;
    const Rounds *rounds = solver->rounds;
    if (solver->unfit.count > 0)
        return;
    if (start == START_ILLEGAL) {
        odds_refuse(&solver->unfit, "illegal",
                    plan->order->requires[plan->steps[rounds->broken].index].heading.position,
                    plan->order);
        diagnostics_continue(
            &solver->unfit, " is illegal: %s",
            requirement_text(plan, rounds->broken, rounds->before, NULL, solver->unfit.arena));
        return;
    }
    if (start == START_NO_STRENGTH)
        diagnostics_add(&solver->unfit, SEVERITY_UNREADABLE, "illegal", (Position){0},
                        "%s has no strength to fight with",
                        FIGHTERS[rounds->standings[position].left[0] != 0]);
    else
        diagnostics_add(&solver->unfit, SEVERITY_UNREADABLE, "value", (Position){0},
                        "the rules cannot tell what strength these units begin with");
}

/* False if no more fights should be tried. */
static bool fight_one(FightSolver *solver, const Value *inputs)
{
    Fights *fights = solver->fights;
    Arena *arena = solver->problems->arena;
    size_t position = 0;
    const Start start = rounds_start(solver->rounds, inputs, &position);
    if (start != START_FINE) {
        note_unfit(solver, start, position);
        return solver->rounds->missing == NO_SLOT && !solver->budget.exhausted;
    }
    Arena scratch = {0};
    ChainAnswer answer;
    const bool solved =
        chain_solve(solver->chain, position, fights->bout->limits.rounds, &answer, &scratch);
    if (solved) {
        Value *values = ARENA_NEW(arena, Value, fights->by.count);
        for (size_t i = 0; i < fights->by.count; i++)
            values[i] = inputs[fights->by.items[i]];
        Fight fight = {.values = values};
        sum_endings(solver, &answer, &fight);
        for (size_t i = 0; i < 2; i++) {
            fight.fighters[i].start = solver->rounds->standings[position].left[i];
            sum_strength(solver, &answer, i, &fight.fighters[i], &scratch);
        }
        if (!solver->budget.exhausted)
            *APPEND(arena, fights->items, fights->count) = fight;
    }
    arena_free(&scratch);
    return solved && !solver->budget.exhausted;
}

/* Goes through the values of `by`, from the one at `depth`. */
static bool fight_each(FightSolver *solver, Value *inputs, size_t depth)
{
    const Fights *fights = solver->fights;
    if (depth == fights->by.count)
        return fight_one(solver, inputs);
    const Slot slot = fights->by.items[depth];
    const ValueSet set = fights->bout->situation.givens[slot].set;
    for (size_t i = 0; i < set_count(set); i++) {
        inputs[slot] = set_member(set, i);
        if (!fight_each(solver, inputs, depth + 1))
            return false;
    }
    return true;
}

static void refuse_missing(const FightSolver *solver)
{
    const Plan *plan = solver->round->plan;
    Arena *arena = solver->problems->arena;
    const Input *input = &plan->inputs[solver->rounds->missing];
    const char *label = input_label(input, arena);
    const Type *type = input->attribute->type;
    const bool is_option = input->kind == REFERENCE_OPTION;
    const char *values = type_show_set(type, type_everything(type), arena);
    diagnostics_add(solver->problems, SEVERITY_UNREADABLE, "value", (Position){0},
                    "this fight depends on %s", is_option ? "the option " : "")
        ->word = is_option ? arena_string(arena, input->name) : NULL;
    situation_name_fact(solver->problems, input->name);
    diagnostics_continue(solver->problems, ", which %s",
                         input->attribute->default_kind == DEFAULT_UNSET
                             ? "the rule set leaves unset"
                             : "has not been given");
    diagnostics_note(solver->problems, "give it ");
    diagnostics_gloss(solver->problems,
                      arena_format(arena, "as %s%s=VALUE (%s), or see every value with --by %s",
                                   is_option ? "--option " : "", input->name, values, label),
                      arena_format(arena, "a value (%s), or vary it to see every one",
                                   name_spoken(arena, values)));
}

/* The attributes that the order changes, and that matter. */
static const char *list_changing(const RoundPlan *round, Arena *arena)
{
    Text text = text_new(arena);
    for (const Held *held = round->held; held < END_OF(round->held, round->held_count); held++) {
        const Input *inputs = round->plan->inputs;
        if (inputs[held->slot].written == NO_SLOT && inputs[held->mirror].written == NO_SLOT &&
            held->carry != CARRY_COUNT)
            continue;
        if (inputs[held->slot].attribute->automatic)
            continue;
        text_separate(&text, ", ");
        text_add(&text, inputs[held->slot].name);
    }
    for (const HeldDeck *held = round->decks; held < END_OF(round->decks, round->deck_count);
         held++)
        if (held->holder == 0) {
            text_separate(&text, ", ");
            text_format(&text, "the cards left in \"%s\"", held->deck->heading.id);
        }
    return text_string(&text);
}

static const char *cause_of_size(const FightSolver *solver, Arena *arena)
{
    const Rounds *rounds = solver->rounds;
    const ChainSize size = chain_size(solver->chain);
    const size_t positions = rounds->positions.count;
    const size_t ways = rounds->dice.most_ways;
    switch (solver->budget.culprit) {
    case TASK_CIRCLES:
        return arena_format(arena, "%zu of its positions can each lead back to all the others",
                            size.largest_circle);
    case TASK_FRACTIONS:
        return arena_format(arena, "its fractions run to more than %zu digits, over %zu positions",
                            size.digits, positions);
    case TASK_DICE:
        return rounds->dice.refusal.too_large
                   ? refusal_text(solver->round->plan, rounds->dice.refusal, arena)
                   : arena_format(
                         arena,
                         "its throws must be weighed afresh in each of more than %zu positions",
                         positions);
    case TASK_POSITIONS:
    case TASK_COUNT:
        break;
    }
    if (ways > positions)
        return arena_format(arena, "a single round can come out in %zu ways", ways);
    return arena_format(arena, "it has more than %zu positions, and up to %zu ways on from each",
                        positions, ways);
}

static void add_example_range(const Fights *fights, const Plan *plan, Diagnostics *problems)
{
    const char *name = input_label(&plan->inputs[fights->by.items[0]], problems->arena);
    diagnostics_gloss(problems, arena_format(problems->arena, ", as in %s=1-5", name), "");
}

static void refuse_size(const FightSolver *solver)
{
    Arena *arena = solver->problems->arena;
    if (solver->fights->count > 0) {
        diagnostics_add(solver->problems, SEVERITY_UNREADABLE, "size", (Position){0},
                        "this table of fights is too large to work out exactly: only the first %zu "
                        "could be",
                        solver->fights->count);
        diagnostics_note(solver->problems, "give it a narrower range");
        add_example_range(solver->fights, solver->round->plan, solver->problems);
        return;
    }
    diagnostics_add(solver->problems, SEVERITY_UNREADABLE, "size", (Position){0},
                    "this fight is too large to work out exactly: %s",
                    cause_of_size(solver, arena));
    const char *changing = list_changing(solver->round, arena);
    if (*changing != '\0')
        diagnostics_note_for_writer(
            solver->problems, arena_format(arena, "a position is one combination of %s", changing));
    diagnostics_note(solver->problems, "try smaller units, or stop it sooner with ");
    diagnostics_gloss(solver->problems, "--rounds or --until", "a limit of rounds");
}

/* Adds the inputs that matter, and are stated as several values. */
static Slots with_ranges(const RoundPlan *round, Slots by, Arena *arena)
{
    const Situation *situation = &round->bout->situation;
    for (const Held *held = round->held; held < END_OF(round->held, round->held_count); held++)
        if (situation->stated[held->slot] && set_count(situation->givens[held->slot].set) > 1)
            by = slots_join(by, (Slots){&held->slot, 1}, arena);
    return by;
}

static bool is_too_wide(const Fights *fights, Diagnostics *problems)
{
    uint64_t count = 1;
    for (size_t i = 0; i < fights->by.count && count <= MOST_FIGHTS; i++)
        count *= set_count(fights->bout->situation.givens[fights->by.items[i]].set);
    if (count <= MOST_FIGHTS)
        return false;
    diagnostics_add(problems, SEVERITY_UNREADABLE, "size", (Position){0},
                    "a table can have at most %d fights; give narrower ranges", MOST_FIGHTS);
    add_example_range(fights, fights->plan, problems);
    return true;
}

static void note_assumptions(const FightSolver *solver, Arena *arena)
{
    Fights *fights = solver->fights;
    const Plan *plan = fights->plan;
    const RoundPlan *round = solver->round;
    fights->chosen = slots_join(round->chosen, (Slots){0}, arena);
    for (const Held *held = round->held; held < END_OF(round->held, round->held_count); held++)
        if (held->carry == CARRY_KEEP && fights->bout->situation.stated[held->slot] &&
            slots_have(plan->passing, held->slot))
            fights->constant = slots_join(fights->constant, (Slots){&held->slot, 1}, arena);
    for (size_t s = 0; s < plan->first_consequence; s++) {
        if (!solver->rounds->untested[s] && !step_is_late_requirement(plan, s))
            continue;
        const Require *require = &plan->order->requires[plan->steps[s].index];
        size_t i = 0;
        while (i < fights->untested_count && strcmp(fights->untested[i], require->heading.id) != 0)
            i++;
        if (i == fights->untested_count && !require->invariant)
            *APPEND(arena, fights->untested, fights->untested_count) = require->heading.id;
    }
}

static bool solve_all(FightSolver *solver, Arena *scratch)
{
    const Plan *plan = solver->round->plan;
    const Situation *situation = &solver->fights->bout->situation;
    Value *inputs = ARENA_NEW(scratch, Value, plan->input_count);
    bool *open = ARENA_NEW(scratch, bool, plan->input_count);
    for (Slot i = 0; i < plan->input_count; i++) {
        inputs[i] = given_as_held(&situation->givens[i]);
        open[i] = inputs[i] == VALUE_UNKNOWN && !slots_have(solver->fights->by, i) &&
                  !type_is_reference(plan->inputs[i].attribute->type);
    }
    for (size_t i = 0; i < solver->round->held_count; i++) {
        const Held *held = &solver->round->held[i];
        if (held->carry == CARRY_COUNT && !situation->stated[held->slot])
            inputs[held->slot] = value_within(plan->inputs[held->slot].attribute->type, 1);
    }
    solver->rounds = rounds_new(solver->round, open, &solver->budget, scratch);
    solver->chain = chain_new(rounds_source(solver->rounds), &solver->budget);
    const bool finished = fight_each(solver, inputs, 0);
    if (solver->rounds->missing != NO_SLOT)
        refuse_missing(solver);
    else if (!finished)
        refuse_size(solver);
    else if (solver->fights->count == 0)
        diagnostics_copy_all(solver->problems, solver->unfit.first);
    note_assumptions(solver, solver->problems->arena);
    chain_free(solver->chain);
    rounds_free(solver->rounds);
    return finished && solver->fights->count > 0;
}

const Fights *fights_work_out(const Bout *bout, Slots by, Diagnostics *problems)
{
    const Plan *plan = bout->situation.plan;
    if (plan->too_large) {
        diagnostics_add(
            problems, SEVERITY_UNREADABLE, "size", (Position){0},
            "this fight is too large to work out exactly: its order has too many steps");
        return NULL;
    }
    Arena scratch = {0};
    FightSolver solver = {.fights = ARENA_NEW(problems->arena, Fights, 1),
                          .round = round_plan_new(bout, by, &scratch),
                          .problems = problems,
                          .unfit.arena = &scratch};
    *solver.fights =
        (Fights){.bout = bout, .plan = plan, .by = with_ranges(solver.round, by, problems->arena)};
    mpq_init(solver.fraction);
    const bool answered = !is_too_wide(solver.fights, problems) && solve_all(&solver, &scratch);
    mpq_clear(solver.fraction);
    weights_free(&solver.sums);
    arena_free(&scratch);
    return answered ? solver.fights : NULL;
}
