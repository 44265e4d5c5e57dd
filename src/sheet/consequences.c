/* What follows an order: changes to the units, moves on the board, and the ways a fight ends. What
 * the rule set keeps only to follow a report is left out. */
#include "sheet/sections.h"

#include <string.h>

/* One of an order's consequences, or one of its effects on a board. */
typedef struct {
    const Effect *effect;
    const BoardEffect *on_board;
} Consequence;

typedef struct {
    Consequence *items;
    size_t count;
} Consequences;

static bool reads_result(const Expr *expr)
{
    for (size_t i = 0; i < expr->operand_count; i++)
        if (reads_result(expr->operands[i]))
            return true;
    return expr->kind == EXPR_RESULT || expr->kind == EXPR_ROLL || expr->kind == EXPR_LET;
}

/* `by_chance` if it hangs on a result. Otherwise, a mark that lasts the turn only notes what the
 * order was, and a player knows that. */
static const char *change_words(const Scene *scene, const Effect *effect, bool by_chance)
{
    Arena *arena = scene->arena;
    const Attribute *attribute = scene_referred_to(scene, effect->reference);
    const Rules *rules = scene->making->rules;
    const Reference *reference = &scene->order->references[effect->reference];
    for (size_t i = 0; i < rules->deck_count; i++)
        if (scene->order->paths[reference->path].owner == OWNER_TURN &&
            rules->decks[i].refill == reference->index)
            return arena_format(arena, "the %s is refilled",
                                name_of(&rules->decks[i].heading, arena));
    if (attribute->hidden || attribute->automatic || attribute->total != NOT_FOUND ||
        type_is_reference(attribute->type) || effect->kind == EFFECT_FORGET ||
        (effect->kind == EFFECT_RESET && attribute->measure != BOARD_UNMEASURED))
        return NULL;
    const Expr place = {.kind = EXPR_INPUT, .type = attribute->type, .index = effect->reference};
    const Expr *value = fold(scene, effect->value);
    if (effect->kind == EFFECT_RESET && attribute->default_kind == DEFAULT_VALUE)
        value = expr_constant(arena, attribute->type, attribute->default_value);
    if (value == NULL ||
        (attribute->type->kind == TYPE_YES_NO && attribute->lasts == LASTS_TURN && !by_chance &&
         !reads_result(value)) ||
        expr_same(value, &place) || reads_bookkeeping(scene, value))
        return NULL;
    if (attribute->type->kind == TYPE_YES_NO && expr_is_fixed(value))
        return prose_replaced(name_statement(scene, &place, value->value != 0), " is not ",
                              " is no longer ", arena);
    if (attribute->type->kind == TYPE_YES_NO)
        return arena_format(arena, "%s just when %s", name_statement(scene, &place, true),
                            english_condition(scene, value));
    const char *name = name_leaf(scene, &place);
    if (value->kind != EXPR_ADD || !expr_same(value->operands[0], &place))
        return arena_format(arena, "set %s to %s", name, english_term(scene, value));
    const Expr *amount = value->operands[1];
    if (amount->kind != EXPR_NEGATE && !(expr_is_fixed(amount) && amount->value < 0))
        return arena_format(arena, "add %s to %s", english_term(scene, amount), name);
    amount = amount->kind == EXPR_NEGATE ? amount->operands[0]
                                         : expr_operation(arena, EXPR_NEGATE, amount, NULL);
    /* It goes without saying that no more is taken than there is. */
    if (amount->kind == EXPR_MIN && expr_same(amount->operands[0], &place))
        amount = amount->operands[1];
    if (expr_same(amount, &place))
        return arena_format(arena, "take away all %s", name);
    return arena_format(arena, "take %s from %s", english_term(scene, amount), name);
}

static const char *on_condition(const Scene *scene, const Expr *when, const char *words)
{
    if (expr_is(when, 1))
        return words;
    return arena_format(scene->arena, "if %s: %s", english_condition(scene, when), words);
}

/* Some step of it hangs on bookkeeping or goes through several units, or comes from house rules. */
static void inspect(const Scene *scene, const Effect *effect, bool *is_obscure, bool *is_amended)
{
    for (size_t i = 0; i < effect->child_count; i++) {
        const Effect *child = &effect->children[i];
        *is_obscure |=
            child->each != NOT_FOUND || reads_bookkeeping(scene, fold(scene, child->when));
        *is_amended |= child->heading.amended_by != NULL && effect->heading.amended_by == NULL;
        inspect(scene, child, is_obscure, is_amended);
    }
}

/* A consequence whose steps would mean little at the table is told by its description, once for
 * the whole sheet. NULL if it is to be told step by step. */
static const char *called_words(const Scene *scene, const Effect *effect)
{
    Arena *arena = scene->arena;
    bool is_obscure = false;
    bool is_amended = false;
    if (effect->called == NULL || effect->called->text == NULL)
        return NULL;
    inspect(scene, effect, &is_obscure, &is_amended);
    const Effect *first = effect;
    while (first->child_count > 0)
        first = first->children;
    if (!is_obscure || is_amended || first->kind == EFFECT_GROUP)
        return NULL;
    passages_add(
        &scene->making->effects,
        (Passage){.lead = marked(title_of(effect->called, arena), marks_of(effect->called), arena),
                  .text = prose_lowered(effect->called->text, arena)},
        arena);
    const size_t path = scene->order->references[first->reference].path;
    const char *see = arena_format(arena, "see “%s” under Effects", name_of(effect->called, arena));
    if (scene->order->paths[path].kind != PATH_ROLE)
        return see;
    return arena_format(arena, "for %s, %s", name_owner(scene, path), see);
}

/* What lies round a consequence. */
typedef struct {
    Marks marks; /* those that are already shown */
    bool by_chance;
} Around;

/* NULL if it changes nothing that a player keeps. */
static const char *effect_words(const Scene *scene, const Effect *effect, Around around)
{
    Arena *arena = scene->arena;
    const Expr *when = fold_condition(scene, effect->when);
    if (expr_never_holds(when))
        return NULL;
    const Marks own = marks_of(&effect->heading);
    const Marks said = around.marks;
    around = (Around){own, around.by_chance || reads_result(when)};
    const char *called = called_words(scene, effect);
    const char **parts = NULL;
    size_t count = 0;
    for (size_t i = 0; i < effect->child_count && called == NULL; i++) {
        const char *words = effect_words(scene, &effect->children[i], around);
        if (words != NULL)
            *APPEND(arena, parts, count) = words;
    }
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        /* A condition reaches to the end, unless brackets stop it. */
        const bool is_closed = i + 1 < count && strstr(parts[i], ": ") != NULL;
        text_separate(&text, "; ");
        text_format(&text, is_closed ? "(%s)" : "%s", parts[i]);
    }
    const char *words = count > 0 ? text_string(&text)
                        : effect->kind == EFFECT_GROUP
                            ? called
                            : change_words(scene, effect, around.by_chance);
    if (words == NULL)
        return NULL;
    return marked(on_condition(scene, when, words),
                  (Marks){own.inferred && !said.inferred, own.house && !said.house}, arena);
}

static const char *board_effect_words(const Scene *scene, const BoardEffect *effect)
{
    Arena *arena = scene->arena;
    const bool has_length = effect->cells != NOT_FOUND;
    const Expr *cells = has_length ? fold_let(scene, effect->cells) : NULL;
    const Expr *when =
        fold_condition(scene, has_length ? NULL : scene->order->lets[effect->when].value);
    if (has_length && cells->kind == EXPR_IF && expr_is(cells->operands[2], 0)) {
        when = cells->operands[0];
        cells = cells->operands[1];
    }
    if (has_length && cells->kind == EXPR_MAX && expr_is(cells->operands[1], 0))
        cells = cells->operands[0];
    if (expr_never_holds(when) || expr_is(when, VALUE_UNKNOWN) || expr_is(cells, 0))
        return NULL;
    const char *who = name_owner(scene, effect->role);
    const char *words = NULL;
    if (effect->kind == BOARD_EFFECT_LEADER_FALLS)
        words = arena_format(arena, "the leader with %s may be lost", who);
    else if (effect->kind == BOARD_EFFECT_DISPLACE)
        words = arena_format(arena, "%s moves as your rule book says", who);
    else if (!has_length || expr_is_fixed(cells))
        words =
            arena_format(arena, "%s falls back %d %s", who, has_length ? cells->value : 1,
                         has_length && cells->value != 1 ? "squares or hexes" : "square or hex");
    else
        words = arena_format(arena, "%s falls back as many squares or hexes as %s", who,
                             english_term(scene, cells));
    return marked(on_condition(scene, when, words),
                  marks_of(&scene->order->lets[effect->when].heading), arena);
}

/* A group with no condition is just its members. */
static void gather_effects(Consequences *consequences, const Scene *scene, const Effect *effects,
                           size_t count)
{
    for (const Effect *effect = effects; count-- > 0; effect++) {
        if (effect->kind == EFFECT_GROUP && expr_is(fold_condition(scene, effect->when), 1) &&
            called_words(scene, effect) == NULL)

            gather_effects(consequences, scene, effect->children, effect->child_count);
        else
            *APPEND(scene->arena, consequences->items, consequences->count) =
                (Consequence){.effect = effect};
    }
}

static const char *consequence_words(const Scene *scene, const Scene *board,
                                     Consequence consequence, size_t own)
{
    Scene told = consequence.effect ? *scene : *board;
    told.own = own;
    return consequence.effect ? effect_words(&told, consequence.effect,
                                             (Around){.marks = marks_of(&scene->order->heading)})
                              : board_effect_words(&told, consequence.on_board);
}

static const char *ending_words(const Scene *scene, const NamedEnding *ending)
{
    static const char *const winners[] = {
        [WINNER_UNIT] = "the unit", [WINNER_TARGET] = "the target", [WINNER_NEITHER] = "neither"};
    Arena *arena = scene->arena;
    const Expr *when = fold_let(scene, ending->when);
    const char *text = ending->heading.text;
    if (expr_never_holds(when))
        return NULL;
    if (text != NULL)
        text = prose_replaced(prose_replaced(text, "{unit}", "the unit", arena), "{target}",
                              "the target", arena);
    return marked(arena_format(arena, "%s wins if %s", winners[ending->winner],
                               text && !strchr(text, '{') ? prose_lowered(text, arena)
                                                          : english_condition(scene, when)),
                  marks_of(&ending->heading), arena);
}

static void add_endings(Panel *panel, const Scene *scene)
{
    const Rules *rules = scene->making->rules;
    Text text = text_new(scene->arena);
    for (size_t i = 0; i < rules->ending_count; i++) {
        const bool is_its = &rules->orders[rules->endings[i].order] == scene->order;
        const char *words = is_its ? ending_words(scene, &rules->endings[i]) : NULL;
        if (words != NULL) {
            text_separate(&text, "; ");
            text_add(&text, words);
        }
    }
    if (text.length > 0)
        panel_say(panel, "A fight to the finish", text_string(&text));
}

/* In a line that is all about one unit, "the target's" becomes "its" after the first. */
static const char *with_pronouns(const Scene *scene, const char *words)
{
    const char *only = strstr(words, "your unit") ? "your unit" : NULL;
    if (prose_has_any(words, "the enemy|'s side|your side"))
        return words;
    for (size_t role = 0; role < scene->order->role_count; role++) {
        const char *name = name_owner(scene, role);
        if (strstr(words, name) != NULL && only != NULL)
            return words;
        only = strstr(words, name) ? name : only;
    }
    const char *possessive = only ? name_possessive(only, scene->arena) : NULL;
    const char *first = only ? strstr(words, possessive) : NULL;
    if (first == NULL)
        return words;
    return arena_format(scene->arena, "%.*s%s", (int)(first + 1 - words), words,
                        prose_replaced(first + 1, possessive, "its", scene->arena));
}

/* Joins it to the line before, if both have the same condition, or none, and no other. With
 * `is_movable`, any earlier line will do. */
static void add_line(Passages *lines, const char *words, bool is_movable, Arena *arena)
{
    const char *colon = strstr(words, ": ");
    const size_t shared = colon ? (size_t)(colon - words) + strlen(": ") : 0;
    for (size_t i = lines->count; i-- > 0 && (is_movable || i + 1 == lines->count);) {
        const char **line = &lines->items[i].text;
        if (strncmp(*line, words, shared) == 0 && strstr(*line + shared, ": ") == NULL &&
            strstr(words + shared, ": ") == NULL) {
            *line = arena_format(arena, "%s; %s", *line, words + shared);
            return;
        }
    }
    *APPEND(arena, lines->items, lines->count) = (Passage){.text = words};
}

void add_consequences(Panel *panel, const Scene *scene, bool for_both_sides)
{
    Arena *arena = scene->arena;
    const Rules *rules = scene->making->rules;
    const BoardOrder *part = &rules->board.orders[scene->order - rules->orders];
    const Scene board = scene_on_board(scene, &part->after, true);
    Consequences consequences = {0};
    gather_effects(&consequences, scene, scene->order->effects, scene->order->effect_count);
    for (size_t i = 0; i < part->effect_count; i++)
        *APPEND(arena, consequences.items, consequences.count) =
            (Consequence){.on_board = &part->effects[i]};

    /* Two that read alike to the two sides are told once. */
    const size_t target = order_find_role(scene->order, "target");
    const char **to_unit = ARENA_NEW(arena, const char *, consequences.count + 1);
    const char **to_target = ARENA_NEW(arena, const char *, consequences.count + 1);
    for (size_t i = 0; i < consequences.count && for_both_sides; i++) {
        to_unit[i] = consequence_words(scene, &board, consequences.items[i], 0);
        to_target[i] = consequence_words(scene, &board, consequences.items[i], target);
    }
    bool *is_told = ARENA_NEW(arena, bool, consequences.count + 1);
    Passages lines = {0};
    for (size_t i = 0; i < consequences.count; i++) {
        const char *words =
            is_told[i] ? NULL : consequence_words(scene, &board, consequences.items[i], NOT_FOUND);
        for (size_t j = i + 1; j < consequences.count && words != NULL && for_both_sides; j++) {
            if (is_told[j] || to_unit[j] == NULL || strcmp(to_unit[i], to_target[j]) != 0 ||
                strcmp(to_unit[i], to_unit[j]) == 0)
                continue;
            words = strstr(to_unit[i], "the enemy") == NULL ? to_unit[i] : to_unit[j];
            is_told[j] = true;
            break;
        }
        if (words != NULL)
            add_line(&lines, with_pronouns(scene, words), consequences.items[i].on_board != NULL,
                     arena);
    }
    panel_list(panel, "Afterwards", lines);
    add_endings(panel, scene);
}
