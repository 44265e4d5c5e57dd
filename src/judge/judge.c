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

static const Order *find_order(const Rules *rules, JudgedOrder *judged, bool house, Arena *arena)
{
    const XmlTag *tag = &judged->element->tag;
    const char *type = field_text(tag, "type");
    const Order *order = order_find(rules, type);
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
static const Order *any_order(void)
{
    static const Role roles[] = {{.heading = {.id = "unit"}, .many = true},
                                 {.heading = {.id = "target"}, .many = true, .optional = true}};
    static const Order order = {.heading = {.id = "house"}, .roles = roles, .role_count = 2};
    return &order;
}

static bool keeps_sequence(Casting *casting, JudgedOrder *judged)
{
    const Judge *judge = casting->judge;
    if (judge->in_sequence == NULL || casting->order->phase >= casting->order->let_count)
        return true;
    const uint64_t half_began = judge->state->half_began;
    const Inquiry inquiry = inquiry_open(judge->state, casting->cast, NULL, casting->arena);
    const bool in_sequence = judge->in_sequence(judge->context, judged, inquiry_phase(&inquiry));
    if (judge->state->half_began != half_began)
        casting_finish(casting);
    return in_sequence;
}

static void doubt_parties(const Casting *casting)
{
    for (size_t r = 0; r < casting->order->role_count; r++)
        for (size_t i = 0; i < casting->cast->parties[r].count; i++)
            doubt_unit(casting->judge, casting->cast, casting->cast->parties[r].units[i],
                       casting->tag->position.line, casting->arena);
}

static void forget_passing_states(const Casting *casting)
{
    const Rules *rules = casting->judge->state->rules;
    const Cast *cast = casting->cast;
    for (size_t i = 0; i < casting->stated_count; i++) {
        const StatedCell *stated = &casting->stated[i];
        const Attribute *attribute =
            &rules->attributes[stated->owner->kind].items[stated->attribute];
        Cell *cell = &stated->owner->cells[stated->attribute];
        if (attribute->lasts == LASTS_ORDER)
            *cell = (Cell){0};
        /* It was so as this order began, which is no promise for a later one. */
        else if (attribute->lasts != LASTS_UNTIL_CHANGED && cell->origin == ORIGIN_STATED)
            cell->origin = ORIGIN_PLAYED;
    }
    for (size_t i = 0; cast->plan != NULL && i < cast->plan->passing.count; i++) {
        const Input *input = &cast->plan->inputs[cast->plan->passing.items[i]];
        cast->owners[input->owner]->cells[input->index] = (Cell){0};
    }
}

/* False if the game could not be carried past the order. */
static bool try_order(Casting *casting, JudgedOrder *judged)
{
    casting_read_statements(casting);
    const Evidence *evidence = testimony_read(casting->judge, casting->order, judged->element,
                                              casting->arena, &judged->findings);
    if (diagnostics_have(&judged->findings, SEVERITY_UNREADABLE))
        return false;
    const bool all_in_play = out_of_play_check(casting, judged);
    aim_compare(casting);
    const bool fits_board = casting->cast->scene == NULL || survey_judge(casting, judged);
    casting_finish(casting);
    judged->order = casting->order;
    judged->evidence = evidence;
    const bool in_sequence = keeps_sequence(casting, judged);
    return verdict_reach(casting, judged, !all_in_play || !in_sequence || !fits_board);
}

/* A house order of a known type has its usual consequences, but nothing in it is questioned. */
static bool take_on_trust(Casting *casting, JudgedOrder *judged)
{
    const Diagnostics so_far = judged->findings;
    judged->findings = (Diagnostics){.arena = casting->arena};
    const bool followed = casting->order != any_order() && try_order(casting, judged);
    judged->findings = so_far;
    judged->verdict = VERDICT_UNCHECKED;
    judged->remark = "it is a house order, taken on trust";
    judged->order = NULL;
    judged->untested_count = 0;
    return followed;
}

/* What the board or the record of shots has to say is found outside the inquiry. */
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
    const Order *order = find_order(judge->state->rules, judged, house, arena);
    Casting casting = {.judge = judge,
                       .order = order ? order : any_order(),
                       .tag = tag,
                       .cast = &judged->cast,
                       .assume_nothing = field_choice(tag, "assume", ASSUME_NAMES,
                                                      judge->assume_nothing, &judged->findings),
                       .findings = &judged->findings,
                       .arena = arena};
    casting_find_parties(&casting);
    judged->cast.party_count = casting.order->role_count;
    if (judge->state->board != NULL)
        survey_read(&casting);

    const bool followed =
        house ? take_on_trust(&casting, judged) : order != NULL && try_order(&casting, judged);
    /* Nobody can tell what came of a house roll. */
    if (!followed || (judged->evidence != NULL && judged->evidence->has_house_roll))
        doubt_parties(&casting);
    aim_remember(&casting, judged, followed);
    if (judged->cast.scene != NULL)
        sequel_play(&casting, judged, followed);
    if (judged->order != NULL)
        lower_verdict(judged);
    else if (judged->verdict == VERDICT_UNCHECKED && judged->remark == NULL)
        judged->remark = "it could not be read";
    foregone_note(judge, judged, arena);
    judge->state->faulty_orders += judged->verdict <= VERDICT_SLIP;
    forget_passing_states(&casting);
    if (judged->admitted)
        soften_admitted(judged);
    return judged;
}
