/* A roll outside any order, which counts in the dice statistics. */
#include "base/suggestion.h"
#include "engine/dice/pool.h"
#include "replay/read_attribute.h"
#include "replay/read_dice.h"
#include "replay/replay_parts.h"
#include "xml/tag.h"

static const Die *find_die(Replay *replay, const XmlTag *tag)
{
    const Rules *rules = replay->state->rules;
    const char *name = field_text(tag, "die");
    if (name == NULL && rules->die_count == 1)
        return &rules->dice[0];
    if (name == NULL) {
        field_refuse(&replay->findings, "missing", tag, NULL,
                     "a roll outside an order must say which die was thrown, such as die=\"d6\"");
        return NULL;
    }
    const Die *die = die_named(rules, name, &replay->scratch);
    if (die != NULL)
        return die;
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < rules->die_count; i++)
        suggestion_offer(&suggestion, rules->dice[i].heading.id);
    field_refuse(&replay->findings, "unknown", tag, "die", "there is no die \"%s\"%s", name,
                 suggestion.best ? suggestion_text(&suggestion, &replay->scratch) : "");
    diagnostics_note(&replay->findings,
                     "name one die, from d2 to d%d or from the rule set, however "
                     "many were thrown",
                     MOST_SIDES);
    return NULL;
}

/* Leaves out the faces that the die lacks, with one finding for them all. */
static void sift(Replay *replay, const XmlTag *tag, const Die *die, Faces *faces)
{
    size_t kept = 0;
    for (size_t i = 0; i < faces->count; i++) {
        const DieEvidence seen = faces->dice[i];
        if (die_can_show(die, seen))
            faces->dice[kept++] = seen;
        else if (kept == i)
            diagnostics_add(&replay->findings, SEVERITY_ERROR, "dice",
                            xml_value_position(tag->position, "dice", 0), "a %s cannot show %d",
                            die->heading.id, seen.low);
    }
    if (faces->count - kept > 1)
        diagnostics_note(&replay->findings, "%zu of these dice are impossible",
                         faces->count - kept);
    faces->count = kept;
}

void loose_roll_read(Replay *replay, const XmlTag *tag)
{
    const Owner *side = roster_side_of(replay, tag, "side");
    const Die *die = find_die(replay, tag);
    if (die == NULL)
        return;
    if (field_text(tag, "dice") == NULL) {
        field_refuse(&replay->findings, "missing", tag, NULL,
                     "a roll outside an order must give its faces, such as dice=\"6 4 2\"");
        return;
    }
    Faces faces = read_faces(tag, &(DiceOnHand){die, 1, die->shares_numbers}, SIZE_MAX,
                             &replay->scratch, &replay->findings);
    sift(replay, tag, die, &faces);
    const LooseRoll roll = {field_text(tag, "name"), side, die, faces.dice, faces.count,
                            tag->position.line};
    initiative_roll(replay, tag, &roll);
    if (faces.count > 0 && replay->listener.roll != NULL)
        replay->listener.roll(replay->listener.context, replay, &roll);
}
