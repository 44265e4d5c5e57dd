#include "judge/explain/slip.h"

#include "judge/explain/fix.h"
#include "judge/wording.h"

typedef struct {
    const Fit *fit;
    const JudgedOrder *judged;
    const Roll *roll;
    const RollEvidence *evidence;
    const RollSlots *slots;
    const char *name;
    Arena *arena;
    Position where; /* of the miscount last described */
} Counting;

static ValueSet right_values(const Counting *counting, Slot slot)
{
    ValueSet set = marginals_get(counting->judged->working, slot);
    set.none = false;
    return set;
}

static const char *wrong_modifier(Counting *counting, const Step *step)
{
    Arena *arena = counting->arena;
    const char *name = name_spoken(arena, counting->roll->modifiers[step->part].heading.id);
    const ListedModifier *listed = &counting->evidence->listed[step->part];
    const ValueSet right = right_values(counting, step->target);
    if (listed->times == 0) {
        const bool maybe = set_count(right) == 2 && set_has(right, 0);
        return arena_format(arena, "%s leaves out %s %s", counting->name,
                            wording_signed(maybe ? set_of(right.low + right.high) : right, arena),
                            name);
    }
    counting->where = listed->position;
    if (set_only(right) == 0)
        return arena_format(arena, "%s does not apply to %s", name, counting->name);
    if (listed->times > 1 && (listed->unvalued || set_has(right, listed->value)))
        return arena_format(arena, "%s cannot count %zu times on %s", name, listed->times,
                            counting->name);
    if (listed->unvalued || set_has(right, listed->value))
        return arena_format(arena, "%s does not fit with the rest of the report", name);
    return arena_format(arena, "%s should be %s on %s, not %s", name, wording_signed(right, arena),
                        counting->name, wording_signed(set_of(listed->value), arena));
}

static const char *wrong_figure(const Counting *counting, const char *what, Value claimed,
                                ValueSet right, bool is_signed)
{
    Arena *arena = counting->arena;
    const char *(*const show)(ValueSet, Arena *) = is_signed ? wording_signed : wording_numbers;
    if (set_has(right, claimed))
        return arena_format(arena, "the %s of %s on %s does not fit with the rest of the report",
                            what, show(set_of(claimed), arena), counting->name);
    return arena_format(arena, "the %s on %s should be %s, not %s", what, counting->name,
                        show(right, arena), show(set_of(claimed), arena));
}

/* All that it could be, so that the nearest value of an unset option does not pass for the rule. */
static ValueSet total_required(const Counting *counting)
{
    const Fit *fit = counting->fit;
    ValueSet any = marginals_get(exploration_marginals(&fit->found, fit->kept, counting->arena),
                                 counting->slots->against);
    any.none = false;
    return set_is_empty(any) || set_has(any, counting->evidence->against.value)
               ? right_values(counting, counting->slots->against)
               : any;
}

static const char *wrong_score(const Counting *counting)
{
    const RollEvidence *evidence = counting->evidence;
    const ValueSet against = right_values(counting, counting->slots->against);
    if (evidence->against.given &&
        (!evidence->needed.given || !set_has(against, evidence->against.value)))
        return wrong_figure(counting, "total required", evidence->against.value,
                            total_required(counting), false);
    if (counting->slots->needed != NO_SLOT)
        return wrong_figure(counting, "score needed", evidence->needed.value,
                            right_values(counting, counting->slots->needed), false);
    const ValueSet net = right_values(counting, counting->slots->net);
    const ValueSet needed = against.unknown || net.unknown
                                ? set_of(VALUE_UNKNOWN)
                                : set_range(against.low - net.high, against.high - net.low);
    return wrong_figure(counting, "score needed", evidence->needed.value, needed, false);
}

static const char *describe(Counting *counting, const Step *step, unsigned flags)
{
    const RollEvidence *evidence = counting->evidence;
    counting->where = evidence->position;
    if (step->class->adds_up)
        return wrong_modifier(counting, step);
    if (step->target == counting->slots->against)
        return wrong_score(counting);
    if (step->class->is_random)
        return wrong_figure(counting, "total", evidence->total.value,
                            right_values(counting, counting->slots->total), false);
    if ((flags & FLAG_MODIFIER) == 0)
        return wrong_figure(counting, "net modifier", evidence->net.value,
                            right_values(counting, counting->slots->net), true);
    counting->where = evidence->unnamed_position;
    return wrong_figure(counting, "unnamed modifier", evidence->unnamed.value,
                        right_values(counting, counting->slots->unnamed), true);
}

static void add_warning(const Fit *fit, JudgedOrder *judged, const Step *step, unsigned flags,
                        Position where, const char *message)
{
    Diagnostic *finding = diagnostics_add(&judged->findings, SEVERITY_WARNING,
                                          (flags & FLAG_MODIFIER) != 0 ? "modifier" : "working",
                                          where, "%s", message);
    finding->working = judged_working(judged, step->index, fit->arena);
    if (step->class->adds_up)
        wording_quote(&judged->order->rolls[step->index].modifiers[step->part].heading,
                      &judged->findings);
    explain_fix_for_fault(fit, step,
                          FLAG_DICE | FLAG_SPARE | FLAG_RESULT | FLAG_MODIFIER | FLAG_WORKING,
                          &judged->findings);
}

static bool claims_results(const JudgedOrder *judged)
{
    for (size_t i = 0; i < judged->order->result_count; i++)
        if (judged->evidence->results[i].given)
            return true;
    return false;
}

void explain_slip(const Fit *fit, const unsigned char *raised, JudgedOrder *judged, size_t roll,
                  bool as_notes)
{
    const Plan *plan = fit->plan;
    Counting counting = {.fit = fit,
                         .judged = judged,
                         .roll = &plan->order->rolls[roll],
                         .evidence = &judged->evidence->rolls[roll],
                         .slots = &plan->rolls[roll],
                         .name = wording_roll(&plan->order->rolls[roll], fit->arena),
                         .arena = fit->arena};
    bool found = false;
    for (size_t s = 0; s < plan->first_consequence; s++) {
        const Step *step = &plan->steps[s];
        const unsigned flags = raised[s] & (FLAG_MODIFIER | FLAG_WORKING);
        if (flags == 0 || step->index != roll || (found && !step->class->adds_up))
            continue;
        found = true;
        const char *message = describe(&counting, step, flags);
        if (as_notes) {
            diagnostics_note(&judged->findings, "%s", message);
            continue;
        }
        add_warning(fit, judged, step, flags, counting.where, message);
        if (judged->verdict == VERDICT_SLIP && claims_results(judged))
            diagnostics_note(&judged->findings, "the results can stand all the same");
    }
}
