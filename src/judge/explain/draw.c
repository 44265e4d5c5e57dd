#include "judge/explain/draw.h"

#include "base/text.h"
#include "engine/steps/draw.h"
#include "judge/wording.h"

const char *draw_card_name(const JudgedOrder *judged, size_t roll, Value card, Arena *arena)
{
    const DeckHistory *history = judged->evidence->rolls[roll].deck;
    if (card < 0 || (size_t)card >= history->kinds)
        return "?";
    const char *name = history->names[card];
    const Deck *deck = judged->order->rolls[roll].draw->deck;
    return deck->per_unit || *name == '-' ? name : name_spoken(arena, name);
}

const char *draw_told(const JudgedOrder *judged, size_t roll, Arena *arena)
{
    const RollEvidence *evidence = &judged->evidence->rolls[roll];
    if (evidence->dice_count == 0 || dice_are_lone_blank(evidence))
        return evidence->sum.given ? arena_format(arena, "drew %d in all", evidence->sum.value)
                                   : "draw not recorded";
    Text text = text_new(arena);
    text_add(&text, "drew ");
    for (size_t i = 0; i < evidence->dice_count; i++) {
        text_list_separator(&text, i, evidence->dice_count, " and ");
        text_add(&text, draw_card_name(judged, roll, evidence->dice[i].low, arena));
    }
    return text_string(&text);
}

static void note_what_is_left(JudgedOrder *judged, size_t roll, const Pile *pile, Arena *arena)
{
    enum { MOST_LISTED = 8 };
    size_t kinds = 0;
    for (size_t k = 0; k < pile->kinds; k++)
        kinds += pile->left[k] > 0;
    if (kinds == 0 || kinds > MOST_LISTED || judged->evidence->rolls[roll].deck->unseen > 0)
        return;
    Text text = text_new(arena);
    for (size_t k = 0, listed = 0; k < pile->kinds; k++) {
        if (pile->left[k] == 0)
            continue;
        text_list_separator(&text, listed++, kinds, " and ");
        text_format(&text, "%d of \"%s\"", pile->left[k],
                    draw_card_name(judged, roll, (Value)k, arena));
    }
    diagnostics_note(&judged->findings, "it still held %s", text_string(&text));
}

/* False unless there is a card of which too many are named. */
static bool report_shortage(JudgedOrder *judged, size_t roll, const char *deck, Arena *arena)
{
    const RollEvidence *evidence = &judged->evidence->rolls[roll];
    const DeckHistory *history = evidence->deck;
    Pile pile;
    if (!draw_pile(&pile, judged->participants.plan, roll, history->is_sure ? history : NULL, false,
                   judged->working.frame, arena))
        return false;
    Value blanks = 0;
    const Value *counts = cards_counted(evidence, pile.kinds, &blanks, arena);
    size_t k = 0;
    while (k < pile.kinds && counts[k] <= pile.left[k])
        k++;
    if (k == pile.kinds || pile_can_give(&pile, (Value)evidence->dice_count, counts))
        return false;
    const Value gone = pile.copies[k] - pile.left[k];
    const char *name = draw_card_name(judged, roll, (Value)k, arena);
    Diagnostics *findings = &judged->findings;
    diagnostics_add(findings, SEVERITY_ERROR, "dice", evidence->position,
                    "\"%s\" cannot have been drawn%s: the %s had ", name,
                    counts[k] > 1 ? arena_format(arena, " %d times", counts[k]) : "", deck);
    if (pile.left[k] > 0)
        diagnostics_continue(findings, "only %d%s", pile.left[k], gone > 0 ? " left" : "");
    else
        diagnostics_continue(findings, "none left");
    if (gone == 0)
        return true;
    diagnostics_note(findings, "%d of its %d had been drawn since it was last filled", gone,
                     pile.copies[k]);
    note_what_is_left(judged, roll, &pile, arena);
    diagnostics_note(findings, "this holds only if every draw is in the report");
    diagnostics_gloss(findings, "; a turn that leaves some out needs record=\"excerpt\"", "");
    return true;
}

void explain_draw(JudgedOrder *judged, size_t roll, Arena *arena)
{
    const RollEvidence *evidence = &judged->evidence->rolls[roll];
    const Roll *rule = &judged->order->rolls[roll];
    const char *deck = name_spoken(arena, rule->draw->deck->heading.id);
    const ValueSet number =
        marginals_get(judged->working, judged->participants.plan->rolls[roll].number);
    const size_t count = evidence->dice_count;
    if (count > 0 && !dice_are_lone_blank(evidence) && !set_has(number, (Value)count)) {
        diagnostics_add(&judged->findings, SEVERITY_ERROR, "dice", evidence->position,
                        "%s takes %s from the %s, but the report has %zu",
                        wording_roll(rule, arena), wording_numbers(number, arena), deck, count);
        if ((Value)count < number.low)
            diagnostics_note_for_writer(&judged->findings,
                                        "write ? for one that nobody wrote down");
    } else if (!report_shortage(judged, roll, deck, arena)) {
        diagnostics_add(&judged->findings, SEVERITY_ERROR, "dice", evidence->position,
                        "%s cannot have come from the %s as recorded", wording_roll(rule, arena),
                        deck)
            ->working = draw_told(judged, roll, arena);
    }
}
