#include "play/throw_handful.h"

#include "base/text.h"

typedef struct {
    Thrower *thrower;
    const Handful *handful;
    const Face **latest; /* of each die */
    DieEvidence *throws;
    size_t count;
    Text text;
} Throws;

static FaceSequel throw_once(Throws *throws, size_t index, bool is_first, const char *before,
                             ThrowLink link)
{
    Arena *arena = throws->text.arena;
    const Die *die = handful_die(throws->handful, index);
    const Face *face = thrower_next(
        throws->thrower, (WantedDie){.place = index, .die = die, .again = throws->latest[index]});
    if (face == NULL)
        return FACE_STANDS;
    throws->latest[index] = face;
    *APPEND(arena, throws->throws, throws->count) = (DieEvidence){
        .low = face->value,
        .high = face->value,
        .link = link,
        .name = roll_needs_face_names(throws->handful->roll, die, 1) ? face->name : NULL};
    text_separate(&throws->text, before);
    text_add(&throws->text, face_text(face, arena));
    return face_sequel(throws->handful, die, face, is_first);
}

/* "6+3 1 2" */
static void throw_die_by_die(Throws *throws)
{
    const size_t number = throws->handful->number;
    for (size_t d = 0; d < number; d++) {
        FaceSequel sequel = throw_once(throws, d, true, " ", THROW_APART);
        while (sequel != FACE_STANDS && throws->count + number - d < MOST_THROWS)
            sequel = throw_once(throws, d, false, "+", THROW_JOINED);
    }
}

/* "6 1 2 then 3 5" */
static void throw_round_by_round(Throws *throws)
{
    const size_t number = throws->handful->number;
    bool *stands = ARENA_NEW(throws->text.arena, bool, number + 1);
    for (size_t round = 0, left = number; left > 0 && throws->count + left <= MOST_THROWS;
         round++) {
        bool opens = round > 0;
        for (size_t d = 0; d < number; d++) {
            if (stands[d])
                continue;
            stands[d] = throw_once(throws, d, round == 0, opens ? " then " : " ",
                                   opens ? THROW_THEN : THROW_APART) == FACE_STANDS;
            left -= stands[d];
            opens = false;
        }
    }
}

const char *throw_handful(Thrower *thrower, const Handful *handful, RollEvidence *evidence,
                          Arena *arena)
{
    Throws throws = {.thrower = thrower,
                     .handful = handful,
                     .latest = ARENA_NEW(arena, const Face *, handful->number + 1),
                     .text = text_new(arena)};
    bool only_adds_on = handful->roll->explosion == EXPLOSION_ADDS_ON;
    for (size_t i = 0; i < handful->roll->again_count; i++)
        only_adds_on = only_adds_on && handful->roll->agains[i].explodes;
    if (only_adds_on)
        throw_die_by_die(&throws);
    else
        throw_round_by_round(&throws);
    evidence->present = evidence->recorded = true;
    evidence->dice = throws.throws;
    evidence->dice_count = throws.count;
    return text_string(&throws.text);
}
