/* Throws the dice that were not typed. The order is judged afresh after each throw or choice, and
 * the judge says which roll is called for next, with how many dice of what kind. */
#include "base/memory.h"
#include "judge/choices.h"
#include "judge/judged_dice.h"
#include "judge/wording.h"
#include "play/draw_cards.h"
#include "play/hand_parts.h"
#include "play/throw_handful.h"

typedef struct {
    EntryInHand *hand;
    Entry *entry;
    Arena *arena;
    const State *state;
    Evidence *evidence; /* the attempt's, which is given all that the entry is */
    bool may_ask;
} Throwing;

/* A result that is the players' to give. */
typedef struct {
    const char *working; /* of its roll; may be NULL */
    ValueSet allowed;
    Value usual;         /* VALUE_UNKNOWN where the rule set cannot tell */
    const char *chooser; /* may be NULL */
    const char *why;     /* `usual` is, as in "the best" */
} Choice;

/* `wanted` names the facts that might settle the roll, and may be empty. */
static void pass_over(EntryInHand *hand, const char *roll, const char *wanted)
{
    hand_remark(hand, arena_format(hand->arena, "%s was not thrown, for want of %s",
                                   name_spoken(hand->arena, roll),
                                   *wanted != '\0' ? wanted : "an earlier result"));
}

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

/* "5 or 6", or "11 to 20". NULL if it is not known which faces the count takes. */
static const char *tell_counted(const JudgedOrder *judged, size_t roll, size_t reading,
                                const Die *die, Arena *arena)
{
    const Face **faces = NULL;
    size_t count = 0;
    for (const Face *face = die->faces; face < END_OF(die->faces, die->face_count); face++) {
        const Value takes = judged_count_takes(judged, roll, reading, face, arena);
        if (takes == VALUE_UNKNOWN)
            return NULL;
        if (takes == 1)
            *APPEND(arena, faces, count) = face;
    }
    if (count == 0)
        return "no face";
    if (count > 2 && faces[0]->name == NULL && faces[count - 1] == faces[0] + count - 1)
        return arena_format(arena, "%d to %d", faces[0]->value, faces[count - 1]->value);
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&text, i, count, " or ");
        text_add(&text, faces[i]->name != NULL ? name_spoken(arena, faces[i]->name)
                                               : face_text(faces[i], arena));
    }
    return text_string(&text);
}

/* "hits on 5 or 6", for each count that the roll's dice go towards. */
static void add_counts(Text *text, const JudgedOrder *judged, size_t index, const Die *die)
{
    const Roll *roll = &judged->order->rolls[index];
    if (roll->draw != NULL || roll->explosion == EXPLOSION_ADDS_ON || roll->with_count > 0)
        return;
    for (size_t r = 0; r < roll->reading_count; r++) {
        const Reading *reading = &roll->readings[r];
        const char *faces = reading->kind == READING_COUNT && !reading->for_choice
                                ? tell_counted(judged, index, r, die, text->arena)
                                : NULL;
        if (faces == NULL)
            continue;
        text_separate(text, "; ");
        text_format(text, "%s on %s%s", name_spoken(text->arena, reading->heading.id),
                    set_only(marginals_get(judged->working,
                                           judged->participants.plan->rolls[index].net)) != 0
                        ? "a natural "
                        : "",
                    faces);
    }
}

/* True if the roll must wait for the players' dice. */
static bool ask_for_dice(const Throwing *throwing, const JudgedOrder *judged, size_t index)
{
    Arena *arena = throwing->arena;
    const Roll *roll = &judged->order->rolls[index];
    PlayQuestion *question = hand_ask_for_dice(
        throwing->hand, roll->draw != NULL
                            ? arena_format(arena, "the draw from the %s",
                                           name_spoken(arena, roll->draw->deck->heading.id))
                            : wording_roll(roll, arena));
    if (question == NULL)
        return false;
    const Party *party = &judged->participants.parties[roll->by];
    if (party->count > 0 && party->units[0]->id != NULL)
        question->thrower = arena_string(arena, party_name(party, arena));
    if (party->count > 0 && party->units[0]->side != NULL)
        question->side = arena_optional_string(arena, party->units[0]->side->id);
    Text needs = text_new(arena);
    text_add(&needs, judged_needs(judged, index, arena));
    add_counts(&needs, judged, index, question->dice[0].die);
    question->needs = needs.length > 0 ? text_string(&needs) : NULL;
    return true;
}

static bool draw_roll(const Throwing *throwing, const JudgedOrder *judged, const Step *step,
                      Value number)
{
    Arena *arena = throwing->arena;
    EntryInHand *hand = throwing->hand;
    const Roll *roll = &judged->order->rolls[step->index];
    RollEvidence drawn = throwing->evidence->rolls[step->index];
    const char *cards =
        draw_cards(hand_thrower(hand), throwing->state, judged, step->index, number, &drawn, arena);
    if (cards == NULL) {
        pass_over(hand, roll->heading.id,
                  roll->draw->deck->per_unit ? "the sides' units"
                                             : wanted_for(judged, step, arena));
        return false;
    }
    if (ask_for_dice(throwing, judged, step->index))
        return true;
    throwing->evidence->rolls[step->index] = drawn;
    return entry_set(
        entry_child(throwing->entry, ELEMENT_ROLL, arena_string(arena, roll->heading.id), arena),
        "drawn", cards, arena);
}

static bool throw_roll(const Throwing *throwing, const JudgedOrder *judged, const Step *step)
{
    const size_t roll = step->index;
    EntryInHand *hand = throwing->hand;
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
        pass_over(hand, name, wanted_for(judged, step, arena));
        return false;
    }
    handful.die = &plan->rules->dice[die];
    RollEvidence thrown = throwing->evidence->rolls[roll];
    const char *faces = throw_handful(hand_thrower(hand), &handful, &thrown, arena);
    if (ask_for_dice(throwing, judged, roll))
        return true;
    if (!entry_set(entry_child(throwing->entry, ELEMENT_ROLL, arena_string(arena, name), arena),
                   "dice", faces, arena))
        return false;
    throwing->evidence->rolls[roll] = thrown;
    return true;
}

/* VALUE_UNKNOWN unless just these are the choices of one of its bands. */
static Value usual_choice(const Result *result, ValueSet open)
{
    for (const Band *band = result->bands; band < END_OF(result->bands, result->band_count);
         band++) {
        ValueSet choices = {0};
        for (size_t i = 0; i < band->choice_count; i++)
            choices = set_union(choices, set_of(band->choices[i]));
        if (band->choice_count > 1 && set_equal(choices, open))
            return band->choices[0];
    }
    return VALUE_UNKNOWN;
}

static void ask_players(const Throwing *throwing, const JudgedOrder *judged, const Result *result,
                        const Choice *choice)
{
    Arena *arena = throwing->arena;
    Text text = text_new(arena);
    const size_t role = order_find_role(judged->order, result->heading.id);
    if (role != NOT_FOUND && throwing->hand->table->shows_names)
        text_format(&text, "the result for %s",
                    party_name(&judged->participants.parties[role], arena));
    else
        text_add(&text, name_spoken(arena, result->heading.id));
    if (choice->chooser != NULL)
        text_format(&text, ", for %s to choose", choice->chooser);
    PlayQuestion *question =
        hand_ask(throwing->hand, ASK_RESULT, result->heading.id, text_string(&text));
    question->working = choice->working;
    question_offer_values(question, result->type, choice->allowed, arena);
    if (choice->usual != VALUE_UNKNOWN)
        question->usual = arena_string(arena, type_show(result->type, choice->usual, arena));
    else
        question->detail = "The rule set cannot tell, so read it from your rule book";
}

static bool put_to_players(const Throwing *throwing, const JudgedOrder *judged, size_t index,
                           const Choice *choice)
{
    Arena *arena = throwing->arena;
    const Result *result = &judged->order->results[index];
    if (throwing->may_ask) {
        if (!hand_has_asked(throwing->hand, NULL, result->heading.id))
            ask_players(throwing, judged, result, choice);
        return throwing->hand->question != NULL;
    }
    if (choice->usual == VALUE_UNKNOWN)
        return false;
    const char *value = arena_string(arena, type_show(result->type, choice->usual, arena));
    hand_remark(throwing->hand,
                arena_format(arena, "%s is %s; %s is %s", name_spoken(arena, result->heading.id),
                             choice->chooser != NULL
                                 ? arena_format(arena, "for %s to choose", choice->chooser)
                                 : "the players' choice",
                             value, choice->why));
    hand_write_result(throwing->hand, arena_string(arena, result->heading.id), value);
    throwing->evidence->results[index] = (ResultClaim){.given = true, .value = choice->usual};
    return true;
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

static bool ask_for_result(const Throwing *throwing, const JudgedOrder *judged, size_t index)
{
    Arena *arena = throwing->arena;
    const Result *result = &judged->order->results[index];
    const ValueSet open = judged->adopted[index];
    Choice choice = {.allowed = open,
                     .usual =
                         result->kind == RESULT_BANDS ? usual_choice(result, open) : VALUE_UNKNOWN,
                     .why = "the usual one"};
    if (judged->evidence->results[index].given || type_is_reference(result->type) || open.none ||
        set_is_single(open) || set_is_empty(open) ||
        (choice.usual == VALUE_UNKNOWN && throwing->hand->table->dice == NULL))
        return false;
    if (result->roll != NOT_FOUND)
        choice.working = judged_working(judged, result->roll, arena);
    else
        choice.working = latest_working(judged, index, arena);
    if (choice.usual != VALUE_UNKNOWN && throwing->may_ask && result->about != NOT_FOUND)
        choice.chooser =
            arena_string(arena, party_name(&judged->participants.parties[result->about], arena));
    return put_to_players(throwing, judged, index, &choice);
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

static bool ask_for_choice(const Throwing *throwing, const JudgedOrder *judged, size_t index)
{
    Arena *arena = throwing->arena;
    const Result *result = &judged->order->results[index];
    const ValueSet allowed = judged->adopted[index];
    if (allowed.unknown || allowed.none || set_count(allowed) < 2)
        return false;
    Choice choice = {.working = latest_working(judged, index, arena),
                     .allowed = allowed,
                     .usual = choice_as_played(judged, index, arena),
                     .chooser = chooser_name(judged, index, arena),
                     .why = result->usual != NULL ? "the usual one" : "the best"};
    if (!value_is_plain(choice.usual) || !set_has(allowed, choice.usual)) {
        choice.usual = allowed.low;
        choice.why = arena_format(arena, "taken, since %s cannot be worked out", choice.why);
    }
    return put_to_players(throwing, judged, index, &choice);
}

/* A choice that is typed before its dice are thrown is only a wish. True if it was taken back. */
static bool overrule_choice(const Throwing *throwing, const JudgedOrder *judged, size_t index)
{
    const Result *result = &judged->order->results[index];
    const Slot computed = judged->participants.plan->results[index].computed;
    const Value typed = judged->evidence->results[index].value;
    if (!throwing->hand->has_thrown || set_has(marginals_get(judged->working, computed), typed))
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
    hand_remark(throwing->hand,
                arena_format(throwing->arena, "the dice do not allow %s=%s, so it is left out",
                             result->heading.id, type_show(result->type, typed, throwing->arena)));
    throwing->evidence->results[index] = (ResultClaim){0};
    return true;
}

/* With the players' own dice, a result is sought only if they have given the dice for it. */
static bool is_sought(const Throwing *throwing, const JudgedOrder *judged, const Step *step)
{
    if (throwing->hand->table->dice != NULL)
        return step->class->is_random || step->class->can_be_claimed;
    if (!throwing->may_ask || !step->class->can_be_claimed)
        return false;
    const Result *result = &judged->order->results[step->index];
    return result->kind == RESULT_CHOICE
               ? latest_working(judged, step->index, throwing->arena) != NULL
               : result->roll != NOT_FOUND && judged->evidence->rolls[result->roll].recorded;
}

/* What must be settled before the step is taken, and is not. */
static Slots undecided_slots(const JudgedOrder *judged, const Step *step, Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    Slot *slots = NULL;
    size_t count = 0;
    if (step->class->is_random) {
        const RollSlots *own = &plan->rolls[step->index];
        const Slot wanted[] = {own->made, own->number, own->die, own->net};
        if (is_already_told(judged, step->index) ||
            set_only(marginals_get(judged->working, own->made)) == 0)
            return (Slots){0};
        for (size_t i = 0; i < COUNT_OF(wanted); i++)
            if (wanted[i] != NO_SLOT && !set_is_single(marginals_get(judged->working, wanted[i])))
                *APPEND(arena, slots, count) = wanted[i];
    } else if (!set_is_single(judged->adopted[step->index])) {
        *APPEND(arena, slots, count) = plan->results[step->index].value;
    }
    return (Slots){slots, count};
}

/* True if the order is no longer as it was judged. Then the step is come to again. */
static bool take_step(const Throwing *throwing, const JudgedOrder *judged, const Step *step)
{
    if (step->class->is_random) {
        const bool is_thrown = throw_roll(throwing, judged, step);
        throwing->hand->has_thrown |= is_thrown && throwing->hand->question == NULL;
        return is_thrown;
    }
    if (judged->order->results[step->index].kind != RESULT_CHOICE)
        return ask_for_result(throwing, judged, step->index);
    return judged->evidence->results[step->index].given
               ? overrule_choice(throwing, judged, step->index)
               : ask_for_choice(throwing, judged, step->index);
}

bool throw_next(EntryInHand *hand, const TriedOrder *tried)
{
    const JudgedOrder *judged = tried->judged;
    const Plan *plan = judged->participants.plan;
    const Throwing throwing = {hand,
                               hand->entry,
                               hand->arena,
                               tried->judge->state,
                               &tried->attempt->evidence,
                               hand_may_ask(hand, tried->before->state)};
    for (; judged->order != NULL && hand->step < plan->first_consequence; hand->step++) {
        const Step *step = &plan->steps[hand->step];
        if (!is_sought(&throwing, judged, step))
            continue;
        const Slots undecided = throwing.may_ask && !hand->step_is_probed
                                    ? undecided_slots(judged, step, hand->arena)
                                    : (Slots){0};
        if (undecided.count > 0) {
            hand->step_is_probed = true;
            gaps_ask(hand, tried, undecided);
            return true;
        }
        if (take_step(&throwing, judged, step))
            return true;
        hand->step_is_probed = false;
    }
    return false;
}
