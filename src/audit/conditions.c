/* Says when an anomaly shows, in as few conditions as it can find.
 *
 * A clause starts as everything about one situation that shows it. Each condition in turn is
 * dropped if the rest still let in no situation that does not, and those left are widened as far as
 * that allows. So a clause is always true. Clauses are added until they cover all, or are too many.
 */
#include "audit/features.h"
#include "engine/relevance.h"

#include <stdlib.h>

enum {
    MOST_CLAUSES = 4,
    MOST_TERMS = 8,             /* in all the clauses together */
    MOST_TERMS_IN_INSTANCE = 4, /* in one that is given only to make another plainer */
    EFFORT_FOR_A_SENTENCE = 4000000
};

typedef struct {
    Space *space;
    Diagrams *diagrams;
    Features features;
    const bool *is_direct; /* for each input: the dice read it other than through a net */
    Diagram shows;
    Diagram news;   /* the part of it that no other sentence tells of */
    Diagram spares; /* the situations that no clause may let in */
    const Value *example;
} Teller;

typedef struct {
    Terms clauses[MOST_CLAUSES];
    size_t count;
    bool is_whole;
    double share; /* of all situations, that the first clause covers */
} Cover;

static Value give_if_allowed(void *context, const Value *values, const Value *situation)
{
    (void)situation;
    const Condition *condition = context;
    const Value value = values[0];
    if (!value_is_plain(value))
        return LEFT_OUT;
    if (condition->allowed != NULL)
        return value >= 0 && value <= condition->type->high && condition->allowed[value] ? 1
                                                                                         : LEFT_OUT;
    return value >= condition->low && (condition->high == VALUE_NONE || value <= condition->high)
               ? 1
               : LEFT_OUT;
}

static Diagram where_met(const Teller *teller, Term term)
{
    return diagram_map(teller->diagrams, term.feature->values,
                       (Combiner){give_if_allowed, &term.condition});
}

static Values values_in(const Teller *teller, const Feature *feature, Diagram set)
{
    return diagram_values(teller->diagrams, diagram_within(teller->diagrams, feature->values, set),
                          &teller->space->arena);
}

static Term term_at(const Teller *teller, const Feature *feature, Value value)
{
    Term term = {feature, {feature->name, feature->type, value, value, NULL}};
    if (feature->type->kind != TYPE_NUMBER) {
        bool *allowed = ARENA_NEW(&teller->space->arena, bool, (size_t)feature->type->high + 1);
        allowed[value] = true;
        term.condition.allowed = allowed;
    }
    return term;
}

/* As wide as it can be without any of the values `barred`. */
static void widen(const Teller *teller, Condition *condition, Values barred)
{
    if (condition->allowed != NULL) {
        bool *allowed = ARENA_NEW(&teller->space->arena, bool, (size_t)condition->type->high + 1);
        for (Value value = 0; value <= condition->type->high; value++)
            allowed[value] = values_place(barred, value) == NOT_FOUND;
        condition->allowed = allowed;
        return;
    }
    const Value seed = condition->low;
    condition->low = condition->high = VALUE_NONE;
    for (size_t i = 0; i < barred.count && condition->high == VALUE_NONE; i++)
        if (barred.items[i] > seed)
            condition->high = barred.items[i] - 1;
        else if (value_is_plain(barred.items[i]))
            condition->low = barred.items[i] + 1;
}

/* Leaves out values that the clause never meets, unless that would take more words. */
static void trim(const Teller *teller, Condition *condition, Values met)
{
    if (met.count == 0)
        return;
    if (condition->allowed == NULL) {
        const bool is_open_below = condition->low == VALUE_NONE;
        const bool is_open_above = condition->high == VALUE_NONE;
        if (met.count == 1 || !is_open_below || is_open_above)
            condition->low = met.items[0];
        if (met.count == 1 || !is_open_above || is_open_below)
            condition->high = met.items[met.count - 1];
        return;
    }
    size_t barred = 0;
    bool *allowed = ARENA_NEW(&teller->space->arena, bool, (size_t)condition->type->high + 1);
    for (Value value = 0; value <= condition->type->high; value++) {
        barred += !condition->allowed[value];
        allowed[value] = values_place(met, value) != NOT_FOUND;
    }
    if (barred == 0 || barred >= met.count)
        condition->allowed = allowed;
}

/* Lower is tried sooner, and so is the likelier to be done without. There are two manners. */
static int turn_of(const Teller *teller, const Feature *feature, bool other_manner)
{
    if (feature->kind == FEATURE_INPUT)
        return !teller->is_direct[feature->slot] ? 0 : other_manner ? 3 : 1;
    return feature->kind == FEATURE_LEAD ? 4 : 2;
}

static const Feature **in_turn(const Teller *teller, size_t count, bool other_manner)
{
    const Feature *features = teller->features.items;
    const Feature **order = ARENA_NEW(&teller->space->arena, const Feature *, count + 1);
    const bool is_plain = count == 0 || features[count - 1].kind == FEATURE_INPUT;
    for (size_t i = 0; is_plain && i < count; i++)
        order[i] = &features[other_manner ? count - 1 - i : i];
    size_t next = 0;
    for (int turn = 0; !is_plain && next < count; turn++)
        for (size_t i = 0; i < count; i++)
            if (turn_of(teller, &features[i], other_manner) == turn)
                order[next++] = &features[i];
    return order;
}

/* Tries to do without each of the first `count` features. `sets` gets where each term left holds.
 */
static Terms terms_needed(const Teller *teller, size_t count, bool other_manner, const Value *seed,
                          Diagram *sets)
{
    const Feature **order = in_turn(teller, count, other_manner);
    Arena *arena = &teller->space->arena;
    Term *all = ARENA_NEW(arena, Term, count + 1);
    Diagram *rest = ARENA_NEW(arena, Diagram, count + 1);
    rest[count] = EVERYWHERE;
    for (size_t i = count; i-- > 0;) {
        const Feature *feature = order[i];
        const Value value = diagram_at(teller->diagrams, feature->values, seed);
        if (value_is_plain(value))
            all[i] = term_at(teller, feature, value);
        sets[i] = value_is_plain(value) ? where_met(teller, all[i]) : EVERYWHERE;
        rest[i] = diagram_within(teller->diagrams, rest[i + 1], sets[i]);
    }
    Terms kept = {.terms = all};
    Diagram let_in = teller->spares;
    for (size_t i = 0; i < count; i++) {
        if (all[i].feature == NULL ||
            diagram_within(teller->diagrams, let_in, rest[i + 1]) == NOWHERE)
            continue;
        let_in = diagram_within(teller->diagrams, let_in, sets[i]);
        sets[kept.count] = sets[i];
        all[kept.count++] = all[i];
    }
    return kept;
}

static int compare_terms(const void *left, const void *right)
{
    const Feature *a = ((const Term *)left)->feature;
    const Feature *b = ((const Term *)right)->feature;
    return (a > b) - (a < b);
}

static Terms clause_from(const Teller *teller, size_t count, bool other_manner, const Value *seed)
{
    Diagram *sets = ARENA_NEW(&teller->space->arena, Diagram, count + 1);
    Terms clause = terms_needed(teller, count, other_manner, seed, sets);
    clause.set = teller->shows;
    for (size_t i = 0; i < clause.count; i++) {
        Diagram let_in = teller->spares;
        for (size_t k = 0; k < clause.count; k++)
            let_in = k != i ? diagram_within(teller->diagrams, let_in, sets[k]) : let_in;
        Term *term = &clause.terms[i];
        widen(teller, &term->condition, values_in(teller, term->feature, let_in));
        sets[i] = where_met(teller, *term);
        clause.set = diagram_within(teller->diagrams, clause.set, sets[i]);
    }
    qsort(clause.terms, clause.count, sizeof(Term), compare_terms);
    return clause;
}

/* The one that covers most of what is left, of those grown from a few of its situations. */
static Terms best_clause(const Teller *teller, size_t count, Diagram left, double *share)
{
    const bool has_example = diagram_at(teller->diagrams, left, teller->example) != LEFT_OUT;
    const Value *seeds[] = {diagram_innermost(teller->diagrams, left, &teller->space->arena),
                            has_example
                                ? teller->example
                                : diagram_lowest(teller->diagrams, left, &teller->space->arena)};
    Terms best = {0};
    *share = 0;
    for (size_t i = 0; i < 4 && best.set != teller->shows; i++) {
        const Terms clause = clause_from(teller, count, i >= 2, seeds[i % 2]);
        const double covered =
            diagram_share(teller->diagrams, diagram_within(teller->diagrams, left, clause.set));
        if (space_gave_up(teller->space))
            break;
        if (covered > *share * (1 + ROUNDING) ||
            (covered > *share * (1 - ROUNDING) && clause.count < best.count)) {
            best = clause;
            *share = covered;
        }
    }
    return best;
}

static void drop_needless_clauses(const Teller *teller, Cover *cover)
{
    for (size_t i = cover->count; i-- > 0;) {
        Diagram alone = cover->clauses[i].set;
        for (size_t k = 0; k < cover->count; k++)
            alone =
                k != i ? diagram_without(teller->diagrams, alone, cover->clauses[k].set) : alone;
        if (alone != NOWHERE || space_gave_up(teller->space))
            continue;
        for (size_t k = i + 1; k < cover->count; k++)
            cover->clauses[k - 1] = cover->clauses[k];
        cover->count--;
    }
}

static size_t count_terms(const Cover *cover, FeatureKind from)
{
    size_t count = 0;
    for (size_t c = 0; c < cover->count; c++)
        for (size_t i = 0; i < cover->clauses[c].count; i++)
            count += cover->clauses[c].terms[i].feature->kind >= from;
    return count;
}

/* Uses the first `count` features. One that is not whole has its widest clause, and one for the
 * example if that is short.  */
static Cover find_cover(const Teller *teller, size_t count)
{
    Cover cover = {0};
    Diagram left = teller->shows;
    while (left != NOWHERE && cover.count < MOST_CLAUSES &&
           count_terms(&cover, FEATURE_INPUT) < MOST_TERMS) {
        double share;
        const Terms clause =
            best_clause(teller, count, cover.count == 0 ? teller->news : left, &share);
        if (clause.set == NOWHERE)
            break;
        cover.share = cover.count == 0 ? share : cover.share;
        cover.clauses[cover.count++] = clause;
        left = diagram_without(teller->diagrams, left, clause.set);
    }
    Cover whole = cover;
    whole.is_whole = left == NOWHERE && !space_gave_up(teller->space);
    if (whole.is_whole)
        drop_needless_clauses(teller, &whole);
    if (whole.is_whole && (whole.count == 1 || count_terms(&whole, FEATURE_INPUT) <= MOST_TERMS))
        return whole;
    cover.count = cover.count > 0 ? 1 : 0;
    if (cover.count > 0 &&
        diagram_at(teller->diagrams, cover.clauses[0].set, teller->example) == LEFT_OUT) {
        cover.clauses[1] = clause_from(teller, count, false, teller->example);
        cover.count +=
            !space_gave_up(teller->space) && cover.clauses[1].count <= MOST_TERMS_IN_INSTANCE;
    }
    return cover;
}

/* What has to be worked out counts for half as much again as a plain fact. */
static size_t wordiness(const Cover *cover)
{
    return 2 * count_terms(cover, FEATURE_INPUT) + count_terms(cover, FEATURE_WORKED);
}

static bool is_better(const Cover *a, const Cover *b)
{
    if (a->count == 0 || b->count == 0 || a->is_whole != b->is_whole)
        return a->count > 0 && (b->count == 0 || a->is_whole);
    if (a->is_whole)
        return wordiness(a) < wordiness(b);
    return a->share * (double)(2 + b->clauses->count) >
           b->share * (double)(2 + a->clauses->count) * (1 + ROUNDING);
}

/* True whatever else is, and found with no effort. */
static Cover cover_of_example(const Teller *teller, size_t inputs)
{
    Cover cover = {.count = 1};
    Terms *clause = &cover.clauses[0];
    *clause = (Terms){ARENA_NEW(&teller->space->arena, Term, inputs + 1), inputs, NOWHERE};
    for (size_t i = 0; i < inputs; i++) {
        const Feature *feature = &teller->features.items[i];
        clause->terms[i] = term_at(teller, feature, teller->example[feature->slot]);
    }
    return cover;
}

static void trim_cover(const Teller *teller, const Cover *cover)
{
    for (size_t c = 0; c < cover->count; c++)
        for (size_t i = 0; i < cover->clauses[c].count; i++) {
            Term *term = &cover->clauses[c].terms[i];
            trim(teller, &term->condition, values_in(teller, term->feature, cover->clauses[c].set));
        }
}

static size_t features_before(Features features, FeatureKind kind)
{
    size_t count = features.count;
    while (count > 0 && features.items[count - 1].kind >= kind)
        count--;
    return count;
}

/* `plain` gets the best that uses only the inputs. */
static Cover best_cover(const Teller *teller, Cover *plain)
{
    const size_t inputs = features_before(teller->features, FEATURE_WORKED);
    const size_t counts[] = {inputs, features_before(teller->features, FEATURE_LEAD),
                             teller->features.count};
    Effort *effort = &teller->space->effort;
    const Effort whole = *effort;
    const size_t each =
        (whole.left < EFFORT_FOR_A_SENTENCE ? whole.left : EFFORT_FOR_A_SENTENCE) / 4;
    size_t spent = 0;
    Cover best = {0};
    for (size_t i = 0; i < 3; i++) {
        if (i > 0 && (counts[i] == counts[i - 1] || (best.is_whole && wordiness(&best) <= 3)))
            continue;
        *effort = (Effort){each, whole.refusal};
        const Cover cover = find_cover(teller, counts[i]);
        spent += space_gave_up(teller->space) ? each : each - effort->left;
        *plain = i == 0 ? cover : *plain;
        best = is_better(&cover, &best) ? cover : best;
    }
    *effort = (Effort){whole.left - spent, whole.refusal};
    trim_cover(teller, &best);
    trim_cover(teller, plain);
    return best.count > 0 ? best : cover_of_example(teller, inputs);
}

static When keep_cover(const Cover *cover, Arena *arena)
{
    Conditions *clauses = ARENA_NEW(arena, Conditions, cover->count);
    for (size_t c = 0; c < cover->count; c++) {
        const Terms *terms = &cover->clauses[c];
        Condition *conditions = ARENA_NEW(arena, Condition, terms->count + 1);
        for (size_t i = 0; i < terms->count; i++) {
            conditions[i] = terms->terms[i].condition;
            const size_t size = (size_t)conditions[i].type->high + 1;
            if (conditions[i].allowed != NULL)
                conditions[i].allowed = memcpy(ARENA_NEW(arena, bool, size), conditions[i].allowed,
                                               size * sizeof(bool));
        }
        clauses[c] = (Conditions){conditions, terms->count};
    }
    return (When){clauses, cover->count, cover->is_whole};
}

static const char *cover_words(const Survey *survey, const Cover *cover, const Cover *plain,
                               Arena *arena)
{
    const bool is_partial = space_is_limited(survey->space);
    const Terms *first = &cover->clauses[0];
    if (cover->is_whole && first->count == 0)
        return is_partial ? ", in every situation that was searched." : ", whatever the situation.";
    const bool is_threshold =
        cover->count == 1 && first->count == 1 && first->terms->feature->kind >= FEATURE_NET &&
        (first->terms->condition.low == VALUE_NONE || first->terms->condition.high == VALUE_NONE);
    Text text = text_new(arena);
    for (size_t c = 0; c < cover->count; c++) {
        text_add(&text, c == 0                 ? is_threshold ? " once " : " when "
                        : c + 1 < cover->count ? "; when "
                                               : "; or when ");
        text_add_terms(&text, survey, cover->clauses[c]);
    }
    if (!cover->is_whole)
        text_add(&text, ", among other cases");
    text_add(&text,
             is_partial ? " (as far as was searched, with all else near its default)." : ".");
    if (count_terms(cover, FEATURE_NET) > 0 && first->count <= 2 && plain->count > 0 &&
        !is_partial && plain->clauses[0].count <= MOST_TERMS_IN_INSTANCE) {
        text_add(&text, " For instance, when ");
        text_add_terms(&text, survey, plain->clauses[0]);
        text_add(&text, ".");
    }
    return text_string(&text);
}

static const bool *read_other_than_by_nets(const Survey *survey)
{
    const Plan *plan = survey->facts.plan;
    Supplied *nets = ARENA_NEW(&survey->space->arena, Supplied, plan->order->roll_count + 1);
    for (size_t r = 0; r < plan->order->roll_count; r++)
        nets[r] = (Supplied){plan->rolls[r].net, set_of(VALUE_UNKNOWN)};
    const ChanceQuestion question = {.plan = plan,
                                     .givens = survey->facts.givens,
                                     .wanted = survey->wanted,
                                     .supplied = nets,
                                     .supplied_count = plan->order->roll_count};
    return relevant_inputs(&question, &survey->space->arena);
}

const char *auditor_say_when(Auditor *auditor, const Sighting *sighting, const Value *example,
                             Anomaly *anomaly)
{
    Space *space = auditor->space;
    if (!auditor->says_when)
        return ".";
    const Diagram news = diagram_without(space->diagrams, sighting->shows, sighting->worse);
    const Teller teller = {.space = space,
                           .diagrams = space->diagrams,
                           .features = features_of(sighting->survey, auditor->arena),
                           .is_direct = read_other_than_by_nets(sighting->survey),
                           .shows = sighting->shows,
                           .news = news != NOWHERE ? news : sighting->shows,
                           .spares =
                               diagram_without(space->diagrams, sighting->among, sighting->shows),
                           .example = example};
    if (space_gave_up(space))
        return ".";
    const Effort task = space->effort;
    auditor_open_purse(auditor, PURSE_WORDS);
    Cover plain = {0};
    const Cover cover = teller.spares == NOWHERE ? (Cover){.count = 1, .is_whole = true}
                                                 : best_cover(&teller, &plain);
    auditor_close_purse(auditor, PURSE_WORDS);
    space->effort = task;
    anomaly->when = keep_cover(&cover, auditor->arena);
    return cover_words(sighting->survey, &cover, &plain, auditor->arena);
}
