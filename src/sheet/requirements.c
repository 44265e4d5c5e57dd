/* When an order is allowed. A requirement's message is a finding, and is quoted where it reads
 * well: as a case, "{unit} fired {earlier}, and a gun fires once a turn", or as a rule, "only
 * guns can fire". One that has the figures of a particular case, or leaves the rule's
 * figure out, or might be either, is worded from its condition instead. */
#include "sheet/sections.h"

#include <string.h>

enum { SHORT_CONDITION = 12 };

static bool has_kind(const Expr *expr, ExprKind one, ExprKind other)
{
    for (size_t i = 0; i < expr->operand_count; i++)
        if (has_kind(expr->operands[i], one, other))
            return true;
    return expr->kind == one || expr->kind == other;
}

/* NULL if it belongs to one case, as a distance does. */
static const char *phrase_words(const Scene *scene, const Require *require, size_t index)
{
    const Phrase *phrase = &require->phrases[index];
    if (phrase->kind == PHRASE_TEXT)
        return phrase->text;
    if (phrase->kind == PHRASE_EARLIER)
        return "earlier";
    if (phrase->kind == PHRASE_VALUE) {
        const Expr *value = fold(scene, phrase->value);
        const bool is_fixed = value->kind == EXPR_CONSTANT || expr_is_blank(scene, value);
        return is_fixed ? english_value(scene, value) : english_figure(scene, value);
    }
    const Path *path = &scene->order->paths[phrase->path];
    const char *next = index + 1 < require->phrase_count ? phrase[1].text : NULL;
    const bool is_plural = path->kind == PATH_ROLE && scene->order->roles[path->role].many &&
                           index == 0 && prose_starts(next, " are | do | have | answer ");
    if (path->kind == PATH_LINK)
        return NULL;
    return arena_format(scene->arena, "%s%s", name_owner(scene, phrase->path),
                        is_plural ? "s" : "");
}

static const char *stand_in(const Scene *scene, const Require *require, const Phrase *phrase)
{
    if (phrase->kind != PHRASE_OWNER)
        return phrase->value->type->kind == TYPE_NUMBER ? "so many" : "some kind of";
    return arena_format(scene->arena, "%s %s",
                        require->that->kind == EXPR_EQUAL ? "another" : "some",
                        scene->order->paths[phrase->path].owner == OWNER_SIDE ? "side" : "unit");
}

static const char *quoted(const Scene *scene, const Require *require, bool *is_whole)
{
    Text text = text_new(scene->arena);
    *is_whole = true;
    for (size_t i = 0; i < require->phrase_count; i++) {
        const char *words = phrase_words(scene, require, i);
        *is_whole &= words != NULL;
        text_add(&text, words ? words : stand_in(scene, require, &require->phrases[i]));
    }
    return text_string(&text);
}

/* REQUIREMENT_NEED where the message does not show which it is. */
static RequirementKind kind_of(const Require *require, const char *message, const Expr *that)
{
    const bool is_about_owner =
        require->phrases[0].kind == PHRASE_OWNER && require->phrase_count > 1;
    const char *verb = is_about_owner ? require->phrases[1].text : NULL;
    const bool denies = prose_has_any(message, "cannot| not | no |never");
    if (has_kind(that, EXPR_RESULT, EXPR_RESULT) || prose_has_any(message, " must | needs ") ||
        prose_starts(verb, " can ") || (prose_has_any(message, ", so ") && !denies))
        return prose_has_any(message, "earlier|had no") ? REQUIREMENT_BAR : REQUIREMENT_RULE;
    if (!prose_starts(message, "every ") &&
        prose_has_any(message, "earlier|already|, so |, and |, which "))
        return REQUIREMENT_BAR;
    if (prose_starts(verb, " is | are | has | was | does | do | and "))
        return REQUIREMENT_BAR;
    const bool is_general =
        !is_about_owner && prose_has_any(message, "cannot|only|never|every|there is no| costs no ");
    return is_general ? REQUIREMENT_RULE : REQUIREMENT_NEED;
}

/* Which units it is for, where the message takes that as read. NULL if there is no need to say. */
static const char *unsaid_condition(const Scene *scene, const Require *require, const Expr *when,
                                    const char *message)
{
    const Exprs links = expr_chain(when, EXPR_AND, scene->arena);
    const Expr *unsaid = fold_condition(scene, NULL);
    for (size_t i = 0; i < links.count; i++) {
        Exprs leaves = {0};
        expr_add_leaves(&leaves, links.items[i], scene->arena);
        const Expr *leaf = leaves.count == 1 ? leaves.items[0] : NULL;
        const Attribute *attribute = leaf ? scene_attribute(scene, leaf) : NULL;
        if (attribute != NULL && !has_kind(links.items[i], EXPR_SUM, EXPR_SUM) &&
            !reads_bookkeeping(scene, links.items[i]) &&
            scene->order->references[leaf->index].kind != REFERENCE_FACT &&
            !prose_shares_a_word(message, english_condition(scene, links.items[i]), scene->arena))
            unsaid = expr_operation(scene->arena, EXPR_AND, unsaid, links.items[i]);
    }
    if (expr_is(unsaid, 1))
        return NULL;
    Scene it = *scene;
    if (require->phrases[0].kind == PHRASE_OWNER && !has_kind(unsaid, EXPR_ANY, EXPR_ALL))
        it.self = require->phrases[0].path;
    const bool is_denied = unsaid->kind == EXPR_NOT;
    return arena_format(scene->arena, "%s %s", is_denied ? "unless" : "if",
                        english_condition(&it, is_denied ? unsaid->operands[0] : unsaid));
}

static Passage from_condition(const Scene *scene, const Expr *when, const Expr *that)
{
    const char *needed = english_condition(scene, that);
    if (expr_is(when, 1))
        return (Passage){.text = needed};
    return (Passage){
        .text = arena_format(scene->arena, "%s, when %s", needed, english_condition(scene, when))};
}

/* As "out of range" leaves out the range. */
static bool leaves_figure_out(const Require *require, const char *message, const Expr *that,
                              Arena *arena)
{
    for (size_t i = 0; i < require->phrase_count; i++)
        if (require->phrases[i].kind == PHRASE_VALUE)
            return false;
    const bool compares_two = (that->kind == EXPR_BELOW || that->kind == EXPR_AT_MOST) &&
                              !expr_is_fixed(that->operands[0]) &&
                              !expr_is_fixed(that->operands[1]);
    return compares_two || text_lacks_number(message, that, arena);
}

static void gather(Requirements *requirements, const Scene *outer, const Require *require)
{
    Arena *arena = outer->arena;
    const Expr *when = fold_condition(outer, require->when);
    const Expr *that = fold(outer, require->that);
    if (expr_never_holds(when) || expr_is(that, 1))
        return;
    Scene scene = *outer;
    scene.guard = when;
    bool is_whole = false;
    const char *message = require->heading.text ? quoted(&scene, require, &is_whole) : NULL;
    RequirementKind kind = message ? kind_of(require, message, that) : REQUIREMENT_NEED;
    const bool is_obscure = shows_bookkeeping(&scene, when) || shows_bookkeeping(&scene, that) ||
                            that->kind == EXPR_CONSTANT;
    const bool is_short =
        expr_size(when, SHORT_CONDITION) + expr_size(that, SHORT_CONDITION) <= SHORT_CONDITION;
    const bool is_vague = message != NULL && is_short && kind != REQUIREMENT_RULE &&
                          !strstr(message, ", so ") &&
                          leaves_figure_out(require, message, that, arena);
    if (message != NULL && !is_obscure && (!is_whole || is_vague))
        kind = REQUIREMENT_NEED;
    else if (message != NULL && kind == REQUIREMENT_NEED &&
             (is_obscure || !is_short ||
              (has_kind(when, EXPR_RESULT, EXPR_LET) && !prose_has_any(message, "cannot"))))
        kind = REQUIREMENT_RULE;
    Passage line =
        kind == REQUIREMENT_NEED
            ? from_condition(&scene, when, that)
            : (Passage){.text = message, .note = unsaid_condition(&scene, require, when, message)};
    Marks marks = marks_of(&require->heading);
    marks.inferred &= !scene_whole(outer)->order->heading.inferred;
    line.text = marked(line.text, marks, arena);
    passages_add(&requirements->lists[kind], line, arena);
}

void gather_requirements(Requirements *requirements, const Scene *scene, bool invariants)
{
    for (size_t i = 0; i < scene->order->require_count; i++) {
        const Require *require = &scene->order->requires[i];
        if (require->invariant == invariants && !require->only_note)
            gather(requirements, scene, require);
    }
}

/* The length of "the target" in "the target broke earlier", or 0 if it starts with no role. */
static size_t role_length(const Rules *rules, const char *line, Arena *arena)
{
    size_t longest = 0;
    for (size_t i = 0; i < rules->order_count; i++) {
        for (size_t r = 0; r < rules->orders[i].role_count; r++) {
            const char *start = arena_format(
                arena, "the %s ", name_spoken(arena, rules->orders[i].roles[r].heading.id));
            if (strncmp(line, start, strlen(start)) == 0 && strlen(start) - 1 > longest)
                longest = strlen(start) - 1;
        }
    }
    return longest;
}

/* Bars that differ only in whom they are about become one. */
static Passages merge_roles(Passages lines, const Rules *rules, Arena *arena)
{
    Passages merged = {0};
    size_t *lengths = ARENA_NEW(arena, size_t, lines.count + 1);
    bool *is_merged = ARENA_NEW(arena, bool, lines.count + 1);
    for (size_t i = 0; i < lines.count; i++)
        lengths[i] = role_length(rules, lines.items[i].text, arena);
    for (size_t i = 0; i < lines.count; i++) {
        const char **roles = NULL;
        size_t count = 0;
        const char *rest = lines.items[i].text + lengths[i];
        if (is_merged[i])
            continue;
        for (size_t j = i; j < lines.count && lengths[i] > 0; j++) {
            Passage other = {.text = lines.items[j].text + lengths[j], .note = lines.items[j].note};
            if (lengths[j] > 0 &&
                passages_have((Passages){&other, 1},
                              (Passage){.text = rest, .note = lines.items[i].note})) {
                *APPEND(arena, roles, count) = arena_copy(arena, lines.items[j].text, lengths[j]);
                is_merged[j] = true;
            }
        }
        *APPEND(arena, merged.items, merged.count) = (Passage){
            .text = arena_format(arena, "%s%s", english_list(roles, count, " or ", arena), rest),
            .note = lines.items[i].note};
    }
    return merged;
}

void add_requirements(Panel *panel, const Rules *rules, Requirements requirements,
                      const char *scope)
{
    static const char *const leads[] = {[REQUIREMENT_NEED] = "Only if",
                                        [REQUIREMENT_BAR] = "Not if",
                                        [REQUIREMENT_RULE] = "Remember"};
    Arena *arena = panel->arena;
    for (size_t kind = 0; kind < REQUIREMENT_KIND_COUNT; kind++) {
        const Passages lines = requirements.lists[kind];
        panel_list(panel,
                   scope ? arena_format(arena, "%s, %s", scope, prose_lowered(leads[kind], arena))
                         : leads[kind],
                   kind == REQUIREMENT_BAR ? merge_roles(lines, rules, arena) : lines);
    }
}
