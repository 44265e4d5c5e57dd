#include "play/throw_handful.h"

#include "base/text.h"

const Face *throw_die(Random *random, const Die *die)
{
    const Face *face = die->faces;
    for (uint64_t side = random_below(random, die->sides); side >= face->sides; face++)
        side -= face->sides;
    return face;
}

const char *face_text(const Face *face, Arena *arena)
{
    return face->name != NULL ? face->name : arena_format(arena, "%d", face->value);
}

typedef struct {
    Random *random;
    const Handful *handful;
    DieEvidence *throws;
    size_t count;
    Text text;
} Throws;

static FaceSequel throw_once(Throws *throws, size_t index, bool is_first, const char *before,
                             ThrowLink link)
{
    Arena *arena = throws->text.arena;
    const Die *die = handful_die(throws->handful, index);
    const Face *face = throw_die(throws->random, die);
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

const char *throw_handful(Random *random, const Handful *handful, RollEvidence *evidence,
                          Arena *arena)
{
    Throws throws = {.random = random, .handful = handful, .text = text_new(arena)};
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
