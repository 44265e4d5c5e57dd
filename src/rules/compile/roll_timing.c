/* Which readings must wait until after their roll is thrown. If each side's best die is the score
 * that the other needs, then both best dice are read first, and both counts are late. */
#include "rules/compile/roll.h"

/* A search for one roll's dice among all that an expression needs. */
typedef struct {
    const Draft *draft;
    size_t sought;
    bool *lets; /* these mark what has been looked at */
    bool *results;
    bool *nets;
    bool *throws;
} Search;

static bool needs(const Search *search, const Expr *expr);

static bool is_new(bool *marks, size_t index)
{
    const bool was_new = !marks[index];
    marks[index] = true;
    return was_new;
}

static bool any_needs(const Search *search, const Expr *const *exprs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (needs(search, exprs[i]))
            return true;
    return false;
}

#define ANY_NEEDS(search, ...)                                                                     \
    any_needs(search, (const Expr *[]){__VA_ARGS__}, COUNT_OF(((const Expr *[]){__VA_ARGS__})))

static bool net_needs(const Search *search, size_t index)
{
    const Roll *roll = &search->draft->rolls[index];
    if (!is_new(search->nets, index))
        return false;
    for (const Modifier *modifier = roll->modifiers;
         modifier < END_OF(roll->modifiers, roll->modifier_count); modifier++)
        if (ANY_NEEDS(search, modifier->when, modifier->add, modifier->times))
            return true;
    return ANY_NEEDS(search, roll->when, roll->bonus, roll->least_net, roll->most_net);
}

/* It takes a throw to need all its readings, and its rival, though some of those will be late. */
static bool throw_needs(const Search *search, size_t index)
{
    const Roll *roll = &search->draft->rolls[index];
    if (index == search->sought)
        return true;
    if (!is_new(search->throws, index))
        return false;
    bool found = net_needs(search, index) || ANY_NEEDS(search, roll->number, roll->die, roll->keep);
    const size_t cards = roll->draw != NULL ? roll->draw->deck->card_count : 0;
    for (size_t k = 0; k < cards && !found; k++)
        found = ANY_NEEDS(search, roll->draw->copies[k],
                          roll->draw->taken ? roll->draw->taken[k] : NULL);
    for (size_t i = 0; i < roll->with_count && !found; i++)
        found = ANY_NEEDS(search, roll->with[i].number, roll->with[i].die);
    for (size_t i = 0; i < roll->again_count && !found; i++)
        found = ANY_NEEDS(search, roll->agains[i].when, roll->agains[i].from, roll->agains[i].to);
    for (size_t i = 0; i < roll->reading_count && !found; i++) {
        const Reading *reading = &roll->readings[i];
        found = ANY_NEEDS(search, reading->from, reading->to, reading->start, reading->next);
    }
    return found || (roll->rival != NOT_FOUND && throw_needs(search, roll->rival));
}

static bool result_needs(const Search *search, size_t index)
{
    const Result *result = &search->draft->results[index];
    if (!is_new(search->results, index))
        return false;
    for (size_t i = 0; i < result->band_count; i++)
        if (ANY_NEEDS(search, result->bands[i].when, result->bands[i].from, result->bands[i].to))
            return true;
    return ANY_NEEDS(search, result->when, result->value, result->natural, result->chooser,
                     result->usual);
}

static bool needs(const Search *search, const Expr *expr)
{
    if (expr == NULL)
        return false;
    switch (expr->kind) {
    case EXPR_INPUT:
        return needs(search, search->draft->references[expr->index].fallback);
    case EXPR_LET:
        return is_new(search->lets, expr->index) &&
               needs(search, search->draft->lets[expr->index].value);
    case EXPR_RESULT:
        return result_needs(search, expr->index);
    case EXPR_ROLL:
        return expr->part < ROLL_SUM ? net_needs(search, expr->index)
                                     : throw_needs(search, expr->index);
    default:
        return any_needs(search, expr->operands, expr->operand_count);
    }
}

static bool is_late(const Draft *draft, size_t index, size_t reading)
{
    const Roll *roll = &draft->rolls[index];
    for (size_t i = 0; i < roll->again_count; i++)
        if (roll->agains[i].unless == reading)
            return false;
    if (roll->readings[reading].kind != READING_COUNT)
        return roll->readings[reading].kind == READING_PAIRS;
    Arena scratch = {0};
    const OrderType *order = &draft->order;
    const Search search = {draft,
                           index,
                           ARENA_NEW(&scratch, bool, order->let_count + 1),
                           ARENA_NEW(&scratch, bool, order->result_count + 1),
                           ARENA_NEW(&scratch, bool, order->roll_count),
                           ARENA_NEW(&scratch, bool, order->roll_count)};
    const bool found = ANY_NEEDS(&search, roll->readings[reading].from, roll->readings[reading].to);
    arena_free(&scratch);
    return found;
}

/* NULL if the roll's parts can go together. */
static const char *clash_in(const Roll *roll)
{
    bool runs = false;
    bool waits = false;
    bool sorts = roll->keep != NULL;
    for (size_t i = 0; i < roll->reading_count; i++) {
        runs = runs || roll->readings[i].kind == READING_RUNNING;
        waits = waits || roll->readings[i].is_late;
        sorts = sorts || roll->readings[i].rank > 0;
    }
    if (roll->draw != NULL && !roll->is_plain)
        return "draws from a deck, so it cannot be rerolled, explode, have dice thrown with it, be "
               "paired off or be taken in turn, and the scores that it needs must be known "
               "beforehand";
    if (runs && (sorts || roll->rival != NOT_FOUND))
        return "takes its dice in turn, so it cannot also sort them to keep, pick or pair them off";
    if (runs && (waits || roll->explosion != EXPLOSION_NONE))
        return "takes its dice in turn, so they cannot explode, or be counted against a score "
               "that they help to set";
    if (roll->explosion != EXPLOSION_NONE && roll->rival != NOT_FOUND)
        return "has dice that explode, which cannot be paired off";
    if (roll->explosion == EXPLOSION_ADDS_DICE && (sorts || waits))
        return "explodes into extra dice, which can only be added up, or counted against a score "
               "that is known beforehand";
    return NULL;
}

/* A throw tells its falls apart only by what it reads at once. A chooser who comes before a late
 * reading has seen more than that, so the roll gains a nameless pick for each die. */
static void add_picks_for_chooser(Roll *roll, Arena *arena)
{
    const bool is_counted = roll->with_count == 0 && expr_is_fixed(roll->number);
    const size_t picks = is_counted ? (size_t)roll->number->value : MOST_DICE_SHOWN;
    Reading *readings = ARENA_NEW(arena, Reading, roll->reading_count + picks);
    for (size_t i = 0; i < roll->reading_count; i++)
        readings[i] = roll->readings[i];
    for (size_t rank = 1; rank <= picks; rank++)
        readings[roll->reading_count++] =
            (Reading){.heading = {.id = "", .position = roll->heading.position},
                      .kind = READING_HIGHEST,
                      .rank = rank,
                      .for_choice = true};
    roll->readings = readings;
}

static bool is_read_late(const Roll *roll)
{
    for (size_t i = 0; i < roll->reading_count; i++)
        if (roll->readings[i].is_late)
            return true;
    return roll->rival != NOT_FOUND;
}

void rolls_settle(Draft *draft)
{
    const OrderType order = draft_finish(draft);
    for (size_t r = 0; r < draft->order.roll_count && draft->loader->fault_count == 0; r++) {
        const Declaration *origin = &draft->roll_origins.items[r];
        Roll *roll = &draft->rolls[r];
        roll->is_plain = roll->with_count + roll->again_count == 0 && roll->rival == NOT_FOUND;
        for (size_t i = 0; i < roll->reading_count; i++) {
            Reading *reading = &roll->readings[i];
            reading->is_late = is_late(draft, r, i);
            roll->is_plain &= !reading->is_late && reading->kind != READING_RUNNING;
        }
        const char *clash = clash_in(roll);
        if (clash != NULL)
            scope_fail(origin->item.scope, spot_of(origin->item.node, NULL), "the roll \"%s\" %s",
                       roll->heading.id, clash);
        else if (is_read_late(roll) && order_has_choice(&order))
            add_picks_for_chooser(roll, draft->loader->arena);
    }
}
