#include "sheet/names.h"

#include "write/article.h"

#include <ctype.h>
#include <string.h>

/* How much of its description an id abbreviates: 15 for "sp" and "Strength points". */
static size_t spelt_out_length(const Heading *heading)
{
    const char *at = heading->text;
    if (at == NULL || strlen(heading->id) < 2)
        return 0;
    for (const char *letter = heading->id; *letter != '\0'; letter++) {
        at += *at == ' ';
        if (tolower((unsigned char)*at) != tolower((unsigned char)*letter))
            return 0;
        at += strcspn(at, " .");
    }
    return *at == ' ' ? 0 : (size_t)(at - heading->text);
}

const char *name_of(const Heading *heading, Arena *arena)
{
    const size_t length = spelt_out_length(heading);
    return length > 0 ? prose_lowered(arena_copy(arena, heading->text, length), arena)
                      : name_spoken(arena, heading->id);
}

const char *description_of(const Heading *heading, Arena *arena)
{
    const size_t length = spelt_out_length(heading);
    if (length == 0)
        return heading->text;
    const char *rest = heading->text + length + strspn(heading->text + length, ". ");
    return *rest != '\0' ? arena_string(arena, rest) : NULL;
}

const char *title_of(const Heading *heading, Arena *arena)
{
    return capitalised(name_of(heading, arena), arena);
}

const char *page_of(const Heading *heading, Arena *arena)
{
    return heading->page != NULL && isdigit((unsigned char)*heading->page)
               ? arena_format(arena, "page %s", heading->page)
               : heading->page;
}

const char *name_possessive(const char *owner, Arena *arena)
{
    return strcmp(owner, "it") == 0 ? "its" : arena_format(arena, "%s's", owner);
}

static const char *name_role(const Scene *scene, size_t role)
{
    if (role == scene->subject_role)
        return scene->subject;
    if (role == scene->own)
        return "your unit";
    if (scene->own != NOT_FOUND && (role == 0 || role_is_target(&scene->order->roles[role])))
        return "the enemy";
    /* A pair of roles such as "support" and "target_support" are the two sides' own. */
    const char *name = name_spoken(scene->arena, scene->order->roles[role].heading.id);
    const bool is_targets = prose_starts(name, "target ");
    const char *stem = is_targets ? name + strlen("target ") : name;
    if (scene->own != NOT_FOUND && order_has_role(scene->order, stem) &&
        order_has_role(scene->order, arena_format(scene->arena, "target %s", stem)))
        return arena_format(scene->arena, "%s %s",
                            is_targets == (scene->own != 0) ? "your" : "the enemy's", stem);
    return arena_format(scene->arena, "the %s", name);
}

const char *name_owner(const Scene *scene, size_t path)
{
    const Path *found = &scene->order->paths[path];
    Arena *arena = scene->arena;
    if (path == scene->self)
        return "it";
    if (found->kind == PATH_ROLE)
        return name_role(scene, found->role);
    if (found->kind == PATH_TURN)
        return "the turn";
    if (found->kind == PATH_SIDE && found->parent == scene->own)
        return "your side";
    const char *whose = name_possessive(name_owner(scene, found->parent), arena);
    if (found->kind == PATH_SIDE)
        return arena_format(arena, "%s side", whose);
    const OwnerKind owner = scene->order->paths[found->parent].owner;
    const Attribute *link = &scene->making->rules->attributes[owner].items[found->attribute];
    return arena_format(arena, "%s %s", whose, name_of(&link->heading, arena));
}

/* "your" or "the enemy's", if it is one of twins and the sheet has taken a side. */
static const char *whose_step(const Scene *scene, const char *id, const char **stem)
{
    for (size_t i = 0; i < scene->twin_count && scene->own != NOT_FOUND; i++) {
        for (size_t side = 0; side < 2; side++) {
            if (name_equal(scene->twins[i].ids[side], id)) {
                *stem = scene->twins[i].stem;
                return (side == 0) == (scene->own == 0) ? "your" : "the enemy's";
            }
        }
    }
    *stem = name_spoken(scene->arena, id);
    return "the";
}

const char *name_step(const Scene *scene, const char *id, const char *kind)
{
    const char *stem = NULL;
    const char *whose = whose_step(scene, id, &stem);
    if (*stem == '\0' && *kind == '\0')
        kind = "result";
    return arena_format(scene->arena, "%s %s%s%s", whose, stem, *stem && *kind ? " " : "", kind);
}

const char *name_value(const Scene *scene, const Type *type, Value value)
{
    if (value == VALUE_NONE)
        return "none";
    if (!value_is_plain(value))
        return SHEET_BLANK;
    if (type->kind == TYPE_DIE)
        return name_spoken(scene->arena, scene->making->rules->dice[value].heading.id);
    if (type->kind == TYPE_WORD || type->kind == TYPE_YES_NO)
        return name_spoken(scene->arena, type_show(type, value, scene->arena));
    return arena_format(scene->arena, "%s%d", value < 0 ? "−" : "", value < 0 ? -value : value);
}

const Mention *mention(const Scene *scene, const Heading *heading, const Expr *value,
                       const char *words)
{
    for (const Mention *earlier = *scene->mentions; earlier != NULL; earlier = earlier->earlier)
        if (earlier->heading->id == heading->id)
            return earlier;
    Scene *kept = ARENA_NEW(scene->arena, Scene, 1);
    *kept = scene_neutral(scene);
    kept->own = words != NULL ? scene->own : NOT_FOUND;
    Mention *added = ARENA_NEW(scene->arena, Mention, 1);
    *added = (Mention){kept, heading, value, words, *scene->mentions};
    *scene->mentions = added;
    return added;
}

static void note_input(const Scene *scene, const Expr *leaf)
{
    const Reference *reference = &scene->order->references[leaf->index];
    const Heading *heading = &scene_attribute(scene, leaf)->heading;
    const bool is_derived = scene_attribute(scene, leaf)->default_kind == DEFAULT_DERIVED;
    if (reference->kind == REFERENCE_ATTRIBUTE)
        scene->making->is_named[scene->order->paths[reference->path].owner][reference->index] =
            true;
    else if (reference->kind == REFERENCE_FACT && (is_derived || heading->text != NULL))
        mention(scene, heading, is_derived ? fold(scene, reference->fallback) : NULL, NULL);
}

static const char *name_input(const Scene *scene, const Expr *leaf)
{
    Arena *arena = scene->arena;
    const Reference *reference = &scene->order->references[leaf->index];
    const Attribute *attribute = scene_attribute(scene, leaf);
    if (attribute == NULL)
        return name_owner(scene, reference->path);
    const char *name = name_of(&attribute->heading, arena);
    if (reference->kind == REFERENCE_OPTION)
        return leaf->type->kind == TYPE_NUMBER ? SHEET_BLANK
                                               : arena_format(arena, "the setting “%s”", name);
    if (scene->whole != NULL && attribute->measure == BOARD_DISTANCE)
        return "the distance between them";
    /* A description such as "In inches" gives the unit of measure. */
    const char *text = attribute->heading.text;
    if (reference->kind == REFERENCE_FACT && prose_starts(text, "In ") && !strchr(text + 3, ' '))
        return arena_format(arena, "the %s %s", name, prose_lowered(text, arena));
    note_input(scene, leaf);
    /* A bare id, such as "kept", may be no noun. */
    const bool is_noun = text != NULL || attribute->measure != BOARD_UNMEASURED ||
                         prose_is_plural(name) ||
                         prose_is_one_of(name, "range|distance|score|cost");
    if (reference->kind == REFERENCE_FACT)
        return arena_format(arena, is_noun ? "the %s" : "“%s”", name);
    return arena_format(arena, "%s %s", name_possessive(name_owner(scene, reference->path), arena),
                        name);
}

static const char *name_roll_part(const Scene *scene, const Expr *leaf)
{
    static const char *const parts[] = {[ROLL_PLUSES] = "pluses",
                                        [ROLL_MINUSES] = "minuses",
                                        [ROLL_NET] = "net modifier",
                                        [ROLL_SUM] = "unmodified roll",
                                        [ROLL_TOTAL] = "total"};
    const Roll *roll = &scene->order->rolls[leaf->index];
    Arena *arena = scene->arena;
    const char *whole = name_step(scene, roll->heading.id, roll->draw ? "draw" : "roll");
    if (leaf->part == ROLL_MADE)
        return whole;
    if (leaf->part == ROLL_DIE_IN_HAND)
        return "the die";
    if (leaf->part < ROLL_READING)
        return name_step(scene, roll->heading.id, parts[leaf->part]);
    const Reading *reading = &roll->readings[leaf->reading];
    const char *name = name_spoken(arena, reading->heading.id);
    if (leaf->part == ROLL_SO_FAR)
        return arena_format(arena, "“%s” so far", name);
    if (reading->kind == READING_CARD)
        return arena_format(arena, "what %s gives", whole);
    if (reading->kind == READING_COPIES && roll->draw != NULL)
        return arena_format(arena, "the number of “%s” in %s",
                            name_spoken(arena, roll->draw->deck->cards[reading->rank].name), whole);
    return arena_format(arena, "%s “%s”", name_possessive(whole, arena), name);
}

const char *name_leaf(const Scene *scene, const Expr *leaf)
{
    const OrderType *order = scene_whole(scene)->order;
    if (leaf->kind == EXPR_INPUT)
        return name_input(scene, leaf);
    if (leaf->kind == EXPR_ROLL)
        return name_roll_part(scene, leaf);
    if (leaf->kind == EXPR_RESULT) {
        const Result *result = &order->results[leaf->index];
        const size_t roll = name_table_find(&order->roll_names, result->heading.id);
        const bool is_of_roll = roll != NOT_FOUND && result->kind == RESULT_BANDS;
        if (order_has_role(order, result->heading.id))
            return name_step(scene, result->heading.id, "result");
        return name_step(scene, result->heading.id,
                         is_of_roll && leaf->type->kind == TYPE_WORD     ? "roll"
                         : is_of_roll || leaf->type->kind != TYPE_NUMBER ? "result"
                                                                         : "");
    }
    const Heading *heading = &scene->order->lets[leaf->index].heading;
    mention(scene, heading, fold_let(scene, leaf->index), NULL);
    return arena_format(scene->arena, "“%s”", name_of(heading, scene->arena));
}

/* For a fact that the board measures, and whose description is no plain statement. */
static const char *const MEASURED[BOARD_MEASURE_COUNT] = {
    [BOARD_WITH_LEADER] = "The target is with a leader",
    [BOARD_CANNOT_RETREAT] = "The target is unable to retreat",
    [BOARD_FACES_TARGET] = "The target is in the unit's front",
    [BOARD_ON_FLANK] = "The unit is on the target's flank or rear",
    [BOARD_ON_REAR] = "The unit is in the target's rear",
    [BOARD_OUTFLANKS] = "The unit is on the target's flank or rear",
    [BOARD_OUTFLANKED] = "The target is on the unit's flank or rear",
    [BOARD_IN_SIGHT] = "The target is in sight",
    [BOARD_IN_SIGHT_OVER_UNITS] = "The target is clear of terrain that hides it",
    [BOARD_ENTERS_ENEMY] = "The move is into a square or hex that the enemy holds",
    [BOARD_LEAVES_CONTACT] = "The move is away from an enemy next to it",
    [BOARD_ENTERS_CONTACT] = "The move is to a place next to an enemy",
    [BOARD_FACED_BY_ENEMY] = "The unit is next to an enemy who faces it",
    [BOARD_MOVES_AHEAD] = "The move is to the unit's front",
    [BOARD_NEARS_ENEMY] = "The move is towards the nearest enemy",
    [BOARD_FACES_CONTACT] = "The unit is left facing an enemy if it ends next to any"};

/* Which word of a description is its verb, or 0 if it does not read as one plain statement. */
static size_t find_verb(const char *const *words, size_t count)
{
    if (count < 3 || !prose_is_one_of(words[0], "It|The|A|An"))
        return 0;
    for (size_t i = 1; i < count && i < 4; i++) {
        if (prose_is_one_of(words[i], "that|who|which|whose"))
            return 0;
        if (prose_is_one_of(words[i], "is|are|was|has|can"))
            return i;
    }
    if (strcmp(words[0], "It") == 0)
        return 1;
    return strcmp(words[0], "The") == 0 && (prose_ends(words[2], "s") || prose_ends(words[2], "ed"))
               ? 2
               : 0;
}

/* A description such as "It has moved this turn" as a statement about `owner`. NULL if it is no
 * such statement, or cannot safely be denied. With `must_name`, it has to say whom it is about. */
static const char *restate(const Scene *scene, const char *description, const char *owner,
                           bool must_name, bool holds)
{
    Arena *arena = scene->arena;
    if (description == NULL || strpbrk(description, ".,:;") || strstr(description, " and "))
        return NULL;
    const char **words = NULL;
    size_t count = 0;
    while (description != NULL)
        *APPEND(arena, words, count) = text_take_piece(&description, ' ', arena);
    const size_t verb = find_verb(words, count);
    if (verb == 0 || verb + 1 == count || strcmp(words[count - 1], "to") == 0)
        return NULL;
    if (!holds && !prose_is_one_of(words[verb], "is|are|was") &&
        !(strcmp(words[verb], "has") == 0 &&
          (prose_ends(words[verb + 1], "ed") ||
           prose_is_one_of(words[verb + 1], "been|left|lost|won"))))
        return NULL;
    Text text = text_new(arena);
    bool is_named = false;
    for (size_t i = 0; i < count; i++) {
        const char *word = i == 0 ? prose_lowered(words[0], arena) : words[i];
        const char *next = i + 1 < count ? words[i + 1] : "";
        const size_t length = strcspn(next, "'");
        const size_t role = order_find_role(scene->order, arena_copy(arena, next, length));
        if (!must_name && strcmp(word, "the") == 0 && role != NOT_FOUND) {
            word = arena_format(arena, "%s%s", name_role(scene, role), next + length);
            i++;
        } else if (!is_named && (must_name || i == 0) && prose_is_one_of(word, "it|its")) {
            word = word[2] == 's' ? name_possessive(owner, arena) : owner;
            is_named = true;
        }
        text_separate(&text, " ");
        text_format(&text, "%s%s", word, i == verb && !holds ? " not" : "");
    }
    return must_name && !is_named ? NULL : text_string(&text);
}

static const char *state_attribute(const Scene *scene, const Expr *leaf, bool holds)
{
    Arena *arena = scene->arena;
    const Attribute *attribute = scene_attribute(scene, leaf);
    const char *owner = name_owner(scene, scene->order->references[leaf->index].path);
    const char *name = name_of(&attribute->heading, arena);
    const char *no = holds ? "" : "not ";
    if (attribute->automatic)
        return arena_format(arena, "%s has %staken part this turn in %s", owner, no,
                            name + strlen("did "));
    const bool is_passing = attribute->lasts == LASTS_TURN || attribute->lasts == LASTS_HALF;
    const bool is_adjective =
        (!strchr(name, ' ') && (prose_ends(name, "ed") || prose_ends(name, "en"))) ||
        prose_starts(name, "in |on |off ");
    const char *said = is_adjective && !is_passing
                           ? NULL
                           : restate(scene, attribute->heading.text, owner, true, holds);
    if (said != NULL)
        return said;
    note_input(scene, leaf);
    if (is_passing || (!is_adjective && prose_ends(name, "ed")))
        return arena_format(arena, "%s is %smarked “%s”", owner, no, name);
    if (is_adjective)
        return arena_format(arena, "%s is %s%s", owner, no, name);
    return arena_format(arena, "%s %s as %s", owner, holds ? "counts" : "does not count", name);
}

static const char *state_result(const Scene *scene, const Expr *leaf, bool holds)
{
    const Result *result = &scene_whole(scene)->order->results[leaf->index];
    for (size_t i = 0; i < result->outcome_count && result->about != NOT_FOUND; i++)
        if (result->outcomes[i].value == 1 && result->outcomes[i].heading.text != NULL)
            return arena_format(scene->arena, "%s is %s%s", name_role(scene, result->about),
                                holds ? "" : "not ", result->outcomes[i].heading.text);
    return arena_format(
        scene->arena, "%s is %s",
        name_step(scene, result->heading.id, result->kind == RESULT_CHOICE ? "choice" : "result"),
        holds ? "yes" : "no");
}

const char *name_statement(const Scene *scene, const Expr *leaf, bool holds)
{
    Arena *arena = scene->arena;
    const char *applies = holds ? "applies" : "does not apply";
    if (leaf->kind == EXPR_RESULT)
        return state_result(scene, leaf, holds);
    if (leaf->kind == EXPR_ROLL)
        return arena_format(arena, "%s is %smade", name_leaf(scene, leaf), holds ? "" : "not ");
    if (leaf->kind == EXPR_LET)
        return arena_format(arena, "%s %s", name_leaf(scene, leaf), applies);
    const Reference *reference = &scene->order->references[leaf->index];
    const Attribute *fact = scene_attribute(scene, leaf);
    if (reference->kind == REFERENCE_ATTRIBUTE)
        return state_attribute(scene, leaf, holds);
    if (fact == NULL)
        return arena_format(arena, "%s %s part", name_owner(scene, reference->path),
                            holds ? "takes" : "takes no");
    if (reference->kind == REFERENCE_OPTION)
        return arena_format(arena, "%s is %s", name_leaf(scene, leaf), holds ? "yes" : "no");
    const char *said = restate(scene, fact->heading.text, name_role(scene, 0), false, holds);
    if (said == NULL)
        said = restate(scene, MEASURED[fact->measure], name_role(scene, 0), false, holds);
    if (said != NULL && fact->default_kind != DEFAULT_DERIVED)
        return said;
    note_input(scene, leaf);
    return arena_format(arena, "“%s” %s", name_of(&fact->heading, arena), applies);
}

Marks marks_of(const Heading *heading)
{
    return (Marks){heading->inferred, heading->amended_by != NULL};
}

Marks marks_with(const Scene *scene, Marks marks, const Expr *expr)
{
    if (expr == NULL)
        return marks;
    if (expr->kind == EXPR_LET) {
        marks.inferred |= scene->order->lets[expr->index].heading.inferred;
        marks.house |= scene->order->lets[expr->index].heading.amended_by != NULL;
    }
    const Definition *definition = expr->kind == EXPR_LET
                                       ? scene->order->lets[expr->index].value->definition
                                       : expr->definition;
    for (; definition != NULL; definition = definition->inner) {
        marks.inferred |= definition->heading.inferred;
        marks.house |= definition->heading.amended_by != NULL;
    }
    for (size_t i = 0; i < expr->operand_count; i++)
        marks = marks_with(scene, marks, expr->operands[i]);
    return marks;
}

const char *marked(const char *text, Marks marks, Arena *arena)
{
    return arena_format(arena, "%s%s%s", text, marks.inferred ? SHEET_INFERRED : "",
                        marks.house ? " " SHEET_HOUSE_RULE : "");
}
