/* The dice of a rule set. */
#include "rules/compile/declare.h"

#include "base/memory.h"
#include "base/number.h"
#include "rules/compile/build.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Face *items;
    size_t count;
    bool share_numbers;
} FaceList;

static int plain_sides(const char *name)
{
    int sides = 0;
    const bool plain = (*name == 'd' || *name == 'D') && name[1] >= '1' && name[1] <= '9' &&
                       number_parse(name + 1, &sides);
    return plain && sides >= 2 && sides <= MOST_SIDES ? sides : 0;
}

size_t dice_find(Loader *loader, const char *name)
{
    for (size_t i = 0; i < loader->die_count; i++)
        if (name_equal(loader->dice[i].heading.id, name))
            return i;
    const int sides = plain_sides(name);
    if (sides == 0)
        return NOT_FOUND;
    Face *faces = ARENA_NEW(loader->arena, Face, (size_t)sides);
    for (int i = 0; i < sides; i++)
        faces[i] = (Face){.value = i + 1, .sides = 1};
    const Heading heading = {.id = arena_format(loader->arena, "d%d", sides)};
    *APPEND(loader->arena, loader->dice, loader->die_count) =
        (Die){heading, faces, (size_t)sides, (unsigned)sides, false};
    return loader->die_count - 1;
}

const Expr *dice_use(Loader *loader, size_t die, Spot spot)
{
    if (die == NOT_FOUND)
        return NULL;
    Diagnostics *warnings = &loader->rules->warnings;
    if (strcmp(loader->dice[die].heading.id, "d66") == 0 && warnings->count == 0) {
        warnings->arena = loader->arena;
        diagnostics_add(warnings, SEVERITY_WARNING, "dice", spot_position(spot),
                        "d66 is one die with 66 sides, not two d6 read as tens and units");
        diagnostics_note(warnings, "for tens and units, write dice=\"2d6\", with "
                                   "<running id=\"score\" is=\"10 * score + die\"/> inside the "
                                   "roll; for 66 sides without this warning, sides=\"66\"");
    }
    return build_constant(loader, &DIE_TYPE, (Value)die);
}

static bool find_named(const Face *faces, size_t count, const char *name, Value *value)
{
    for (size_t i = 0; i < count; i++) {
        if (faces[i].name != NULL && name_equal(faces[i].name, name)) {
            *value = faces[i].value;
            return true;
        }
    }
    return false;
}

bool dice_find_face(const Loader *loader, size_t die, const char *name, Value *value)
{
    const Die *dice = loader->dice;
    if (die != NOT_FOUND)
        return find_named(dice[die].faces, dice[die].face_count, name, value);
    for (size_t i = 0; i < loader->die_count; i++)
        if (find_named(dice[i].faces, dice[i].face_count, name, value))
            return true;
    return false;
}

/* "3", "hit=1", or "hit", which takes the next number unless it has been seen before. */
static bool read_face(Loader *loader, Spot spot, const char *text, const FaceList *faces,
                      Face *face)
{
    const char *equals = strchr(text, '=');
    if (equals == NULL && (number_parse(text, &face->value) || number_is_too_large(text)))
        return loader_number(loader, spot, text, -MOST_SIDES, MOST_SIDES, &face->value);
    face->name = arena_copy(loader->arena, text, strcspn(text, "="));
    if (equals != NULL) {
        spot.offset += (size_t)(equals + 1 - text);
        return loader_number(loader, spot, equals + 1, -MOST_SIDES, MOST_SIDES, &face->value);
    }
    if (!find_named(faces->items, faces->count, face->name, &face->value))
        face->value = (Value)faces->count + 1;
    return true;
}

static bool add_face(Loader *loader, Spot spot, FaceList *faces, Face face)
{
    for (size_t i = 0; i < faces->count; i++) {
        Face *old = &faces->items[i];
        const bool same_name =
            old->name && face.name ? name_equal(old->name, face.name) : old->name == face.name;
        if (old->value == face.value && same_name) {
            old->sides++;
            return true;
        }
        if (same_name && face.name != NULL) {
            loader_fail(loader, spot, "on one die, each name must go with one number");
            return false;
        }
        if (old->value == face.value && (old->name == NULL || face.name == NULL)) {
            loader_fail(loader, spot, "faces that share a number must each have a name");
            return false;
        }
        faces->share_numbers |= old->value == face.value;
    }
    *APPEND(loader->arena, faces->items, faces->count) = face;
    return true;
}

static int compare_faces(const void *a, const void *b)
{
    const Face *one = a;
    const Face *other = b;
    return one->value != other->value
               ? one->value - other->value
               : strcmp(one->name ? one->name : "", other->name ? other->name : "");
}

static void declare_die(Loader *loader, const XmlNode *node)
{
    const Words words = loader_list(loader, node_get(node, "faces"));
    FaceList faces = {0};
    if (plain_sides(node_id(node)) != 0) {
        loader_fail(loader, spot_of(node, "id"), "\"%s\" is an ordinary die; give yours another id",
                    node_id(node));
        return;
    }
    if (words.count == 0 || words.count > MOST_SIDES) {
        loader_fail(loader, spot_of(node, "faces"), "a die has from 1 to %d faces", MOST_SIDES);
        return;
    }
    for (size_t i = 0; i < words.count; i++) {
        const Spot spot = spot_in(node, "faces", words.items[i].offset);
        Face face = {.sides = 1};
        if (!read_face(loader, spot, words.items[i].text, &faces, &face) ||
            !add_face(loader, spot, &faces, face))
            return;
    }
    if (faces.items != NULL)
        qsort(faces.items, faces.count, sizeof *faces.items, compare_faces);
    *APPEND(loader->arena, loader->dice, loader->die_count) = (Die){
        loader_heading(node), faces.items, faces.count, (unsigned)words.count, faces.share_numbers};
}

void dice_declare(Loader *loader)
{
    static const char *const usual[] = {"d4", "d6", "d8", "d10", "d12", "d20"};
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        dice_find(loader, usual[i]);
    for (const XmlNode *part = loader->rules->tree->first_child; part != NULL; part = part->next)
        if (node_is(part, "die"))
            declare_die(loader, part);
}
