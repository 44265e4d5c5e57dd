#include "debrief/drawn_dice.h"

#include "chart/chart.h"
#include "judge/explain/draw.h"
#include "judge/wording.h"
#include "write/html.h"

#include <string.h>

/* `die` is NULL where the report's order does not tell which of several kinds this is. */
static DrawnFace face_of(const Die *die, DieEvidence thrown, Arena *arena)
{
    DrawnFace face = {.text = name_spoken(arena, wording_face(die, thrown, arena)), .shape = "die"};
    if (thrown.name == NULL && (die == NULL || die->faces[0].name == NULL))
        face.text = arena_string(arena, wording_face(die, thrown, arena));
    const char *id = die != NULL ? die->heading.id : "";
    if (strcmp(id, "d6") == 0 && thrown.low == thrown.high && thrown.low >= 1 && thrown.low <= 6)
        face.pips = thrown.low;
    else if (die != NULL && die->sides != 6 && strlen(face.text) <= 2)
        face.shape = "die many-sided";
    return face;
}

static void add_faces(DrawnRoll *drawn, const Die *die, const DieEvidence *dice, size_t count,
                      bool may_go_on, Arena *arena)
{
    drawn->faces = ARENA_NEW(arena, DrawnFace, count);
    drawn->face_count = count;
    drawn->die = die != NULL ? arena_string(arena, die->heading.id) : NULL;
    for (size_t i = 0; i < count; i++) {
        drawn->faces[i] = face_of(die, dice[i], arena);
        drawn->faces[i].is_replaced = i + 1 < count && dice[i + 1].replaces;
        drawn->faces[i].before = dice[i].link == THROW_THEN                  ? "then"
                                 : dice[i].replaces                          ? "\u2192"
                                 : dice[i].link == THROW_JOINED && may_go_on ? "+"
                                                                             : NULL;
    }
}

void drawn_rolls_add(DrawnRolls *rolls, const JudgedOrder *judged, size_t roll, size_t colour,
                     Arena *arena)
{
    const Roll *rule = &judged->order->rolls[roll];
    const RollEvidence *evidence = &judged->evidence->rolls[roll];
    const Plan *plan = judged->participants.plan;
    if (evidence->dice_count == 0 || dice_are_lone_blank(evidence))
        return;
    DrawnRoll *drawn = APPEND(arena, rolls->items, rolls->count);
    *drawn = (DrawnRoll){.name = name_spoken(arena, rule->heading.id), .colour = colour};
    if (rule->draw != NULL) {
        for (size_t i = 0; i < evidence->dice_count; i++)
            *APPEND(arena, drawn->faces, drawn->face_count) =
                (DrawnFace){.text = arena_string(
                                arena, draw_card_name(judged, roll, evidence->dice[i].low, arena)),
                            .shape = "drawn-card",
                            .is_card = true};
        return;
    }
    ValueSet kinds = marginals_get(judged->working, plan->rolls[roll].die);
    kinds.none = false;
    const Value die = rule->with_count == 0 ? set_only(kinds) : VALUE_UNKNOWN;
    add_faces(drawn, value_is_plain(die) && die >= 0 ? &plan->rules->dice[die] : NULL,
              evidence->dice, evidence->dice_count, rule->again_count > 0, arena);
}

void drawn_rolls_add_loose(DrawnRolls *rolls, const LooseRoll *roll, size_t colour, Arena *arena)
{
    if (roll->dice_count == 0)
        return;
    DrawnRoll *drawn = APPEND(arena, rolls->items, rolls->count);
    *drawn = (DrawnRoll){.name = name_spoken(arena, roll->name != NULL ? roll->name : "roll"),
                         .colour = colour};
    add_faces(drawn, roll->die, roll->dice, roll->dice_count, false, arena);
}

static void write_face(const DrawnFace *face, Writer *writer)
{
    static const char *const pips[] = {"M6 6h0",
                                       "M3 9h0M9 3h0",
                                       "M3 9h0M6 6h0M9 3h0",
                                       "M3 3h0M9 3h0M3 9h0M9 9h0",
                                       "M3 3h0M9 3h0M6 6h0M3 9h0M9 9h0",
                                       "M3 3h0M9 3h0M3 6h0M9 6h0M3 9h0M9 9h0"};
    if (face->before != NULL)
        html_format(writer, "<i>%s</i>", face->before);
    html_format(writer, "<span class=\"%s%s\"", face->shape, face->is_replaced ? " replaced" : "");
    if (face->pips > 0)
        html_format(writer,
                    " role=\"img\" aria-label=\"%s\"><svg viewBox=\"0 0 12 12\"><path d=\"%s\"/>"
                    "</svg></span>",
                    face->text, pips[face->pips - 1]);
    else
        html_format(writer, ">%s</span>", face->text);
}

void drawn_rolls_write(const DrawnRolls *rolls, Writer *writer)
{
    for (size_t r = 0; r < rolls->count; r++) {
        const DrawnRoll *roll = &rolls->items[r];
        html_format(writer, "<div class=\"throw%s\"", roll->face_count > 8 ? " handful" : "");
        if (roll->colour != CHART_GREY)
            html_format(writer, " style=\"--side:%s\"", chart_colour(roll->colour));
        html_format(writer, "><div>");
        for (size_t i = 0; i < roll->face_count; i++)
            write_face(&roll->faces[i], writer);
        html_format(writer, "</div><small>%s</small></div>", roll->name);
    }
}
