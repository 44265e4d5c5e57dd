#include "engine/dice/handful_words.h"

#include "base/text.h"

const char *dice_words(size_t number, const Die *die, Arena *arena)
{
    const char *name = name_spoken(arena, die->heading.id);
    const bool is_plain = name[0] == 'd' && name[1] >= '0' && name[1] <= '9';
    return number == 1 ? name : arena_format(arena, is_plain ? "%zu%s" : "%zu %s", number, name);
}

/* Empty if no face of the die is thrown again in that way. */
static const char *faces_words(const Handful *handful, const Die *die, FaceSequel sequel,
                               Arena *arena)
{
    const Face **faces = NULL;
    size_t count = 0;
    for (const Face *face = die->faces; face < END_OF(die->faces, die->face_count); face++)
        if (face_sequel(handful, die, face, sequel == FACE_REROLLED) == sequel)
            *APPEND(arena, faces, count) = face;
    if (count > 2 && faces[0]->name == NULL && faces[count - 1] == faces[0] + count - 1)
        return arena_format(arena, "%d to %d", faces[0]->value, faces[count - 1]->value);
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&text, i, count, " or ");
        text_add(&text, faces[i]->name ? name_spoken(arena, faces[i]->name)
                                       : arena_format(arena, "%d", faces[i]->value));
    }
    return text_string(&text);
}

static void add_sequel(Text *text, const Handful *handful, const DiceOfAKind *kinds, size_t count,
                       FaceSequel sequel)
{
    const char *lead = sequel == FACE_REROLLED ? ", rerolling " : ", exploding on ";
    for (size_t k = 0; k < count; k++) {
        const char *faces = faces_words(handful, kinds[k].die, sequel, text->arena);
        if (*faces == '\0')
            continue;
        text_format(text, "%s%s", lead, faces);
        if (count > 1)
            text_format(text, " (%s)", dice_words(1, kinds[k].die, text->arena));
        lead = " and ";
    }
}

const char *handful_words(const Handful *handful, Arena *arena)
{
    DiceOfAKind *kinds = NULL;
    size_t count = 0;
    for (size_t i = 0; i < handful->number; i++) {
        if (count == 0 || kinds[count - 1].die != handful_die(handful, i))
            *APPEND(arena, kinds, count) = (DiceOfAKind){handful_die(handful, i), 0};
        kinds[count - 1].number++;
    }
    Text text = text_new(arena);
    for (size_t k = 0; k < count; k++) {
        text_separate(&text, " + ");
        text_add(&text, dice_words(kinds[k].number, kinds[k].die, arena));
    }
    add_sequel(&text, handful, kinds, count, FACE_REROLLED);
    add_sequel(&text, handful, kinds, count, FACE_EXPLODES);
    return count > 0 ? text_string(&text) : "no dice";
}
