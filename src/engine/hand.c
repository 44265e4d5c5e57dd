/* Goes through the kinds of card, highest number first, and decides how many of each are drawn.
 *
 * A hand that empties the deck takes the rest from the refilled one, which has every card but those
 * in the hand. So with `a` of a kind from before the refill and `b` from after it, there are
 * C(left, a) * C(copies - a, b) ways. */
#include "engine/hand.h"

#include "engine/tuples.h"
#include "engine/weights.h"

#include <stdlib.h>
#include <string.h>

static Value least(Value a, Value b)
{
    return a < b ? a : b;
}

static Value most(Value a, Value b)
{
    return a > b ? a : b;
}

/* Takes `gone`, which may be NULL, from what is left, and gives how many that was. */
static Value take_away(Pile *pile, const Value *gone, size_t count)
{
    Value all = 0;
    for (size_t k = 0; gone != NULL && k < count && k < pile->kinds; k++) {
        const Value some = least(pile->left[k], gone[k]);
        pile->left[k] -= some;
        all += some;
    }
    return all;
}

bool pile_make(Pile *pile, size_t kinds, const Value *copies, const DeckHistory *history,
               const Value *taken, Arena *arena)
{
    Value *values = ARENA_NEW(arena, Value, 2 * kinds + 1);
    *pile = (Pile){.kinds = kinds, .copies = values, .left = values + kinds};
    Value in_hand = 0;
    for (size_t k = 0; k < kinds; k++) {
        if ((!value_is_plain(copies[k]) && copies[k] != VALUE_NONE) || copies[k] > MOST_CARDS ||
            (taken != NULL && !value_is_plain(taken[k])))
            return false;
        pile->copies[k] = pile->left[k] = most(copies[k], 0);
        pile->total += pile->copies[k];
        in_hand += taken ? taken[k] : 0;
    }
    pile->depth = pile->total;
    if (history != NULL)
        pile->depth -= take_away(pile, history->gone, history->kinds) + history->unseen;
    if (pile->depth <= in_hand) {
        memcpy(pile->left, pile->copies, kinds * sizeof *values);
        pile->depth = pile->total;
    }
    for (size_t k = 0; taken != NULL && k < kinds; k++) {
        const Value some = least(taken[k], pile->left[k]);
        pile->left[k] -= some;
        pile->copies[k] -= some;
        pile->total -= some;
        pile->depth -= some;
    }
    return pile->total <= MOST_CARDS;
}

bool pile_can_give(const Pile *pile, Value number, const Value *counts)
{
    Value after_refill = 0;
    for (size_t k = 0; k < pile->kinds; k++) {
        if (counts[k] > pile->copies[k])
            return false;
        after_refill += most(counts[k] - pile->left[k], 0);
    }
    return after_refill <= most(number - pile->depth, 0);
}

Value *cards_counted(const RollEvidence *evidence, size_t kinds, Value *blanks, Arena *arena)
{
    Value *counts = ARENA_NEW(arena, Value, kinds + 1);
    *blanks = 0;
    for (size_t i = 0; evidence != NULL && i < evidence->dice_count; i++) {
        const Value card = evidence->dice[i].low;
        ++*(card >= 0 && (size_t)card < kinds ? &counts[card] : blanks);
    }
    return counts;
}

/* A row is a hand so far. The readings follow these. */
enum { ROW_BEFORE, ROW_AFTER, ROW_SUM, ROW_READINGS };

typedef struct {
    Tuples rows;
    Weights weights;
} Layer;

typedef struct {
    const HandQuestion *question;
    size_t width;
    Value before; /* how many of the hand come before any refill */
    Value blanks; /* how many of it are not known */
    Value later;  /* how many cards the kinds still to come can give */
    Value *row;
    mpz_t ways;
    mpz_t factor;
} Dealing;

typedef struct {
    size_t kind;
    Value number;
} Kind;

static int highest_first(const void *left, const void *right)
{
    const Kind *a = left;
    const Kind *b = right;
    return a->number != b->number ? b->number - a->number : (int)a->kind - (int)b->kind;
}

/* `count` cards of one kind take the next places from the top of the hand. */
static void read_cards(const HandQuestion *question, Kind kind, Value count, Value *row)
{
    const Roll *roll = question->roll;
    const Value first = row[ROW_BEFORE] + row[ROW_AFTER];
    const Value first_kept = roll->keep_lowest ? question->number - question->keep : 0;
    const Value kept = least(first + count, first_kept + question->keep) - most(first, first_kept);
    if (question->wants_sum)
        row[ROW_SUM] += most(kept, 0) * kind.number;
    for (size_t i = 0; i < roll->reading_count && count > 0; i++) {
        const Reading *reading = &roll->readings[i];
        Value *value = &row[ROW_READINGS + i];
        const Value rank = (Value)reading->rank;
        if (reading->kind == READING_CARD) {
            *value = (Value)kind.kind;
        } else if (reading->kind == READING_COPIES) {
            *value += reading->rank == kind.kind ? count : 0;
        } else if (reading->kind == READING_COUNT) {
            const Value *edges = &question->edges[2 * i];
            *value += kind.number >= edges[0] && kind.number <= edges[1] ? count : 0;
        } else {
            const Value place =
                reading->kind == READING_HIGHEST ? rank - 1 : question->number - rank;
            *value = place >= first && place < first + count ? kind.number : *value;
        }
    }
}

static void count_ways(Dealing *dealing, size_t kind, Value a, Value b)
{
    const Pile *pile = &dealing->question->pile;
    mpz_bin_uiui(dealing->ways, (uint32_t)pile->left[kind], (uint32_t)a);
    mpz_bin_uiui(dealing->factor, (uint32_t)(pile->copies[kind] - a), (uint32_t)b);
    mpz_mul(dealing->ways, dealing->ways, dealing->factor);
    /* The more a hand has of a card, the likelier it is to be the one that somebody noted. */
    mpz_bin_uiui(dealing->factor, (uint32_t)(a + b), (uint32_t)dealing->question->known[kind]);
    mpz_mul(dealing->ways, dealing->ways, dealing->factor);
}

/* Gives its cost. */
static size_t deal_kind(Dealing *dealing, Kind kind, Layer *now, size_t from, Layer *next)
{
    const HandQuestion *question = dealing->question;
    const Value *row = tuples_row(&now->rows, from);
    const Value known = question->known[kind.kind];
    const Value wanted = question->number - row[ROW_BEFORE] - row[ROW_AFTER];
    const Value fewest = most(known, wanted - dealing->later);
    const Value greatest = least(question->pile.copies[kind.kind], known + dealing->blanks);
    const Value most_before =
        least(least(question->pile.left[kind.kind], greatest), dealing->before - row[ROW_BEFORE]);
    const Value most_after = question->number - dealing->before - row[ROW_AFTER];
    size_t work = 1;
    for (Value a = 0; a <= most_before; a++) {
        for (Value b = most(fewest - a, 0); b <= most_after && a + b <= greatest; b++) {
            memcpy(dealing->row, row, dealing->width * sizeof *row);
            read_cards(question, kind, a + b, dealing->row);
            dealing->row[ROW_BEFORE] += a;
            dealing->row[ROW_AFTER] += b;
            count_ways(dealing, kind.kind, a, b);
            const size_t to = tuples_add(&next->rows, dealing->row, dealing->width);
            mpz_addmul(weights_at(&next->weights, to), weights_at(&now->weights, from),
                       dealing->ways);
            work += 4 + dealing->width / 4 + mpz_sizeinbase(dealing->ways, 2) / 16;
        }
    }
    return work;
}

static void layer_free(Layer *layer)
{
    tuples_free(&layer->rows);
    weights_free(&layer->weights);
    *layer = (Layer){0};
}

static Hands collect(Dealing *dealing, Layer *last, Arena *arena)
{
    const HandQuestion *question = dealing->question;
    const size_t width = dealing->width - ROW_SUM;
    Value *outcomes = ARENA_NEW(arena, Value, last->rows.count * width + 1);
    Hands hands = {.outcomes = outcomes,
                   .weights = ARENA_NEW(arena, mpz_srcptr, last->rows.count + 1)};
    mpz_set_ui(dealing->ways, 0);
    for (size_t r = 0; r < last->rows.count; r++) {
        const Value *row = tuples_row(&last->rows, r);
        if (row[ROW_BEFORE] + row[ROW_AFTER] != question->number ||
            (question->sum.given && question->sum.value != row[ROW_SUM]))
            continue;
        memcpy(outcomes + hands.count * width, row + ROW_SUM, width * sizeof *row);
        hands.weights[hands.count++] = weight_keep(weights_at(&last->weights, r), arena);
        mpz_add(dealing->ways, dealing->ways, weights_at(&last->weights, r));
    }
    hands.denominator = weight_keep(dealing->ways, arena);
    return hands;
}

Hands hands_list(const HandQuestion *question, size_t *work, size_t budget, Arena *arena)
{
    const Roll *roll = question->roll;
    const Deck *deck = roll->draw->deck;
    const Pile *pile = &question->pile;
    Dealing dealing = {.question = question,
                       .width = ROW_READINGS + roll->reading_count,
                       .before = least(question->number, pile->depth),
                       .blanks = question->number,
                       .later = pile->total,
                       .row = ARENA_NEW(arena, Value, ROW_READINGS + roll->reading_count)};
    Kind *kinds = ARENA_NEW(arena, Kind, pile->kinds + 1);
    for (size_t k = 0; k < pile->kinds; k++) {
        kinds[k] = (Kind){k, deck->per_unit ? 0 : deck->cards[k].number};
        dealing.blanks -= question->known[k];
    }
    qsort(kinds, pile->kinds, sizeof *kinds, highest_first);
    for (size_t i = 0; i < roll->reading_count; i++) {
        const ReadingKind kind = roll->readings[i].kind;
        dealing.row[ROW_READINGS + i] =
            kind == READING_COUNT || kind == READING_COPIES ? 0 : VALUE_NONE;
    }
    mpz_inits(dealing.ways, dealing.factor, NULL);
    Layer now = {0};
    mpz_set_ui(weights_at(&now.weights, tuples_add(&now.rows, dealing.row, dealing.width)), 1);
    for (size_t k = 0; k < pile->kinds && *work <= budget; k++) {
        Layer next = {0};
        dealing.later -= pile->copies[kinds[k].kind];
        for (size_t from = 0; from < now.rows.count && *work <= budget; from++)
            *work += deal_kind(&dealing, kinds[k], &now, from, &next);
        layer_free(&now);
        now = next;
    }
    const Hands hands = *work <= budget ? collect(&dealing, &now, arena) : (Hands){0};
    layer_free(&now);
    mpz_clears(dealing.ways, dealing.factor, NULL);
    return hands;
}
