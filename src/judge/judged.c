/* A judged order in words. */
#include "judge/judged.h"

#include "base/english.h"
#include "base/text.h"
#include "judge/explain/draw.h"
#include "judge/wording.h"

#include <string.h>

/* More modifiers that may or may not apply would bury those that do. */
enum { MOST_OPEN_NAMED = 3 };

const char *verdict_name(Verdict verdict)
{
    static const char *const names[VERDICT_COUNT] = {"illegal",   "wrong",    "slip",
                                                     "unchecked", "possible", "confirmed"};
    return names[verdict];
}

const char *party_name(const Party *party, Arena *arena)
{
    if (party->count <= 1)
        return party->count == 1 ? party->units[0]->name : "nobody";
    Text text = text_new(arena);
    for (size_t i = 0; i < party->count; i++) {
        text_list_separator(&text, i, party->count, " and ");
        text_add(&text, party->units[i]->name);
    }
    return text_string(&text);
}

const char *judged_outcome(const JudgedOrder *judged, size_t result, Value value, Arena *arena)
{
    const Result *rule = &judged->order->results[result];
    const char *words = wording_outcome(rule, value);
    if (words != NULL) {
        const Party *party = &judged->participants.parties[rule->about];
        const char *name = party_name(party, arena);
        return arena_format(arena, "%s %s %s", name,
                            party->count > 1 || english_is_plural(name) ? "are" : "is", words);
    }
    const char *shown = type_show(rule->type, value, arena);
    return arena_format(arena, "%s %s", name_spoken(arena, rule->heading.id),
                        rule->type->kind == TYPE_WORD ? name_spoken(arena, shown) : shown);
}

static ValueSet arising(const JudgedOrder *judged, Slot slot)
{
    ValueSet set = marginals_get(judged->working, slot);
    set.none = false;
    return set;
}

static void add_dice(Text *text, const JudgedOrder *judged, size_t roll)
{
    const RollEvidence *evidence = &judged->evidence->rolls[roll];
    const RollSlots *slots = &judged->participants.plan->rolls[roll];
    const Value die = set_only(arising(judged, slots->die));
    const ValueSet sum = arising(judged, slots->sum);
    const bool may_be_more = judged->order->rolls[roll].explosion != EXPLOSION_NONE;
    if (judged->order->rolls[roll].draw != NULL) {
        text_add(text, draw_told(judged, roll, text->arena));
    } else if (evidence->dice_count > 0 && !dice_are_lone_blank(evidence)) {
        text_add(text, "rolled");
        for (size_t i = 0; i < evidence->dice_count; i++) {
            text_add(text, wording_link(&judged->order->rolls[roll], evidence->dice[i]));
            text_add(text, wording_face(die >= 0 && judged->order->rolls[roll].with_count == 0
                                            ? &judged->participants.plan->rules->dice[die]
                                            : NULL,
                                        evidence->dice[i], text->arena));
        }
    } else if (evidence->sum.given) {
        text_format(text, "rolled %d in all", evidence->sum.value);
    } else if (sum.mask != 0 && !sum.unknown && !may_be_more) {
        text_format(text, "an unrecorded roll of %s", wording_numbers(sum, text->arena));
    } else {
        text_add(text, "dice not recorded");
    }
}

/* "the gentle combat rule": the options that decide how a roll's modifiers are combined. */
static const char *combining_rule(const JudgedOrder *judged, size_t roll, Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    const Step *net = &plan->steps[plan->rolls[roll].net_step];
    Text text = text_new(arena);
    for (size_t i = 0; i < net->reads.count; i++) {
        const Slot slot = net->reads.items[i];
        const Value value = set_only(marginals_get(judged->working, slot));
        if (slot >= plan->input_count || plan->inputs[slot].kind != REFERENCE_OPTION ||
            !value_is_plain(value))
            continue;
        const Attribute *option = plan->inputs[slot].attribute;
        const char *name = name_spoken(arena, option->heading.id);
        const char *shown = type_show(option->type, value, arena);
        text_separate(&text, " and ");
        if (option->type->kind == TYPE_WORD)
            text_format(&text, "%s %s", name_spoken(arena, shown), name);
        else
            text_format(&text, "\"%s: %s\"", name, shown);
    }
    return arena_format(arena, "the %s%srule", text_string(&text), text.length > 0 ? " " : "");
}

/* Whether `net` is at a cap that `sum` lies beyond. */
static bool is_capped(const JudgedOrder *judged, size_t roll, int64_t sum, Value net, Arena *arena)
{
    const Plan *plan = judged->participants.plan;
    const Node *cap = sum < net ? plan->rolls[roll].least_net : plan->rolls[roll].most_net;
    return cap != NULL && value_is_plain(net) && sum != net &&
           set_has(wording_node_values(plan, cap, judged->working, arena), net);
}

/* Those that the report neither lists nor settles. */
static size_t count_open_modifiers(const JudgedOrder *judged, size_t index)
{
    const Roll *roll = &judged->order->rolls[index];
    const ListedModifier *listed = judged->evidence->rolls[index].listed;
    const Slot first = judged->participants.plan->rolls[index].modifiers;
    size_t count = 0;
    for (size_t m = 0; roll->complete && m < roll->modifier_count; m++)
        count += (listed == NULL || listed[m].times == 0) &&
                 !set_is_single(marginals_get(judged->working, first + (Slot)m));
    return count;
}

/* True if it added any. */
static bool add_modifiers(Text *working, const JudgedOrder *judged, size_t index)
{
    const Roll *roll = &judged->order->rolls[index];
    const RollEvidence *evidence = &judged->evidence->rolls[index];
    const RollSlots *slots = &judged->participants.plan->rolls[index];
    Text listed_text = text_new(working->arena);
    Text *text = &listed_text;
    bool all_settled = true;
    int64_t sum = evidence->house_total;
    const size_t open_count = count_open_modifiers(judged, index);
    for (size_t m = 0; m < roll->modifier_count; m++) {
        const ValueSet amount = marginals_get(judged->working, slots->modifiers + (Slot)m);
        const bool listed = evidence->listed != NULL && evidence->listed[m].times > 0;
        if (set_only(amount) == 0 || (!roll->complete && !listed))
            continue;
        all_settled = all_settled && set_is_single(amount);
        sum += amount.low;
        if (!set_is_single(amount) && !listed && open_count > MOST_OPEN_NAMED)
            continue;
        const bool maybe = !amount.unknown && set_count(amount) == 2 && set_has(amount, 0);
        const ValueSet shown = maybe ? set_of(amount.low + amount.high) : amount;
        text_format(text, ", %s%s %s", maybe ? "perhaps " : "", wording_signed(shown, text->arena),
                    name_spoken(text->arena, roll->modifiers[m].heading.id));
    }
    if (open_count > MOST_OPEN_NAMED)
        text_add(text, ", and whatever else applied");
    if (evidence->unlisted != 0)
        text_format(text, ", %+d taken on trust", evidence->unlisted);
    for (size_t i = 0; i < evidence->house_modifier_count; i++)
        text_format(text, ", %+d %s (house rule)", evidence->house_modifiers[i].value,
                    evidence->house_modifiers[i].name ? evidence->house_modifiers[i].name
                                                      : "other");
    const ValueSet net = arising(judged, slots->net);
    if (all_settled &&
        is_capped(judged, index, sum + evidence->unlisted, set_only(net), text->arena)) {
        text_format(text, " (capped at %+d)", set_only(net));
    } else if (roll->bonus != NULL && all_settled && !net.unknown && set_only(net) != sum) {
        /* The net comes first, so that it is not read as what the last modifier gave. */
        text_format(working, ", %s in all (",
                    set_only(net) == 0 ? "+0" : wording_signed(net, text->arena));
        const char *rule = combining_rule(judged, index, text->arena);
        if (text->length > 0)
            text_format(working, "what %s makes of %s)", rule, text_string(text) + strlen(", "));
        else
            text_format(working, "by %s)", rule);
        return true;
    }
    text_add(working, text_string(text));
    return text->length > 0;
}

/* False if they are too uncertain to show. */
static bool add_edges(Text *text, const JudgedOrder *judged, const BandNodes *band)
{
    Arena *arena = text->arena;
    const ValueSet from =
        wording_node_values(judged->participants.plan, band->from, judged->working, arena);
    const ValueSet to =
        wording_node_values(judged->participants.plan, band->to, judged->working, arena);
    if (from.unknown || to.unknown || set_count(from) > 2 || set_count(to) > 2)
        return false;
    if (band->from != NULL && band->to != NULL && set_is_single(from) && set_equal(from, to))
        text_format(text, " on %s", wording_numbers(from, arena));
    else if (band->from != NULL && band->to != NULL)
        text_format(text, " on %s to %s", wording_numbers(from, arena), wording_numbers(to, arena));
    else if (band->from != NULL)
        text_format(text, set_is_single(from) ? " on %s or more" : " from %s",
                    wording_numbers(from, arena));
    else if (band->to != NULL)
        text_format(text, set_is_single(to) ? " on %s or less" : " up to %s",
                    wording_numbers(to, arena));
    else
        text_add(text, " otherwise");
    return true;
}

static bool add_bands(Text *text, const JudgedOrder *judged, size_t roll)
{
    const Plan *plan = judged->participants.plan;
    const char *separator = "; ";
    for (size_t r = 0; r < judged->order->result_count; r++) {
        const Result *result = &judged->order->results[r];
        for (size_t b = 0; b < result->band_count && result->roll == roll; b++) {
            const BandNodes *band = &plan->results[r].bands[b];
            if (set_only(wording_node_values(plan, band->when, judged->working, text->arena)) == 0)
                continue;
            text_add(text, separator);
            text_add(text, result->bands[b].natural != NULL ? "always " : "");
            separator = ", ";
            for (size_t c = 0; c < result->bands[b].choice_count; c++) {
                const char *word =
                    type_show(result->type, result->bands[b].choices[c], text->arena);
                text_list_separator(text, c, result->bands[b].choice_count, " or ");
                text_add(text,
                         result->type->kind == TYPE_WORD ? name_spoken(text->arena, word) : word);
            }
            const Natural *natural = result->bands[b].natural;
            if (natural != NULL)
                text_format(text, " on a natural %s",
                            wording_numbers(set_range(natural->low, natural->high), text->arena));
            else if (!add_edges(text, judged, band))
                return false;
        }
    }
    return true;
}

/* An exploding score that is not written down was followed only so far. */
static const char *score_words(const Roll *roll, ValueSet scores, Arena *arena)
{
    return roll->explosion == EXPLOSION_NONE || set_is_single(scores)
               ? wording_numbers(scores, arena)
               : arena_format(arena, "%d or more", scores.low);
}

const char *judged_working(const JudgedOrder *judged, size_t roll, Arena *arena)
{
    const Roll *rule = &judged->order->rolls[roll];
    const RollSlots *slots = &judged->participants.plan->rolls[roll];
    if (set_only(marginals_get(judged->working, slots->made)) == 0)
        return NULL;
    Text text = text_new(arena);
    add_dice(&text, judged, roll);
    const bool modified = add_modifiers(&text, judged, roll);
    const ValueSet total = arising(judged, slots->total);
    const bool adds_up = modified || (judged->evidence->rolls[roll].dice_count > 1 &&
                                      (rule->draw == NULL || rule->draw->deck->has_numbers));
    if (adds_up && (slots->sum_is_read || !roll_reads_each_die(rule)) && total.mask != 0 &&
        !total.unknown)
        text_format(&text, " = %s", score_words(rule, total, arena));
    for (size_t i = 0; i < rule->reading_count; i++) {
        const ValueSet count = arising(judged, slots->readings + (Slot)i);
        const ReadingKind kind = rule->readings[i].kind;
        if ((kind == READING_COUNT || kind == READING_PAIRS || kind == READING_RUNNING) &&
            !rule->readings[i].for_choice && count.mask != 0)
            text_format(&text, "; %s: %s", name_spoken(arena, rule->readings[i].heading.id),
                        rule->explosion == EXPLOSION_ADDS_DICE ? score_words(rule, count, arena)
                                                               : wording_numbers(count, arena));
    }
    Text bands = text_new(arena);
    text_add(&text, add_bands(&bands, judged, roll) ? text_string(&bands)
                                                    : "; the score required is not known");
    return text_string(&text);
}

const char *judged_needs(const JudgedOrder *judged, size_t roll, Arena *arena)
{
    Text text = text_new(arena);
    (void)add_modifiers(&text, judged, roll);
    Text bands = text_new(arena);
    text_add(&text, add_bands(&bands, judged, roll) ? text_string(&bands) : "");
    return text_string(&text) + (text.length > 0 ? strlen(", ") : 0);
}
