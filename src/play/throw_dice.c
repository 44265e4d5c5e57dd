#include "play/throw_dice.h"

#include "base/number.h"
#include "engine/chances.h"
#include "judge/choices.h"
#include "judge/judged_dice.h"
#include "play/draw_cards.h"
#include "play/throw_handful.h"

typedef struct {
    Thrower *thrower;
    Entry *entry;
    Arena *arena;
    size_t step; /* of the plan: those before it have been seen to */
    const State *state;
    Evidence *evidence; /* the attempt's, which is given all that the entry is */
    bool has_thrown;
} Throwing;

/* Dice thrown now could only contradict a result that was typed. */
static bool is_already_told(const JudgedOrder *judged, size_t roll)
{
    const RollEvidence *typed = &judged->evidence->rolls[roll];
    const size_t result = judged->order->rolls[roll].result;
    return typed->dice_count > 0 || typed->sum.given || typed->total.given || typed->house ||
           (result != NOT_FOUND && judged->evidence->results[result].given &&
            judged->order->results[result].kind != RESULT_CHOICE);
}

/* The open inputs that decide whether the roll is made, and with which dice. */
static const char *wanted_for(const JudgedOrder *judged, const Step *step, Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    const RollSlots *own = &plan->rolls[step->index];
    bool *slots = ARENA_NEW(arena, bool, plan->slot_count);
    for (size_t i = 0; i < step->reads.count; i++)
        slots[step->reads.items[i]] =
            step->reads.items[i] != own->net || judged->order->rolls[step->index].again_count > 0;
    plan_slice(plan, NULL, slots, ARENA_NEW(arena, bool, plan->step_count));
    Text text = text_new(arena);
    for (Slot i = 0; i < plan->input_count; i++) {
        if (!slots[i] || plan->inputs[i].attribute == NULL || judged->givens[i].derived ||
            set_is_single(judged->givens[i].set))
            continue;
        text_separate(&text, " or ");
        text_add(&text, plan->inputs[i].name);
    }
    return text_string(&text);
}

static bool draw_roll(const Throwing *throwing, const JudgedOrder *judged, const Step *step,
                      Value number)
{
    Arena *arena = throwing->arena;
    Thrower *thrower = throwing->thrower;
    const Roll *roll = &judged->order->rolls[step->index];
    const char *cards = draw_cards(&thrower->random, throwing->state, judged, step->index, number,
                                   &throwing->evidence->rolls[step->index], arena);
    if (cards == NULL) {
        thrower->pass_over(thrower->context, roll->heading.id,
                           roll->draw->deck->per_unit ? "the sides' units"
                                                      : wanted_for(judged, step, arena));
        return false;
    }
    return entry_set(
        entry_child(throwing->entry, ELEMENT_ROLL, arena_string(arena, roll->heading.id), arena),
        "drawn", cards, arena);
}

static bool throw_roll(const Throwing *throwing, const JudgedOrder *judged, const Step *step)
{
    const size_t roll = step->index;
    Thrower *thrower = throwing->thrower;
    const Plan *plan = judged->participants.plan;
    const RollSlots *slots = &plan->rolls[roll];
    const char *name = judged->order->rolls[roll].heading.id;
    const Value made = set_only(marginals_get(judged->working, slots->made));
    const Value number = set_only(marginals_get(judged->working, slots->number));
    const Value die = set_only(marginals_get(judged->working, slots->die));
    if (is_already_told(judged, roll) || made == 0 || number == 0)
        return false;
    if (made == 1 && value_is_plain(number) && judged->order->rolls[roll].draw != NULL)
        return draw_roll(throwing, judged, step, number);
    Arena *arena = throwing->arena;
    Handful handful = {.roll = &judged->order->rolls[roll], .number = (size_t)number};
    const bool is_settled =
        made == 1 && value_is_plain(number) && number <= MOST_DICE && value_is_plain(die) &&
        (handful.roll->is_plain || judged_handful(judged, roll, &handful, arena));
    if (!is_settled) {
        thrower->pass_over(thrower->context, name, wanted_for(judged, step, arena));
        return false;
    }
    handful.die = &plan->rules->dice[die];
    RollEvidence thrown = throwing->evidence->rolls[roll];
    const char *faces = throw_handful(&thrower->random, &handful, &thrown, arena);
    if (!entry_set(entry_child(throwing->entry, ELEMENT_ROLL, arena_string(arena, name), arena),
                   "dice", faces, arena))
        return false;
    throwing->evidence->rolls[roll] = thrown;
    return true;
}

/* VALUE_UNKNOWN unless just these are the choices of one of its bands. */
static Value usual_choice(const Result *result, ValueSet open)
{
    for (const Band *band = result->bands; band < result->bands + result->band_count; band++) {
        ValueSet choices = {0};
        for (size_t i = 0; i < band->choice_count; i++)
            choices = set_union(choices, set_of(band->choices[i]));
        if (band->choice_count > 1 && set_equal(choices, open))
            return band->choices[0];
    }
    return VALUE_UNKNOWN;
}

static bool put_to_players(const Throwing *throwing, size_t index, const Choice *choice)
{
    Arena *arena = throwing->arena;
    const Value chosen = throwing->thrower->choose(throwing->thrower->context, choice);
    if (chosen == VALUE_UNKNOWN)
        return false;
    const char *value = arena_string(arena, type_show(choice->type, chosen, arena));
    Entry *roll = entry_find(throwing->entry, ELEMENT_ROLL, choice->result);
    const bool is_written =
        roll != NULL ? entry_set(roll, "result", value, arena)
                     : entry_set(entry_child(throwing->entry, ELEMENT_RESULT, NULL, arena),
                                 choice->result, value, arena);
    if (is_written)
        throwing->evidence->results[index] = (ResultClaim){.given = true, .value = chosen};
    return is_written;
}

static bool ask_for_result(const Throwing *throwing, const JudgedOrder *judged, size_t index)
{
    Arena *arena = throwing->arena;
    const Result *result = &judged->order->results[index];
    const ValueSet open = judged->adopted[index];
    const bool reported = result->kind == RESULT_REPORTED && open.unknown && !open.none;
    Choice choice = {.result = arena_string(arena, result->heading.id),
                     .type = result->type,
                     .allowed = reported ? type_everything(result->type) : open,
                     .usual =
                         result->kind == RESULT_BANDS ? usual_choice(result, open) : VALUE_UNKNOWN,
                     .why = "the usual one"};
    if (judged->evidence->results[index].given || type_is_reference(result->type) ||
        (!reported && choice.usual == VALUE_UNKNOWN))
        return false;
    if (result->roll != NOT_FOUND)
        choice.working = judged_working(judged, result->roll, arena);
    return put_to_players(throwing, index, &choice);
}

/* What `odds` would choose, after these dice and the earlier choices; VALUE_UNKNOWN if that hangs
 * on something open. */
static Value choice_as_played(const JudgedOrder *judged, size_t index, Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    Evidence evidence = *judged->evidence;
    evidence.results = ARENA_NEW(arena, ResultClaim, judged->order->result_count);
    for (size_t r = 0; r < judged->order->result_count; r++)
        if (plan->results[r].step < plan->results[index].step)
            choice_hold(judged, r, &evidence);
    const ChanceQuestion question = {.plan = plan,
                                     .givens = judged->givens,
                                     .evidence = &evidence,
                                     .wanted = {&plan->results[index].value, 1}};
    ChanceCache *cache = chance_cache_new();
    const Distribution *chances = chances_settled(cache, &question, arena);
    const Value value =
        chances != NULL && chances->count == 1 ? chances->items[0].values[0] : VALUE_UNKNOWN;
    chance_cache_free(cache);
    return value;
}

/* The roll that the chooser saw last; NULL if there is none. */
static const char *latest_working(const JudgedOrder *judged, size_t index, Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    for (size_t s = plan->results[index].step; s-- > 0;)
        if (plan->steps[s].class->is_random &&
            judged->evidence->rolls[plan->steps[s].index].recorded)
            return judged_working(judged, plan->steps[s].index, arena);
    return NULL;
}

static bool ask_for_choice(const Throwing *throwing, const JudgedOrder *judged, size_t index)
{
    Arena *arena = throwing->arena;
    const Result *result = &judged->order->results[index];
    const ValueSet allowed = judged->adopted[index];
    if (allowed.unknown || allowed.none || set_count(allowed) < 2)
        return false;
    Choice choice = {.result = arena_string(arena, result->heading.id),
                     .working = latest_working(judged, index, arena),
                     .type = result->type,
                     .allowed = allowed,
                     .usual = choice_as_played(judged, index, arena),
                     .chooser = chooser_name(judged, index, arena),
                     .why = result->usual != NULL ? "the usual one" : "the best"};
    if (!value_is_plain(choice.usual) || !set_has(allowed, choice.usual)) {
        choice.usual = allowed.low;
        choice.why = arena_format(arena, "taken, since %s cannot be worked out", choice.why);
    }
    return put_to_players(throwing, index, &choice);
}

/* A choice that is typed before its dice are thrown is only a wish. True if it was taken back. */
static bool overrule_choice(const Throwing *throwing, const JudgedOrder *judged, size_t index)
{
    const Result *result = &judged->order->results[index];
    const Slot computed = judged->participants.plan->results[index].computed;
    const Value typed = judged->evidence->results[index].value;
    if (!throwing->has_thrown || set_has(marginals_get(judged->working, computed), typed))
        return false;
    for (Entry **place = &throwing->entry->first_child; *place != NULL;) {
        Entry *child = *place;
        if (child->kind == ELEMENT_RESULT)
            entry_unset(child, result->heading.id);
        else if (child == entry_find(throwing->entry, ELEMENT_ROLL, result->heading.id))
            entry_unset(child, "result");
        if (child->kind == ELEMENT_RESULT && child->attribute_count == 0)
            *place = child->next;
        else
            place = &child->next;
    }
    throwing->thrower->overrule(throwing->thrower->context, result->heading.id,
                                type_show(result->type, typed, throwing->arena));
    throwing->evidence->results[index] = (ResultClaim){0};
    return true;
}

static bool make_choice(Throwing *throwing, const JudgedOrder *judged, size_t index)
{
    if (!judged->evidence->results[index].given)
        return ask_for_choice(throwing, judged, index);
    if (!overrule_choice(throwing, judged, index))
        return false;
    throwing->step--; /* it is made afresh, once the order has been judged without it */
    return true;
}

static bool add_next(void *context, const TriedOrder *tried)
{
    Throwing *throwing = context;
    const JudgedOrder *judged = tried->judged;
    const Plan *plan = judged->participants.plan;
    throwing->state = tried->judge->state;
    throwing->evidence = &tried->attempt->evidence;
    bool added = false;
    while (!added && judged->order != NULL && throwing->step < plan->first_consequence) {
        const Step *step = &plan->steps[throwing->step++];
        if (step->class->is_random)
            added = throw_roll(throwing, judged, step);
        else if (step->class->can_be_claimed)
            added = judged->order->results[step->index].kind == RESULT_CHOICE
                        ? make_choice(throwing, judged, step->index)
                        : ask_for_result(throwing, judged, step->index);
        throwing->has_thrown |= added && step->class->is_random;
    }
    return added;
}

/* A die that cannot be read is left for the replay to refuse. */
static void throw_loose(Thrower *thrower, const Rules *rules, Entry *roll, Arena *arena)
{
    const char *name = entry_get(roll, "die");
    if (name == NULL || entry_get(roll, "dice") != NULL)
        return;
    for (const Die *die = rules->dice; die < rules->dice + rules->die_count; die++)
        if (name_equal(die->heading.id, name)) {
            entry_set(roll, "dice", face_text(throw_die(&thrower->random, die), arena), arena);
            return;
        }
    int sides = 0;
    if ((*name == 'd' || *name == 'D') && number_parse(name + 1, &sides) && sides > 0)
        entry_set(roll, "dice",
                  arena_format(arena, "%d", random_between(&thrower->random, 1, sides)), arena);
}

bool thrower_complete(Thrower *thrower, Recording *recording, Entry *entry, Diagnostics *problems)
{
    if (entry->kind == ELEMENT_LOOSE_ROLL)
        throw_loose(thrower, recording_vocabulary(recording).rules, entry, problems->arena);
    Throwing throwing = {.thrower = thrower, .entry = entry, .arena = problems->arena};
    return entry->kind != ELEMENT_ORDER ||
           recording_try(recording, entry, add_next, &throwing, problems);
}
