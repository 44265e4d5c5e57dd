#include "judge/judge.h"

#include "judge/aim.h"
#include "judge/board_before.h"
#include "judge/doubt.h"
#include "judge/explain_foregone.h"
#include "judge/fit_evidence.h"
#include "judge/only_if.h"
#include "judge/out_of_play.h"
#include "judge/participants.h"
#include "judge/verdict.h"
#include "replay/read_attribute.h"
#include "replay/read_rolls.h"
#include "report/grammar.h"

#include <string.h>

static const OrderType *find_order(const Rules *rules, JudgedOrder *judged, bool house,
                                   Arena *arena)
{
    const XmlTag *tag = &judged->element->tag;
    const char *type = field_text(tag, "type");
    const OrderType *order = order_find(rules, type);
    judged->type = order ? order->heading.id : type ? type : "";
    if (order != NULL || house)
        return order;
    const char *advice = order_suggest(rules, judged->type, arena);
    if (type == NULL) {
        field_refuse(&judged->findings, "value", tag, NULL, "this order does not say its type%s",
                     advice);
        return NULL;
    }
    field_refuse(&judged->findings, "unknown", tag, "type", "%s has no order \"%s\"%s",
                 rules->heading.id, type, advice);
    diagnostics_note(&judged->findings, "mark an order from outside the rules with house=\"yes\"");
    return NULL;
}

/* Stands in for an order type that the rules lack, so that its units can still be found. */
static const OrderType *any_order(void)
{
    static const Role roles[] = {{.heading = {.id = "unit"}, .many = true},
                                 {.heading = {.id = "target"}, .many = true, .optional = true}};
    static const OrderType order = {.heading = {.id = "house"}, .roles = roles, .role_count = 2};
    return &order;
}

static bool keeps_sequence(Judging *judging, JudgedOrder *judged)
{
    const Judge *judge = judging->judge;
    if (judge->in_sequence == NULL || judging->order->phase >= judging->order->let_count)
        return true;
    const uint64_t half_began = judge->state->half_began;
    const Fit fit = fit_open(judge->state, judging->participants, NULL, judging->arena);
    const bool in_sequence = judge->in_sequence(judge->context, judged, fit_phase(&fit));
    if (judge->state->half_began != half_began)
        participants_believe(judging);
    return in_sequence;
}

static void doubt_parties(const Judging *judging)
{
    for (size_t r = 0; r < judging->order->role_count; r++)
        for (size_t i = 0; i < judging->participants->parties[r].count; i++)
            doubt_unit(judging->judge, judging->participants,
                       judging->participants->parties[r].units[i], judging->tag->position.line,
                       judging->arena);
}

static void forget_passing_states(const Judging *judging)
{
    const Rules *rules = judging->judge->state->rules;
    const Participants *participants = judging->participants;
    for (size_t i = 0; i < judging->stated_count; i++) {
        const StatedAttribute *stated = &judging->stated[i];
        const Attribute *attribute =
            &rules->attributes[stated->owner->kind].items[stated->attribute];
        AttributeState *stored = &stated->owner->attributes[stated->attribute];
        if (attribute->lasts == LASTS_ORDER)
            *stored = (AttributeState){0};
        /* It was so as this order began, which is no promise for a later one. */
        else if (attribute->lasts != LASTS_UNTIL_CHANGED && stored->origin == ORIGIN_STATED)
            stored->origin = ORIGIN_PLAYED;
    }
    for (size_t i = 0; participants->plan != NULL && i < participants->plan->passing.count; i++) {
        const Input *input = &participants->plan->inputs[participants->plan->passing.items[i]];
        participants->owners[input->owner]->attributes[input->index] = (AttributeState){0};
    }
}

/* False if the game could not be carried past the order. */
static bool try_order(Judging *judging, JudgedOrder *judged)
{
    read_statements(judging);
    const Evidence *evidence = read_rolls(judging->judge, judging->order, judged->element,
                                          judging->arena, &judged->findings);
    if (diagnostics_have(&judged->findings, SEVERITY_UNREADABLE))
        return false;
    const bool all_in_play = out_of_play_check(judging, judged);
    aim_compare(judging);
    const bool fits_board =
        judging->participants->view == NULL || board_before_judge(judging, judged);
    participants_believe(judging);
    judged->order = judging->order;
    judged->evidence = evidence;
    const bool in_sequence = keeps_sequence(judging, judged);
    return verdict_reach(judging, judged, !all_in_play || !in_sequence || !fits_board);
}

/* A house order of a known type has its usual consequences, but nothing in it is questioned. */
static bool take_on_trust(Judging *judging, JudgedOrder *judged)
{
    const Diagnostics so_far = judged->findings;
    judged->findings = (Diagnostics){.arena = judging->arena};
    const bool followed = judging->order != any_order() && try_order(judging, judged);
    judged->findings = so_far;
    judged->verdict = VERDICT_UNCHECKED;
    judged->remark = "it is a house order, taken on trust";
    judged->order = NULL;
    judged->untested_count = 0;
    return followed;
}

/* What the board or the record of shots has to say is found outside the fit. */
static void lower_verdict(JudgedOrder *judged)
{
    if (judged->verdict == VERDICT_CONFIRMED && judged->only_if_count > 0) {
        judged->verdict = VERDICT_POSSIBLE;
        judged->remark = only_if_remark(judged, judged->findings.arena);
    }
    for (const Diagnostic *finding = judged->findings.first; finding; finding = finding->next) {
        const Verdict verdict = finding->severity == SEVERITY_ERROR ? VERDICT_WRONG : VERDICT_SLIP;
        const bool counts =
            strcmp(finding->code, "board") == 0 || strcmp(finding->code, "record") == 0;
        if (counts && verdict < judged->verdict) {
            judged->verdict = verdict;
            judged->remark = NULL;
        }
    }
}

static void soften_admitted(JudgedOrder *judged)
{
    for (Diagnostic *finding = judged->findings.first; finding; finding = finding->next)
        if (finding->severity != SEVERITY_UNREADABLE)
            finding->severity = SEVERITY_NOTE;
}

JudgedOrder *judge_order(const Judge *judge, const XmlNode *element, const Diagnostics *problems,
                         Arena *arena)
{
    const XmlTag *tag = &element->tag;
    planner_trim(judge->planner);
    JudgedOrder *judged = ARENA_NEW(arena, JudgedOrder, 1);
    judged->element = element;
    judged->verdict = VERDICT_UNCHECKED;
    judged->findings.arena = arena;
    for (const Diagnostic *problem = problems ? problems->first : NULL; problem;
         problem = problem->next)
        diagnostics_copy(&judged->findings, problem);
    judged->admitted = field_flag(tag, "admitted", &judged->findings);
    const bool house = field_flag(tag, "house", &judged->findings);
    const OrderType *order = find_order(judge->state->rules, judged, house, arena);
    Judging judging = {.judge = judge,
                       .order = order ? order : any_order(),
                       .tag = tag,
                       .participants = &judged->participants,
                       .assume_nothing = field_choice(tag, "assume", ASSUME_NAMES,
                                                      judge->assume_nothing, &judged->findings),
                       .findings = &judged->findings,
                       .arena = arena};
    read_parties(&judging);
    judged->participants.party_count = judging.order->role_count;
    if (judge->state->board != NULL)
        board_read_words(&judging);

    const bool followed =
        house ? take_on_trust(&judging, judged) : order != NULL && try_order(&judging, judged);
    /* Nobody can tell what came of a house roll. */
    if (!followed || (judged->evidence != NULL && judged->evidence->has_house_roll))
        doubt_parties(&judging);
    aim_remember(&judging, judged, followed);
    if (judged->participants.view != NULL)
        board_after_apply(&judging, judged, followed);
    if (judged->order != NULL)
        lower_verdict(judged);
    else if (judged->verdict == VERDICT_UNCHECKED && judged->remark == NULL)
        judged->remark = "it could not be read";
    explain_foregone(judge, judged, arena);
    judge->state->faulty_orders += judged->verdict <= VERDICT_SLIP;
    forget_passing_states(&judging);
    if (judged->admitted)
        soften_admitted(judged);
    return judged;
}
