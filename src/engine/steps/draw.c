/* <roll deck>: the step that takes the place of a throw. What earlier orders drew comes with the
 * evidence; without any, the deck is full. */
#include "engine/steps/draw.h"

#include "base/memory.h"
#include "engine/layout.h"
#include "engine/run.h"

/* A draw's `more`: these, then `from` and `to` for each reading, then the copies of each kind of
 * card, and last how many of each the order's earlier draws took, if it has any. */
enum { DRAW_NUMBER, DRAW_KEEP, DRAW_NET, DRAW_READINGS };

struct DrawCache {
    Tuples keys;
    Hands *hands;
    size_t count;
};

/* The nodes are read by `run`, or else from `witness`. */
typedef struct {
    const Roll *roll;
    const Step *step;
    Run *run;
    const Value *witness;
    Arena *arena;
} Drawing;

static const Value *read_for_each_card(const Drawing *drawing, size_t list)
{
    const size_t count = drawing->roll->draw->deck->card_count;
    const Node *const *nodes =
        &drawing->step->more[DRAW_READINGS + 2 * drawing->roll->reading_count + list * count];
    Value *values = ARENA_NEW(drawing->arena, Value, count + 1);
    for (size_t k = 0; k < count; k++)
        values[k] = drawing->run ? run_value(drawing->run, nodes[k])
                                 : node_value(nodes[k], drawing->witness);
    return values;
}

static bool read_pile(const Drawing *drawing, const DeckHistory *history, bool with_taken,
                      Pile *pile)
{
    const Draw *draw = drawing->roll->draw;
    if (draw->deck->per_unit)
        return history != NULL && history->chits != NULL &&
               pile_make(pile, history->kinds, history->chits, history, NULL, drawing->arena) &&
               pile->total > 0;
    const Value *copies = read_for_each_card(drawing, 0);
    const Value *taken = with_taken && draw->taken ? read_for_each_card(drawing, 1) : NULL;
    return pile_make(pile, draw->deck->card_count, copies, history, taken, drawing->arena);
}

bool draw_pile(Pile *pile, const Plan *plan, size_t roll, const DeckHistory *history,
               bool as_order_begins, const Value *witness, Arena *arena)
{
    const Drawing drawing = {.roll = &plan->order->rolls[roll],
                             .step = &plan->steps[plan->rolls[roll].throw_step],
                             .witness = witness,
                             .arena = arena};
    return read_pile(&drawing, history, !as_order_begins, pile);
}

/* With no past to hold it to. A bag of units' chits then has one to draw for every side, since the
 * roster may have left some units out. */
static bool read_loose_pile(const Drawing *drawing, const DeckHistory *history, Pile *pile)
{
    if (!drawing->roll->draw->deck->per_unit)
        return read_pile(drawing, NULL, true, pile);
    const size_t kinds = history ? history->kinds : 0;
    Value *ones = ARENA_NEW(drawing->arena, Value, kinds + 1);
    for (size_t k = 0; k < kinds; k++)
        ones[k] = 1;
    return kinds > 0 && pile_make(pile, kinds, ones, NULL, NULL, drawing->arena);
}

/* All but the pile and the evidence. False if something that it needs is unknown. */
static bool describe_draw(const Drawing *drawing, Value net, HandQuestion *question)
{
    Run *run = drawing->run;
    const Roll *roll = drawing->roll;
    const Node *const *more = drawing->step->more;
    const Value number = run_value(run, more[DRAW_NUMBER]);
    const Value keep = more[DRAW_KEEP] ? run_value(run, more[DRAW_KEEP]) : MOST_CARDS;
    Value *edges = ARENA_NEW(drawing->arena, Value, 2 * roll->reading_count + 1);
    bool is_known = number != VALUE_UNKNOWN && value_is_plain(keep);
    for (size_t i = 0; i < 2 * roll->reading_count; i++) {
        const Node *edge = more[DRAW_READINGS + i];
        edges[i] = edge         ? value_subtract(run_value(run, edge), net)
                   : i % 2 == 0 ? -VALUE_LIMIT
                                : VALUE_LIMIT;
        is_known = is_known && value_is_plain(edges[i]);
    }
    *question = (HandQuestion){.roll = roll,
                               .number = number > 0 ? number : 0,
                               .keep = keep > 0 ? keep : 0,
                               .edges = edges,
                               .wants_sum = run->plan->rolls[drawing->step->index].sum_is_read ||
                                            roll->reading_count == 0};
    return is_known;
}

static const Hands *hands_for(const Drawing *drawing, const HandQuestion *question)
{
    Run *run = drawing->run;
    struct DrawCache *cache = run->draw_cache;
    const Pile *pile = &question->pile;
    const Value whole[] = {(Value)drawing->step->index, question->number,    question->keep,
                           question->wants_sum,         question->sum.given, pile->depth};
    TupleKey key = {.arena = drawing->arena};
    for (size_t i = 0; i < COUNT_OF(whole); i++)
        key_add(&key, whole[i]);
    for (size_t i = 0; i < 2 * question->roll->reading_count; i++)
        key_add(&key, question->edges[i]);
    for (size_t k = 0; k < pile->kinds; k++) {
        key_add(&key, pile->copies[k]);
        key_add(&key, pile->left[k]);
        key_add(&key, question->known[k]);
    }
    run->work += key.length / 16;
    const size_t number = tuples_add(&cache->keys, key.values, key.length);
    if (number == cache->count)
        *APPEND(run->arena, cache->hands, cache->count) =
            hands_list(question, &run->work, run->budget, run->arena);
    return &cache->hands[number];
}

/* NULL if the evidence, which may be NULL, cannot be. A deck gives no more cards than it has. */
static const Value *pick_hand(const Drawing *drawing, HandQuestion *question,
                              const RollEvidence *evidence)
{
    Run *run = drawing->run;
    if (question->number > question->pile.total)
        question->number = question->pile.total;
    if (question->keep > question->number)
        question->keep = question->number;
    Value blanks = 0;
    question->known = cards_counted(evidence, question->pile.kinds, &blanks, drawing->arena);
    question->sum = evidence ? evidence->sum : (Claim){0};
    if (evidence != NULL) {
        if (evidence->dice_count > 0 && !dice_are_lone_blank(evidence) &&
            evidence->dice_count != (size_t)question->number)
            return NULL;
        question->wants_sum |= evidence->sum.given || evidence->total.given ||
                               (evidence->dice_count > 0 && blanks == 0);
    }
    const Hands *hands = hands_for(drawing, question);
    if (hands->count == 0)
        return NULL;
    const size_t chosen = run_pick(run, hands->count);
    if (run->purpose == PURPOSE_WEIGH && hands->count > 1) {
        run->way.weight = hands->weights[chosen];
        run->way.denominator = hands->denominator;
    }
    return hands->outcomes + chosen * (1 + question->roll->reading_count);
}

/* NULL if there is no telling what was drawn. */
static const Value *draw_cards(const Drawing *drawing, HandQuestion *question)
{
    Run *run = drawing->run;
    const RollEvidence *evidence = run_evidence(run, drawing->step->index);
    const DeckHistory *history = evidence ? evidence->deck : NULL;
    const bool weighs = run->purpose == PURPOSE_WEIGH;
    if (weighs && history != NULL && history->is_lost)
        return NULL;
    const bool has_pile = read_pile(drawing, history, true, &question->pile);
    const bool is_held =
        weighs || history == NULL ||
        (has_pile && history_holds(history, question->pile.depth, question->number));
    if (is_held && has_pile) {
        const Value *outcome = pick_hand(drawing, question, evidence);
        if (outcome != NULL)
            return outcome;
        run_raise(run, FLAG_DICE);
        if (weighs)
            return pick_hand(drawing, question, NULL);
    }
    /* After a card that could not be there, the game still goes on with that card. */
    const bool is_told =
        evidence != NULL && evidence->dice_count > 0 && !die_is_unrecorded(evidence->dice[0]);
    if (weighs || (drawing->roll->draw->deck->per_unit && !is_told) ||
        !read_loose_pile(drawing, history, &question->pile)) {
        if (evidence != NULL && evidence->recorded)
            run_raise(run, FLAG_NO_ANSWER);
        return NULL;
    }
    const Value *outcome = pick_hand(drawing, question, evidence);
    if (outcome == NULL && !is_held)
        run_raise(run, FLAG_DICE);
    return outcome;
}

static Value checked_total(Run *run, const RollEvidence *evidence, Value total)
{
    if (evidence == NULL || !evidence->total.given || evidence->total.value == total)
        return total;
    run_raise(run, value_is_plain(total) ? FLAG_WORKING : FLAG_NO_ANSWER);
    const bool is_believed = run->purpose == PURPOSE_BELIEVE ||
                             (!value_is_plain(total) && run->purpose != PURPOSE_WEIGH);
    return is_believed ? evidence->total.value : total;
}

static void run_draw(Run *run, const Step *step)
{
    const RollSlots *slots = &run->plan->rolls[step->index];
    const RollEvidence *evidence = run_evidence(run, step->index);
    if (run->draw_cache == NULL) {
        run->draw_cache = ARENA_NEW(run->arena, struct DrawCache, 1);
        run->draw_cache->keys.arena = run->arena;
    }
    Arena scratch = {0};
    const Drawing drawing = {
        .roll = &run->plan->order->rolls[step->index], .step = step, .run = run, .arena = &scratch};
    const Value made = run_read(run, slots->made);
    const bool is_drawn = made == 1 && (evidence == NULL || !evidence->house);
    const Value net = is_drawn ? run_read(run, slots->net) : 0;
    HandQuestion question = {.number = VALUE_NONE};
    const Value *outcome = NULL;
    if (is_drawn && describe_draw(&drawing, net, &question)) {
        outcome = draw_cards(&drawing, &question);
    } else if (is_drawn) {
        question.number = VALUE_UNKNOWN;
        if (evidence != NULL && evidence->recorded)
            run_raise(run, FLAG_NO_ANSWER);
    }
    arena_free(&scratch);

    const Value missing = made == 0 ? VALUE_NONE : VALUE_UNKNOWN;
    const Value sum = outcome != NULL && question.wants_sum ? outcome[0] : missing;
    run_write(run, slots->number, question.number);
    run_write(run, slots->die, VALUE_NONE);
    run_write(run, slots->sum, sum);
    run_write(run, slots->total,
              outcome != NULL ? checked_total(run, evidence, value_add(sum, net)) : missing);
    for (size_t i = 0; i < drawing.roll->reading_count; i++)
        run_write(run, slots->readings + (Slot)i, outcome != NULL ? outcome[1 + i] : missing);
}

static const StepClass draw_class = {.run = run_draw, .is_random = true};

void layout_draw(Layout *layout, size_t index)
{
    const Roll *roll = &layout->order->rolls[index];
    const Draw *draw = roll->draw;
    RollSlots *slots = &layout->rolls[index];
    Step step = {.class = &draw_class, .index = index, .target = slots->total};
    step.when = layout_slot_node(layout, slots->made);
    slots->number_node = layout_node(layout, roll->number);
    slots->die_node = layout_node(layout, roll->die);
    layout_more(layout, &step, slots->number_node);
    layout_more(layout, &step, layout_node(layout, roll->keep));
    layout_more(layout, &step, layout_slot_node(layout, slots->net));
    Slot *readings = ARENA_NEW(layout->arena, Slot, roll->reading_count);
    for (size_t i = 0; i < roll->reading_count; i++) {
        layout_more(layout, &step, layout_node(layout, roll->readings[i].from));
        layout_more(layout, &step, layout_node(layout, roll->readings[i].to));
        readings[i] = slots->readings + (Slot)i;
    }
    for (size_t k = 0; k < draw->deck->card_count; k++)
        layout_more(layout, &step, layout_node(layout, draw->copies[k]));
    for (size_t k = 0; draw->taken != NULL && k < draw->deck->card_count; k++)
        layout_more(layout, &step, layout_node(layout, draw->taken[k]));
    const Slot cards[] = {slots->number, slots->die, slots->sum};
    step.writes = slots_join((Slots){cards, COUNT_OF(cards)},
                             (Slots){readings, roll->reading_count}, layout->arena);
    slots->throw_step = layout_add(layout, step);
}
