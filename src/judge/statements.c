#include "judge/statements.h"

#include "judge/board_before.h"
#include "judge/doubt.h"
#include "judge/wording.h"

static void compare_with_game(const Judging *judging, const Statement *statement,
                              const Owner *owner)
{
    const State *state = judging->state;
    const Attribute *attribute = &state->rules->attributes[owner->kind].items[statement->attribute];
    const Belief belief = state_belief(state, owner, statement->attribute);
    if (is_changed_at_will(attribute) || !attribute->written)
        return;
    if (owner->side != NULL && !set_equal(belief.likely, statement->set))
        doubt_totals(state, owner->side);
    if (belief.origin == ORIGIN_DEFAULT || belief.origin == ORIGIN_INFERRED ||
        !set_is_empty(set_intersection(belief.possible, statement->set)))
        return;
    const Placing placing = placing_of(judging);
    Diagnostics *findings = judging->findings;
    const char *value = statement->text != NULL
                            ? statement->text
                            : state_show(state, attribute->type, statement->set, judging->arena);
    diagnostics_add(findings, SEVERITY_WARNING, "state", placing_locate(&placing, statement->word),
                    "this gives %s ", owner->name);
    diagnostics_gloss(findings,
                      arena_format(judging->arena, "%s=\"%s\"", attribute->heading.id, value),
                      wording_trait(state->rules, attribute, value, judging->arena));
    diagnostics_continue(findings, ", but ");
    diagnostics_cite(findings, CITED_LINE, belief.line);
    diagnostics_continue(findings, " left it at %s",
                         state_show(state, attribute->type, belief.likely, judging->arena));
    diagnostics_note_for_writer(findings,
                                "the replay goes on with the report's word; if something happened "
                                "in between, record it with <change>");
}

static void apply_to(Judging *judging, const Statement *statement, Owner *owner)
{
    const size_t index = statement->attribute;
    const size_t line = judging->position.line;
    const bool measured =
        judging->participants->view != NULL && board_compare_attribute(judging, statement, owner);
    if (owner->id != NULL) {
        if (!measured)
            compare_with_game(judging, statement, owner);
        doubt_dependents(judging->state, owner, index, statement->set, line);
        *APPEND(judging->arena, judging->stated, judging->stated_count) =
            (StatedAttribute){owner, index};
    }
    state_set(judging->state, &owner->attributes[index], statement->set, ORIGIN_STATED, line);
}

/* Whom it is about. */
static Party subjects_of(const Judging *judging, const Statement *statement)
{
    if (statement->owner == OWNER_TURN)
        return (Party){&judging->state->turn, 1};
    const Party party = judging->participants->parties[statement->role];
    if (statement->owner == OWNER_UNIT || party.count == 0)
        return party;
    Owner *unit = party.units[0];
    if (unit->side == NULL && unit->id == NULL)
        unit->side = state_nameless(judging->state, OWNER_SIDE, "its side", judging->arena);
    return (Party){&unit->side, unit->side != NULL};
}

void statements_apply(Judging *judging)
{
    for (size_t s = 0; s < judging->attempt->statement_count; s++) {
        const Statement *statement = &judging->attempt->statements[s];
        diagnostics_copy_all(judging->findings, statement->problems);
        if (statement->attribute == NOT_FOUND)
            continue;
        const Party subjects = subjects_of(judging, statement);
        for (size_t i = 0; i < subjects.count; i++) {
            Statement own = *statement;
            if (own.each != NULL) {
                own.set = own.each[i];
                own.text = NULL;
            }
            apply_to(judging, &own, subjects.units[i]);
        }
    }
}

static void add_standing_to(const Judging *judging, const Roll *roll, RollEvidence *evidence)
{
    HouseModifier *all = NULL;
    size_t count = 0;
    const size_t own_count = evidence->house_modifier_count;
    for (size_t own = 0; own < own_count; own++)
        *APPEND(judging->arena, all, count) = evidence->house_modifiers[own];
    for (size_t i = 0; i < judging->state->standing_count; i++) {
        const StandingModifier *standing = &judging->state->standing[i];
        bool due =
            standing_applies(standing, judging->order, roll) && standing->modifier.value != 0;
        for (size_t own = 0; due && own < own_count; own++)
            due = !name_equal(all[own].name, standing->modifier.name);
        if (!due)
            continue;
        *APPEND(judging->arena, all, count) = standing->modifier;
        modifiers_add(&evidence->house_total, standing->modifier.value);
        modifiers_add(&evidence->house_unlisted, standing->modifier.value);
    }
    evidence->house_modifiers = all;
    evidence->house_modifier_count = count;
    evidence->own_house_count = own_count;
}

const Evidence *statements_evidence(const Judging *judging)
{
    const Evidence *own = &judging->attempt->evidence;
    if (judging->state->standing_count == 0)
        return own;
    Evidence *evidence = ARENA_NEW(judging->arena, Evidence, 1);
    *evidence = *own;
    evidence->rolls = ARENA_NEW(judging->arena, RollEvidence, judging->order->roll_count);
    for (size_t r = 0; r < judging->order->roll_count; r++) {
        evidence->rolls[r] = own->rolls[r];
        if (!own->rolls[r].house)
            add_standing_to(judging, &judging->order->rolls[r], &evidence->rolls[r]);
    }
    return evidence;
}

void statements_forget(const Judging *judging)
{
    const Rules *rules = judging->state->rules;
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
