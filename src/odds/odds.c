#include "odds/odds.h"

#include "base/text.h"
#include "engine/dice/handful_words.h"
#include "engine/dice/throw.h"
#include "engine/relevance.h"
#include "engine/staging.h"
#include "odds/plan_edit.h"
#include "odds/situation.h"

#include <string.h>

enum {
    MOST_JOINT_OUTCOMES = 36,
    EFFORT_FOR_AN_EXTRA = 500000 /* for what the answer can do without */
};

static const Slots no_slots = {0};

ChanceQuestion odds_question_for(const OddsQuestion *question, const size_t *results, size_t count,
                                 Arena *arena)
{
    Slot *wanted = ARENA_NEW(arena, Slot, count);
    for (size_t i = 0; i < count; i++)
        wanted[i] = question->plan->results[results[i]].value;
    return (ChanceQuestion){.plan = question->plan,
                            .givens = question->givens,
                            .evidence = question->evidence,
                            .wanted = {wanted, count}};
}

static const char *show_value(const Rules *rules, const Type *type, Value value, Arena *arena)
{
    if (type_is_reference(type))
        return "another";
    if (type->kind == TYPE_DIE && value >= 0)
        return rules->dice[value].heading.id;
    return type_show(type, value, arena);
}

const char *requirement_text(const Plan *plan, size_t step, const Value *frame, const size_t *paths,
                             Arena *arena)
{
    const Require *require = &plan->order->requires[plan->steps[step].index];
    Text text = text_new(arena);
    for (size_t i = 0; i < require->phrase_count; i++) {
        const Phrase *phrase = &require->phrases[i];
        if (phrase->kind == PHRASE_TEXT) {
            text_add(&text, phrase->text);
        } else if (phrase->kind == PHRASE_OWNER) {
            const size_t path = paths != NULL ? paths[phrase->path] : phrase->path;
            text_format(&text, "the %s", name_spoken(arena, plan->order->paths[path].name));
        } else if (phrase->kind == PHRASE_EARLIER) {
            text_add(&text, "earlier");
        } else {
            text_add(&text, show_value(plan->rules, phrase->value->type,
                                       node_value(plan->steps[step].phrases[i], frame), arena));
        }
    }
    return text_string(&text);
}

static const char *complaint_text(const Plan *plan, const Given *givens, size_t step, Arena *arena)
{
    /* Everything that the facts settle. */
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    for (size_t s = 0; s < plan->first_consequence; s++)
        steps[s] = !plan->steps[s].chancy &&
                   (plan->steps[s].class->is_formula || plan->steps[s].class->is_default);
    const Question question = {.plan = plan, .givens = givens, .steps = steps};
    const Exploration facts = explore(&question, arena);
    const Value *frame =
        facts.row_count == 0 ? plan->initial : exploration_marginals(&facts, NULL, arena).frame;
    return requirement_text(plan, step, frame, NULL, arena);
}

void odds_refuse(Diagnostics *problems, const char *code, Position place, const OrderType *order)
{
    diagnostics_add(problems, SEVERITY_UNREADABLE, code, place, "this ");
    diagnostics_gloss(problems, order->heading.id, name_spoken(problems->arena, order->heading.id));
}

bool odds_accept(const OddsQuestion *question, const Chances *chances, Diagnostics *problems)
{
    const Plan *plan = question->plan;
    if (chances->case_count > 0)
        return true;
    if (chances->refusal.too_large) {
        odds_refuse(problems, "size", (Position){0}, plan->order);
        diagnostics_continue(problems, " is too large to work out exactly: %s",
                             refusal_text(plan, chances->refusal, problems->arena));
    } else if (chances->broken != NOT_FOUND) {
        const Require *require = &plan->order->requires[plan->steps[chances->broken].index];
        odds_refuse(problems, "illegal", require->heading.position, plan->order);
        diagnostics_continue(
            problems, " is illegal: %s",
            complaint_text(plan, question->givens, chances->broken, problems->arena));
    } else {
        odds_refuse(problems, "illegal", (Position){0}, plan->order);
        diagnostics_continue(problems, " cannot arise");
    }
    return false;
}

/* False if no requirement reads the dice. */
static bool ask_legality(const OddsQuestion *question, ChanceQuestion *asked, Arena *arena)
{
    Slot *legal = ARENA_NEW(arena, Slot, 1);
    *asked = (ChanceQuestion){.plan = plan_with_legality(question->plan, legal, arena),
                              .givens = question->givens,
                              .evidence = question->evidence,
                              .wanted = {legal, 1}};
    return asked->plan != NULL;
}

/* Tests the requirements on every throw, whatever the players choose. */
static Exploration try_every_throw(const OddsQuestion *question, Arena *arena)
{
    const Question judging = {.plan = question->plan,
                              .givens = question->givens,
                              .evidence = question->evidence,
                              .purpose = PURPOSE_JUDGE,
                              .steps = steps_for_legality(question->plan, arena)};
    return explore(&judging, arena);
}

bool odds_legality(ChanceCache *cache, const OddsQuestion *question, Slots by, Chances *legality,
                   Diagnostics *problems)
{
    Arena *arena = problems->arena;
    *legality = (Chances){.broken = NOT_FOUND};
    ChanceQuestion asked;
    if (!ask_legality(question, &asked, arena))
        return true;
    const Chances chances = chances_spread(cache, &asked, by, arena);
    if (!odds_accept(question, &chances, problems))
        return false;
    bool may_fail = false;
    bool may_pass = false;
    for (size_t i = 0; i < chances.case_count; i++) {
        const Distribution *one = chances.cases[i].distribution;
        may_fail |= distribution_has(one, 0, 0);
        may_pass |= one->count > 1 || !distribution_has(one, 0, 0);
    }
    const Exploration throws = may_pass ? (Exploration){0} : try_every_throw(question, arena);
    if (throws.illegal)
        return odds_accept(question, &(Chances){.broken = step_broken(question->plan, &throws)},
                           problems);
    if (may_fail)
        *legality = chances;
    return true;
}

mpq_srcptr legal_chance(const Distribution *legality, Arena *arena)
{
    mpq_t chance;
    mpq_init(chance);
    distribution_chance(legality, 0, 0, chance);
    mpz_sub(mpq_numref(chance), mpq_denref(chance), mpq_numref(chance));
    mpq_srcptr kept = fraction_keep(chance, arena);
    mpq_clear(chance);
    return kept;
}

static const Distribution *scores_of(ChanceCache *cache, const OddsQuestion *question, size_t roll,
                                     Arena *arena)
{
    const Plan *plan = question->plan;
    const size_t result = plan->order->rolls[roll].result;
    if (result == NOT_FOUND || plan->order->results[result].kind != RESULT_BANDS)
        return NULL;
    const Slot wanted[] = {plan->rolls[roll].sum, plan->results[result].value};
    const Supplied made = {plan->rolls[roll].made, set_of(1)};
    const ChanceQuestion scores = {.plan = plan,
                                   .givens = question->givens,
                                   .evidence = question->evidence,
                                   .wanted = {wanted, 2},
                                   .supplied = &made,
                                   .supplied_count = 1,
                                   .budget = EFFORT_FOR_AN_EXTRA};
    return chances_settled(cache, &scores, arena);
}

/* What a slot may be, or the empty set if dice decide it. */
static ValueSet fact_set(ChanceCache *cache, const OddsQuestion *question, Slot slot, Arena *arena)
{
    const Plan *plan = question->plan;
    const size_t step = step_writing(plan, slot);
    ValueSet set = {0};
    if (step != NOT_FOUND && plan->steps[step].chancy)
        return set;
    const ChanceQuestion one = {.plan = plan,
                                .givens = question->givens,
                                .evidence = question->evidence,
                                .wanted = {&slot, 1}};
    const Chances chances = chances_spread(cache, &one, no_slots, arena);
    for (size_t i = 0; i < chances.case_count; i++)
        set = set_union(set, set_of(chances.cases[i].distribution->items[0].values[0]));
    return set;
}

/* The slots that a step reads, with VALUE_UNKNOWN for those that may vary. */
static Value *facts_read_by(ChanceCache *cache, const OddsQuestion *question, const Step *step,
                            Arena *arena)
{
    Value *frame = ARENA_NEW(arena, Value, question->plan->slot_count);
    for (size_t i = 0; i < step->reads.count; i++) {
        const Slot slot = step->reads.items[i];
        frame[slot] = set_only(fact_set(cache, question, slot, arena));
    }
    return frame;
}

static RollWorking work_roll(ChanceCache *cache, const OddsQuestion *question, size_t roll,
                             Arena *arena)
{
    const Plan *plan = question->plan;
    const RollSlots *slots = &plan->rolls[roll];
    const ChanceQuestion fixed = {.plan = plan, .givens = question->givens};
    if (fixed_frame(&fixed, arena)[slots->made] == 0 ||
        set_only(fact_set(cache, question, slots->made, arena)) == 0)
        return (RollWorking){.never_made = true};
    const size_t count = plan->order->rolls[roll].modifier_count;
    ValueSet *modifiers = ARENA_NEW(arena, ValueSet, count);
    for (size_t m = 0; m < count; m++)
        modifiers[m] = fact_set(cache, question, slots->modifiers + (Slot)m, arena);
    Value *facts = facts_read_by(cache, question, &plan->steps[slots->throw_step], arena);
    Handful handful;
    const bool has_handful = plan->order->rolls[roll].draw == NULL &&
                             handful_in_frame(plan, roll, facts, &handful, arena);
    return (RollWorking){
        .number = has_handful                               ? (Value)handful.number
                  : plan->order->rolls[roll].with_count > 0 ? VALUE_UNKNOWN
                                                            : node_value(slots->number_node, facts),
        .dice = has_handful ? handful_words(&handful, arena) : NULL,
        .die = node_value(slots->die_node, facts),
        .net = fact_set(cache, question, slots->net, arena),
        .against = fact_set(cache, question, slots->against, arena),
        .needed = slots->needed != NO_SLOT ? fact_set(cache, question, slots->needed, arena)
                                           : (ValueSet){0},
        .modifiers = modifiers,
        .scores = scores_of(cache, question, roll, arena)};
}

bool odds_wants(const OddsQuestion *question, size_t result)
{
    bool wanted = !question->only_together;
    for (size_t i = 0; i < question->together_count; i++)
        wanted = wanted || question->together[i] == result;
    return wanted;
}

Value roll_needed(const RollWorking *working)
{
    if (!set_is_empty(working->needed))
        return set_only(working->needed);
    const Value against = set_only(working->against);
    const Value net = set_only(working->net);
    return value_is_plain(against) && value_is_plain(net) ? against - net : VALUE_UNKNOWN;
}

static bool always_arises(const Chances *chances)
{
    for (size_t i = 0; i < chances->case_count; i++)
        if (distribution_has(chances->cases[i].distribution, 0, VALUE_NONE) ||
            distribution_has(chances->cases[i].distribution, 0, VALUE_UNKNOWN))
            return false;
    return chances->case_count > 0;
}

static void choose_joined(Odds *odds, Arena *arena)
{
    const OrderType *order = odds->question.plan->order;
    size_t *joined = NULL;
    size_t count = 0;
    size_t outcomes = 1;
    for (size_t r = 0; r < order->result_count; r++) {
        const Type *type = order->results[r].type;
        if (type->kind == TYPE_NUMBER || !always_arises(&odds->results[r]) ||
            outcomes * set_count(type_everything(type)) > MOST_JOINT_OUTCOMES)
            continue;
        outcomes *= set_count(type_everything(type));
        *APPEND(arena, joined, count) = r;
    }
    odds->joined = joined;
    odds->joined_count = count;
}

/* The last result, and any others that come from the same throws, are worked out together, if
 * nothing open matters. */
typedef struct {
    size_t *results;
    size_t count;
    const Distribution *chances; /* NULL if they must be asked for one by one */
} Family;

static Family family_of_last(ChanceCache *cache, const OddsQuestion *question, Arena *arena)
{
    const Plan *plan = question->plan;
    Family family = {0};
    const bool *throws = NULL;
    for (size_t r = plan->order->result_count; r-- > 0;) {
        if (plan->order->results[r].kind == RESULT_REPORTED || !odds_wants(question, r))
            continue;
        const ChanceQuestion one = odds_question_for(question, &r, 1, arena);
        bool *own = relevant_steps(&one, arena);
        for (size_t s = 0; s < plan->step_count; s++)
            own[s] = own[s] && plan->steps[s].class->is_random;
        throws = throws != NULL ? throws : own;
        if (memcmp(throws, own, plan->step_count * sizeof *own) == 0)
            *APPEND(arena, family.results, family.count) = r;
    }
    ChanceQuestion joint = odds_question_for(question, family.results, family.count, arena);
    joint.budget = EFFORT_FOR_AN_EXTRA;
    family.chances = family.count > 1 ? chances_settled(cache, &joint, arena) : NULL;
    return family;
}

static Chances chances_of(ChanceCache *cache, const OddsQuestion *question, const Family *family,
                          const size_t *results, size_t count, Arena *arena)
{
    size_t *columns = ARENA_NEW(arena, size_t, count);
    size_t found = 0;
    for (size_t i = 0; family->chances != NULL && i < count; i++)
        for (size_t c = 0; c < family->count; c++)
            if (family->results[c] == results[i])
                columns[found++] = c;
    if (found == 0 || found < count) {
        const ChanceQuestion asked = odds_question_for(question, results, count, arena);
        const Chances spread = chances_spread(cache, &asked, no_slots, arena);
        if (spread.case_count <= 1)
            return spread;
        const Chances cases = chances_by_case(cache, &asked, no_slots, arena);
        return cases.refusal.too_large ? spread : cases;
    }
    ChanceCase *only = ARENA_NEW(arena, ChanceCase, 1);
    only->distribution = distribution_project(family->chances, columns, count, arena);
    return (Chances){.cases = only, .case_count = 1, .broken = NOT_FOUND};
}

Odds *odds_work_out(ChanceCache *cache, const OddsQuestion *question, Diagnostics *problems)
{
    Arena *arena = problems->arena;
    const OrderType *order = question->plan->order;
    Odds *odds = ARENA_NEW(arena, Odds, 1);
    *odds = (Odds){.question = *question,
                   .rolls = ARENA_NEW(arena, RollWorking, order->roll_count),
                   .results = ARENA_NEW(arena, Chances, order->result_count),
                   .joined = question->together,
                   .joined_count = question->together_count};
    const Chances facts = chances_of(cache, question, &(Family){0}, NULL, 0, arena);
    if (!odds_accept(question, &facts, problems) ||
        !odds_legality(cache, question, no_slots, &odds->legality, problems))
        return NULL;
    if (odds->legality.case_count > 0) {
        const Plan *plan = question->plan;
        const Exploration throws = try_every_throw(question, arena);
        for (size_t s = 0; s < plan->first_consequence && odds->breach == NULL; s++)
            if (step_is_late_requirement(plan, s) && (throws.seen[s] & SEEN_FAIL) != 0)
                odds->breach = complaint_text(plan, question->givens, s, arena);
    }
    const Family family = family_of_last(cache, question, arena);
    for (size_t r = 0; r < order->result_count; r++) {
        if (order->results[r].kind == RESULT_REPORTED || !odds_wants(question, r))
            continue;
        odds->results[r] = chances_of(cache, question, &family, &r, 1, arena);
        if (!odds_accept(question, &odds->results[r], problems))
            return NULL;
    }
    if (odds->joined_count == 0)
        choose_joined(odds, arena);
    if (odds->joined_count == 1)
        odds->joined_count = 0;
    odds->joint = chances_of(cache, question, &family, odds->joined, odds->joined_count, arena);
    if (!odds_accept(question, &odds->joint, problems))
        return NULL;
    for (size_t r = 0; r < order->roll_count; r++)
        odds->rolls[r] = work_roll(cache, question, r, arena);
    odds->choices = ARENA_NEW(arena, ChoiceWorking, order->result_count);
    for (size_t r = 0; r < order->result_count; r++)
        if (order->results[r].kind == RESULT_CHOICE)
            odds->choices[r] = (ChoiceWorking){
                played_how(question->plan, r, arena),
                set_only(fact_set(cache, question, question->plan->results[r].chooser, arena))};
    return odds;
}

static bool is_settled(const Odds *odds)
{
    for (size_t r = 0; r < odds->question.plan->order->result_count; r++)
        if (odds->results[r].case_count > 1)
            return false;
    return odds->joint.case_count == 1 && odds->legality.case_count <= 1;
}

/* Column `order->result_count` stands for the joint chances, and the next for legality. */
static Chances *column_of(Odds *odds, size_t column, ChanceQuestion *question, Arena *arena)
{
    if (column > odds->question.plan->order->result_count)
        return odds->legality.case_count > 0 && ask_legality(&odds->question, question, arena)
                   ? &odds->legality
                   : NULL;
    if (column == odds->question.plan->order->result_count) {
        *question = odds_question_for(&odds->question, odds->joined, odds->joined_count, arena);
        return &odds->joint;
    }
    *question = odds_question_for(&odds->question, &column, 1, arena);
    return odds->results[column].case_count > 0 ? &odds->results[column] : NULL;
}

bool odds_align(ChanceCache *cache, Odds *odds, Slots by, Diagnostics *problems)
{
    Arena *arena = problems->arena;
    if (by.count == 0 && is_settled(odds))
        return true;
    /* The first pass gathers the inputs that matter, and the second tells them all apart. */
    for (int pass = 0; pass < 2; pass++)
        for (size_t column = 0; column < odds->question.plan->order->result_count + 2; column++) {
            ChanceQuestion question;
            Chances *chances = column_of(odds, column, &question, arena);
            if (chances == NULL)
                continue;
            *chances = chances_by_case(cache, &question, by, arena);
            if (!odds_accept(&odds->question, chances, problems))
                return false;
            by = chances->open;
        }
    return true;
}
