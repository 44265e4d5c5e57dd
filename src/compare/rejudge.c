#include "compare/rejudge.h"

#include "engine/dice/told_throws.h"
#include "game/places.h"
#include "judge/aim.h"
#include "judge/choices.h"
#include "judge/judged_dice.h"

/* Empty if `to` lacks one of the values. */
static ValueSet translate(const Type *from, const Type *to, ValueSet set)
{
    if (from->kind != to->kind || type_is_reference(from))
        return (ValueSet){0};
    if (set.unknown || set_equal(set, type_everything(from)))
        return type_everything(to);
    if (from->kind != TYPE_WORD)
        return set_intersection(set, type_everything(to));
    ValueSet translated = {0};
    for (Value value = from->low; value <= from->high; value++) {
        if (!set_has(set, value))
            continue;
        const size_t word = name_table_find(&to->lookup, from->words[value]);
        if (word == NOT_FOUND)
            return (ValueSet){0};
        translated = set_union(translated, set_of((Value)word));
    }
    return translated;
}

typedef struct {
    Owner *const *played;
    Owner *const *other;
    size_t count;
} Twins;

static void follow_owners(const Attributes *from, const Attributes *to, Twins twins, uint64_t since)
{
    for (size_t a = 0; a < from->count; a++) {
        const size_t b = name_table_find(&to->names, from->items[a].heading.id);
        for (size_t i = 0; b != NOT_FOUND && i < twins.count; i++) {
            AttributeState played = twins.played[i]->attributes[a];
            AttributeState *other = &twins.other[i]->attributes[b];
            if (played.moment < since && other->moment < since)
                continue;
            played.likely = translate(from->items[a].type, to->items[b].type, played.likely);
            played.possible = translate(from->items[a].type, to->items[b].type, played.possible);
            if (!type_is_reference(from->items[a].type) &&
                (played.origin == ORIGIN_DEFAULT || !set_is_empty(played.likely)))
                *other = played;
        }
    }
}

/* The rosters differ only where one rule set can refer to a unit that has not come on yet. */
static Twins twins_of(Owner *const *played, size_t count, const State *other, Arena *arena)
{
    Owner **first = ARENA_NEW(arena, Owner *, count);
    Owner **second = ARENA_NEW(arena, Owner *, count);
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        first[found] = played[i];
        second[found] = played[i]->id ? state_find(other, played[i]->kind, played[i]->id) : NULL;
        found += second[found] != NULL;
    }
    return (Twins){first, second, found};
}

void rejudge_follow_state(const State *played, State *other, uint64_t since)
{
    Arena arena = {0};
    const Twins twins[OWNER_KIND_COUNT] = {
        [OWNER_UNIT] = twins_of(played->units, played->unit_count, other, &arena),
        [OWNER_SIDE] = twins_of(played->sides, played->side_count, other, &arena),
        [OWNER_TURN] = {&played->turn, &other->turn, 1},
    };
    for (size_t kind = 0; kind < OWNER_KIND_COUNT; kind++)
        follow_owners(&played->rules->attributes[kind], &other->rules->attributes[kind],
                      twins[kind], since);
    for (size_t i = 0; i < twins[OWNER_UNIT].count; i++) {
        aim_copy(other, twins[OWNER_UNIT].other[i], twins[OWNER_UNIT].played[i]);
        if (played->board != NULL && other->board != NULL)
            place_copy(other, twins[OWNER_UNIT].other[i], twins[OWNER_UNIT].played[i]);
    }
    arena_free(&arena);
}

void rejudge_add_vouched(const JudgedOrder *played, const Rules *other, Attempt *attempt,
                         Arena *arena)
{
    const Participants *participants = &played->participants;
    for (size_t i = 0; i < participants->plan->input_count; i++) {
        const Input *input = &participants->plan->inputs[i];
        const Given *given = &played->givens[i];
        if (!input->attribute || input->attribute->automatic ||
            type_is_reference(input->attribute->type) || given->derived ||
            !set_is_single(given->set) || set_equal(given->set, participants->beliefs[i].likely))
            continue;
        const bool is_fact = input->kind == REFERENCE_FACT;
        const size_t path = input->reference->path;
        const bool is_of_lone_unit = input->kind == REFERENCE_ATTRIBUTE &&
                                     path < played->order->role_count &&
                                     participants->parties[path].count == 1;
        const size_t role =
            is_of_lone_unit ? order_find_role(attempt->order, played->order->roles[path].heading.id)
                            : NOT_FOUND;
        const Attributes *twins = is_fact ? &attempt->order->facts : &other->attributes[OWNER_UNIT];
        const size_t twin = name_table_find(&twins->names, input->attribute->heading.id);
        if (twin == NOT_FOUND || (is_fact ? input->place != 0 : role == NOT_FOUND))
            continue;
        /* It takes the place of whatever the order states of it. */
        for (size_t s = 0; s < attempt->statement_count; s++)
            if (attempt->statements[s].word && name_equal(attempt->statements[s].word, input->name))
                attempt->statements[s] = (Statement){.attribute = NOT_FOUND};
        const Type *type = twins->items[twin].type;
        Statement statement = {.owner = OWNER_UNIT,
                               .role = role,
                               .attribute = twin,
                               .set = translate(input->attribute->type, type, given->set)};
        if (set_is_empty(statement.set)) {
            const char *value = type_show(input->attribute->type, set_only(given->set), arena);
            statement.attribute = NOT_FOUND;
            statement.problems = diagnostics_add(
                &(Diagnostics){.arena = arena}, SEVERITY_UNREADABLE, "unknown", attempt->position,
                "%s cannot be \"%s\"%s", input->name, value, type_advice(type, value, arena));
        } else if (is_fact) {
            attempt->facts[twin] = statement.set;
            attempt->facts_of_each[twin] = NULL;
            continue;
        }
        *APPEND(arena, attempt->statements, attempt->statement_count) = statement;
    }
}

static Trial trial_new(const JudgedOrder *judged, ChanceCache *cache, Arena *arena)
{
    const size_t input_count = judged->participants.plan->input_count;
    Trial trial = {judged, ARENA_NEW(arena, Given, input_count), *judged->evidence, cache};
    for (size_t i = 0; i < input_count; i++)
        trial.givens[i] = judged->givens[i];
    trial.evidence.rolls = ARENA_NEW(arena, RollEvidence, judged->order->roll_count);
    for (size_t r = 0; r < judged->order->roll_count; r++)
        trial.evidence.rolls[r] = judged->evidence->rolls[r];
    trial.evidence.results = ARENA_NEW(arena, ResultClaim, judged->order->result_count);
    return trial;
}

static Value worked_out(const JudgedOrder *judged, Slot slot)
{
    return slot == NO_SLOT ? VALUE_UNKNOWN : set_only(marginals_get(judged->working, slot));
}

/* A hit that needed 5 was a 5 or a 6, whether or not anyone wrote it down. */
static void imply_dice(const JudgedOrder *played, size_t r, RollEvidence *roll, Arena *arena)
{
    const RollSlots *slots = &played->participants.plan->rolls[r];
    const size_t result = played->order->rolls[r].result;
    const bool is_told =
        roll->total.given || (result != NOT_FOUND && played->evidence->results[result].given);
    if (!is_told || roll->house || played->order->rolls[r].again_count > 0 || !slots->sum_is_read ||
        worked_out(played, slots->made) != 1)
        return;
    const ValueSet sum = marginals_get(played->working, slots->sum);
    if (set_is_empty(sum) || !set_equal(sum, set_range(sum.low, sum.high)))
        return;
    roll->present = roll->recorded = true;
    if (worked_out(played, slots->number) == 1) {
        DieEvidence *die = ARENA_NEW(arena, DieEvidence, 1);
        *die = (DieEvidence){.low = sum.low, .high = sum.high};
        roll->dice = die;
        roll->dice_count = 1;
    } else if (set_is_single(sum)) {
        roll->sum = (Claim){true, sum.low};
    }
}

Trial trial_as_played(const JudgedOrder *played, ChanceCache *cache, Arena *arena)
{
    Trial trial = trial_new(played, cache, arena);
    for (size_t r = 0; r < played->order->result_count; r++)
        choice_hold(played, r, &trial.evidence);
    if (played->verdict <= VERDICT_WRONG || !played->working.frame)
        return trial;
    for (Slot slot = 0; slot < played->participants.plan->input_count; slot++) {
        Given *given = &trial.givens[slot];
        const ValueSet implied = marginals_get(played->working, slot);
        const ValueSet both = set_intersection(given->set, implied);
        if (!given->derived && !given->set.unknown && !implied.unknown && !set_is_empty(both))
            given->set = both;
    }
    for (size_t r = 0; r < played->order->roll_count; r++)
        if (played->order->rolls[r].draw == NULL)
            imply_dice(played, r, &trial.evidence.rolls[r], arena);
    return trial;
}

static const char *owner_id(const Participants *participants, const Input *input)
{
    const Owner *owner = input->owner == NOT_FOUND ? NULL : participants->owners[input->owner];
    return owner && owner->id ? owner->id : "";
}

static size_t find_twin(const Participants *played, const Participants *other, const Input *wanted)
{
    for (size_t i = 0; wanted->attribute && i < played->plan->input_count; i++) {
        const Input *input = &played->plan->inputs[i];
        if (input->attribute && input->kind == wanted->kind &&
            name_equal(input->name, wanted->name) &&
            name_equal(owner_id(played, input), owner_id(other, wanted)))
            return i;
    }
    return NOT_FOUND;
}

static const char *die_name(const JudgedOrder *judged, size_t roll)
{
    const Plan *plan = judged->participants.plan;
    const Value die = worked_out(judged, plan->rolls[roll].die);
    return value_is_plain(die) ? plan->rules->dice[die].heading.id : NULL;
}

static void list_die_by_die(const DieThrows *dice, size_t number, RollEvidence *roll, Arena *arena)
{
    DieEvidence *sorted = NULL;
    roll->dice_count = 0;
    for (size_t d = 0; d < number; d++) {
        for (size_t i = 0; i < dice[d].count; i++) {
            DieEvidence *next = APPEND(arena, sorted, roll->dice_count);
            *next = dice[d].throws[i];
            next->link = i > 0 ? THROW_JOINED : THROW_APART;
        }
    }
    roll->dice = sorted;
    roll->dice_are_sorted = true;
}

/* Gives each die its own throws, so that rules which throw others again can take what they call
 * for. They are dropped if the kinds of dice differ. */
static void sort_throws(const JudgedOrder *from, size_t twin, const JudgedOrder *to, size_t r,
                        RollEvidence *roll, Arena *arena)
{
    Handful old;
    Handful new;
    const DieThrows *dice = judged_throws(from, twin, &old, arena);
    roll->dice_count = 0;
    if (dice == NULL || !judged_handful(to, r, &new, arena) || new.number < old.number)
        return;
    for (size_t d = 0; d < old.number; d++)
        if (!name_equal(handful_die(&old, d)->heading.id, handful_die(&new, d)->heading.id))
            return;
    list_die_by_die(dice, old.number, roll, arena);
}

/* Whether the facts and the earlier dice tell how many dice the roll had. If not, its own dice are
 * news of those, under any rules. */
static bool is_number_foregone(const Trial *played, size_t r, Arena *arena)
{
    const Plan *plan = played->judged->participants.plan;
    Evidence evidence = played->evidence;
    evidence.rolls = ARENA_NEW(arena, RollEvidence, plan->order->roll_count);
    for (size_t other = 0; other < plan->order->roll_count; other++)
        if (other != r)
            evidence.rolls[other] = played->evidence.rolls[other];
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    steps_include(plan, plan->rolls[r].throw_step, steps, arena);
    const Question question = {.plan = plan,
                               .givens = played->givens,
                               .evidence = &evidence,
                               .steps = steps,
                               .keep = {&plan->rolls[r].number, 1}};
    const Exploration found = explore(&question, arena);
    const Value number = worked_out(played->judged, plan->rolls[r].number);
    for (size_t i = 0; i < found.row_count; i++)
        if ((found.rows[i].flags & FLAG_DICE) == 0 && found.rows[i].kept[0] != number)
            return false;
    return !found.gave_up;
}

/* One die for each hit, say: under other rules the hits may fall otherwise, and the number of dice
 * that was recorded must not be taken as news of them. False if the dice cannot be lent. */
static bool lend_dice(const Trial *played, size_t twin, const Roll *new, RollEvidence *roll,
                      Arena *arena)
{
    const Roll *old = &played->judged->order->rolls[twin];
    const RollEvidence *thrown = &played->evidence.rolls[twin];
    Handful handful;
    if (new->draw != NULL || expr_is_fixed(new->number) || old->with_count + new->with_count > 0 ||
        !judged_handful(played->judged, twin, &handful, arena))
        return false;
    const Tellings tellings = tellings_of(&handful, thrown, arena);
    if (tellings.count == 0 || !is_number_foregone(played, twin, arena))
        return false;
    roll->present |= thrown->present;
    roll->recorded = thrown->recorded;
    roll->sum = old->again_count == new->again_count ? thrown->sum : (Claim){0};
    roll->lent = (Claim){true, (Value)handful.number};
    list_die_by_die(tellings.items[0], tellings.items[0] ? handful.number : 0, roll, arena);
    return true;
}

/* The dice stand unless the other rules call for another kind, or for fewer. */
static void share_dice(const Trial *played, Trial *again, size_t r, Arena *arena)
{
    const JudgedOrder *from = played->judged;
    const JudgedOrder *to = again->judged;
    const size_t twin = name_table_find(&from->order->roll_names, to->order->rolls[r].heading.id);
    if (twin == NOT_FOUND || !from->working.frame || !to->working.frame)
        return;
    const char *old_die = die_name(from, twin);
    const char *new_die = die_name(to, r);
    const Value old_count = worked_out(from, from->participants.plan->rolls[twin].number);
    const Value new_count = worked_out(to, to->participants.plan->rolls[r].number);
    const bool are_counted = value_is_plain(old_count) && value_is_plain(new_count);
    const bool is_other_die = old_die && new_die && !name_equal(old_die, new_die);
    const bool is_other_throw = is_other_die || (are_counted && new_count < old_count);
    RollEvidence *roll = &again->evidence.rolls[r];
    if (!is_other_die && lend_dice(played, twin, &to->order->rolls[r], roll, arena))
        return;
    /* Cards go by their names, which the other rules have read for themselves. */
    const bool is_draw = from->order->rolls[twin].draw != NULL || to->order->rolls[r].draw != NULL;
    const RollEvidence thrown = is_other_throw ? (RollEvidence){0}
                                : is_draw      ? *roll
                                               : played->evidence.rolls[twin];
    roll->present |= thrown.present;
    roll->recorded = thrown.recorded;
    roll->dice = thrown.dice;
    roll->dice_count = thrown.dice_count;
    roll->sum = thrown.sum;
    const Roll *old = &from->order->rolls[twin];
    const Roll *new = &to->order->rolls[r];
    if (!is_draw && !is_other_throw && old->again_count + old->with_count + new->with_count > 0)
        sort_throws(from, twin, to, r, roll, arena);
    if (old->again_count != new->again_count)
        roll->sum = (Claim){0};
    if (are_counted && new_count > old_count) {
        roll->sum = (Claim){0};
        /* The extra dice were never thrown, and may show anything. */
        const size_t count =
            (size_t)new_count + (roll->dice_are_sorted ? roll->dice_count - (size_t)old_count : 0);
        DieEvidence *dice = ARENA_NEW(arena, DieEvidence, count);
        for (size_t i = 0; i < count; i++)
            dice[i] = i < roll->dice_count
                          ? roll->dice[i]
                          : (DieEvidence){.low = -VALUE_LIMIT, .high = VALUE_LIMIT};
        roll->dice = dice;
        roll->dice_count = count;
    }
}

/* A player's choice stands, wherever the other rules allow it. */
static void share_choice(const Trial *played, Trial *again, size_t r)
{
    const OrderType *from = played->judged->order;
    const Result *result = &again->judged->order->results[r];
    const size_t twin = name_table_find(&from->result_names, result->heading.id);
    if (twin == NOT_FOUND || !played->evidence.results[twin].held)
        return;
    const Value chosen = set_only(translate(from->results[twin].type, result->type,
                                            set_of(played->evidence.results[twin].value)));
    again->evidence.results[r] = (ResultClaim){.value = chosen, .held = value_is_plain(chosen)};
}

Trial trial_again(const Trial *played, const JudgedOrder *other, ChanceCache *cache, Arena *arena)
{
    Trial again = trial_new(other, cache, arena);
    const Participants *from = &played->judged->participants;
    const Participants *to = &other->participants;
    /* What the order revealed of an input holds in the other game too, if both began alike. */
    for (size_t i = 0; i < to->plan->input_count; i++) {
        const size_t twin = find_twin(from, to, &to->plan->inputs[i]);
        if (twin == NOT_FOUND || played->givens[twin].derived || again.givens[i].derived)
            continue;
        const Type *from_type = from->plan->inputs[twin].attribute->type;
        const Type *to_type = to->plan->inputs[i].attribute->type;
        const ValueSet revealed = translate(from_type, to_type, played->givens[twin].set);
        if (!set_is_empty(revealed) && from->beliefs[twin].certainty == to->beliefs[i].certainty &&
            set_equal(translate(from_type, to_type, from->beliefs[twin].likely),
                      to->beliefs[i].likely))
            again.givens[i] = (Given){.set = revealed};
    }
    for (size_t r = 0; r < other->order->roll_count; r++)
        share_dice(played, &again, r, arena);
    for (size_t r = 0; r < other->order->result_count; r++)
        share_choice(played, &again, r);
    return again;
}
