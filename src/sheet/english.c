#include "sheet/english.h"

#include "base/memory.h"

#include <string.h>

/* A formula with more terms than this is called by its name, and set out under the order. */
enum { LONG_FORMULA = 24 };

/* How loosely some words hold together. They need brackets where something tighter is wanted. */
typedef enum { HOLDS_AS_CLAUSE, HOLDS_AS_SUM, HOLDS_AS_PRODUCT, HOLDS_AS_TERM } Hold;

static const char TOO_LONG[] = "(too long to set out here: see the full listing)";

static const char *value_words(const Scene *scene, const Expr *expr, Hold wanted);
static const char *statement(const Scene *scene, const Expr *expr, bool holds, bool is_inner);

const char *english_list(const char *const *items, size_t count, const char *last, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_list_separator(&text, i, count, last);
        text_add(&text, items[i]);
    }
    return text_string(&text);
}

const char *english_values(const Scene *scene, const Type *type)
{
    if (type->kind == TYPE_NUMBER)
        return arena_format(scene->arena, "%s to %s", name_value(scene, type, type->low),
                            name_value(scene, type, type->high));
    const char **words = NULL;
    size_t count = 0;
    for (Value value = type->low; value <= type->high; value++)
        *APPEND(scene->arena, words, count) = name_value(scene, type, value);
    return english_list(words, count, " or ", scene->arena);
}

const Expr *english_unnamed(const Expr *expr, Arena *arena)
{
    Expr *copy = ARENA_NEW(arena, Expr, 1);
    *copy = *expr;
    copy->definition = NULL;
    return copy;
}

bool text_lacks_number(const char *text, const Expr *condition, Arena *arena)
{
    const bool compares = condition->kind >= EXPR_EQUAL && condition->kind <= EXPR_AT_MOST;
    for (size_t i = 0; i < condition->operand_count; i++) {
        const Expr *operand = condition->operands[i];
        if (compares && expr_is_fixed(operand) && operand->type->kind == TYPE_NUMBER &&
            operand->value != 0 && !prose_has_number(text, operand->value, arena))
            return true;
        if (text_lacks_number(text, operand, arena))
            return true;
    }
    return false;
}

static bool finds_bookkeeping(const Scene *scene, const Expr *expr, bool even_if_described)
{
    if (expr == NULL || (!even_if_described && expr->definition != NULL &&
                         expr->definition->is_lookup && expr->definition->heading.text != NULL))
        return false;
    const Attribute *attribute = scene_attribute(scene, expr);
    if (expr->kind == EXPR_KNOWN || (attribute != NULL && attribute->hidden))
        return true;
    for (size_t i = 0; i < expr->operand_count; i++)
        if (finds_bookkeeping(scene, expr->operands[i], even_if_described))
            return true;
    return false;
}

bool reads_bookkeeping(const Scene *scene, const Expr *expr)
{
    return finds_bookkeeping(scene, expr, true);
}

bool shows_bookkeeping(const Scene *scene, const Expr *expr)
{
    return finds_bookkeeping(scene, expr, false);
}

/* The name of a long formula, or NULL if it is to be spelt out. A number that goes through several
 * units reads better as its description, if that is a noun. */
static const char *long_formula(const Scene *scene, const Expr *expr)
{
    const char *text = expr->definition ? expr->definition->heading.text : NULL;
    if (prose_starts(text, "The ") && !prose_has_any(text, ".|,|;| is ") &&
        expr->type->kind == TYPE_NUMBER && expr_has_loop(expr))
        return prose_lowered(text, scene->arena);
    if (expr->definition == NULL || expr_size(expr, LONG_FORMULA) <= LONG_FORMULA ||
        scene->subject_role != NOT_FOUND || scene->self != NOT_FOUND)
        return NULL;
    const Heading *heading = &expr->definition->heading;
    const char *words = english_value(scene, english_unnamed(expr, scene->arena));
    const Mention *known = mention(scene, heading, expr, words);
    if (known->words == NULL || strcmp(known->words, words) != 0)
        return words[0] == '(' ? words : arena_format(scene->arena, "(%s)", words);
    return arena_format(scene->arena, "“%s”", name_of(heading, scene->arena));
}

static const char *bracketed(const Scene *scene, Hold has, Hold wanted, const char *words)
{
    return has < wanted ? arena_format(scene->arena, "(%s)", words) : words;
}

/* What a rule set is likely to call the attribute whose words say what a unit is. */
static bool says_what_it_is(const Attribute *attribute)
{
    const char *id = attribute->heading.id;
    return prose_is_one_of(id, "type|quality|status");
}

/* "`subject` is a, b or c". */
static const char *one_of(const Scene *scene, const Expr *subject, Exprs values, bool holds)
{
    Arena *arena = scene->arena;
    const Attribute *attribute = scene_attribute(scene, subject);
    const Reference *reference = attribute ? &scene->order->references[subject->index] : NULL;
    const bool is_result = subject->kind == EXPR_RESULT && subject->type->kind == TYPE_WORD;
    const char *no = holds ? "" : "not ";
    const char **words = ARENA_NEW(arena, const char *, values.count);
    for (size_t i = 0; i < values.count; i++)
        words[i] = arena_format(arena, is_result ? "“%s”" : "%s",
                                value_words(scene, values.items[i], HOLDS_AS_SUM));
    const char *list = english_list(words, values.count, " or ", arena);
    const Expr *only = values.count == 1 && expr_is_fixed(values.items[0]) ? values.items[0] : NULL;
    const size_t target = order_find_role(scene->order, "target");
    if (attribute && attribute->measure == BOARD_HIGHER && only && only->value > 0 &&
        target != NOT_FOUND)
        return arena_format(arena, "%s %s higher", name_owner(scene, only->value == 1 ? 0 : target),
                            holds ? "stands" : "does not stand");
    if (reference && reference->kind == REFERENCE_ATTRIBUTE && subject->type->kind == TYPE_WORD) {
        const char *owner = name_owner(scene, reference->path);
        const char *name = name_of(&attribute->heading, arena);
        if (says_what_it_is(attribute))
            return arena_format(arena, "%s is %s%s", owner, no, list);
        if (only != NULL && name_equal(list, "none"))
            return arena_format(arena, "%s has %s %s", owner, holds ? "no" : "any", name);
        if (only != NULL && name_equal(list, name) && holds)
            return arena_format(arena, "%s has plain %s", owner, name);
    }
    const char *noun = value_words(scene, subject, HOLDS_AS_SUM);
    return arena_format(arena, "%s %s %s%s", noun, prose_is_plural(noun) ? "are" : "is", no, list);
}

static bool is_team(const Scene *scene, const Expr *expr)
{
    return expr->kind == EXPR_INPUT && scene->order->references[expr->index].kind == REFERENCE_TEAM;
}

/* The unit whose side's team this is, or else the side. */
static const char *name_member(const Scene *scene, const Expr *team)
{
    const size_t side = scene->order->references[team->index].path;
    const Path *path = &scene->order->paths[side];
    return name_owner(scene, path->kind == PATH_SIDE ? path->parent : side);
}

/* The loader keeps no record of which way round a comparison was written. What varies more in play
 * makes the better subject: "the total is at least the score", not the reverse. */
static int liveliness(const Scene *scene, const Expr *expr)
{
    enum { FIXED, BLANK, LASTING, CHANGING, THROWN, OWN_THROW };
    int most = FIXED;
    for (size_t i = 0; i < expr->operand_count; i++) {
        const int inner = liveliness(scene, expr->operands[i]);
        most = inner > most ? inner : most;
    }
    if (expr->operand_count > 0 || expr->kind == EXPR_CONSTANT)
        return most;
    if (expr->kind == EXPR_ROLL)
        return scene->order->rolls[expr->index].by == scene->own ? OWN_THROW : THROWN;
    if (expr->kind != EXPR_INPUT || expr_is_blank(scene, expr))
        return expr->kind == EXPR_RESULT ? THROWN : expr->kind == EXPR_LET ? CHANGING : BLANK;
    const Attribute *attribute = scene_attribute(scene, expr);
    return attribute != NULL && attribute->changes == CHANGES_NEVER ? LASTING : CHANGING;
}

static const char *comparison(const Scene *scene, const Expr *expr, bool holds)
{
    Arena *arena = scene->arena;
    const bool is_turned =
        liveliness(scene, expr->operands[0]) < liveliness(scene, expr->operands[1]);
    const Expr *left = expr->operands[is_turned];
    const Expr *right = expr->operands[!is_turned];
    if (is_team(scene, left) && is_team(scene, right))
        return arena_format(arena, "%s and %s are %s", name_member(scene, left),
                            name_member(scene, right), holds ? "friends" : "enemies");
    if (expr->kind == EXPR_EQUAL && left->type->kind == TYPE_YES_NO) {
        if (expr_is_fixed(right))
            return statement(scene, left, holds == (right->value != 0), true);
        if (right->kind != EXPR_CONSTANT)
            return arena_format(arena, "(%s of these hold%s: %s; %s)",
                                holds ? "both or neither" : "just one", holds ? "" : "s",
                                statement(scene, left, true, true),
                                statement(scene, right, true, true));
    }
    if (expr->kind == EXPR_EQUAL)
        return one_of(scene, left, (Exprs){&right, 1}, holds);
    /* Denying "a is below b" gives "b is at most a". */
    const bool is_strict = (expr->kind == EXPR_BELOW) == holds;
    const bool is_less = holds != is_turned;
    const char *noun = value_words(scene, left, HOLDS_AS_SUM);
    return arena_format(arena, "%s %s %s %s", noun, prose_is_plural(noun) ? "are" : "is",
                        is_strict ? (is_less ? "below" : "above")
                                  : (is_less ? "at most" : "at least"),
                        value_words(scene, right, HOLDS_AS_SUM));
}

/* The subject of "subject is VALUE", or NULL. */
static const Expr *compared_with_value(const Expr *expr)
{
    return expr->kind == EXPR_EQUAL && expr_is_fixed(expr->operands[1]) &&
                   expr->operands[0]->type->kind != TYPE_YES_NO &&
                   (expr->definition == NULL || !expr->definition->is_lookup)
               ? expr->operands[0]
               : NULL;
}

/* Of "the unit " in "the unit is hidden", or 0 if it does not start like that. */
static size_t subject_length(const char *clause)
{
    const char *second = strchr(clause, ' ');
    const char *verb = second ? strchr(second + 1, ' ') : NULL;
    const bool is_plain = verb != NULL && prose_starts(clause, "the |your ") &&
                          prose_starts(verb, " is | has | counts | does | stands higher");
    return is_plain ? (size_t)(verb + 1 - clause) : 0;
}

/* "not (a or b)" is a run of "and", and needs no brackets inside another. */
static bool continues_run(const Expr *link, ExprKind kind)
{
    return link->kind == EXPR_NOT &&
           link->operands[0]->kind == (kind == EXPR_AND ? EXPR_OR : EXPR_AND);
}

/* A run of "and" or of "or". In the second, the values of one subject are gathered into a list. */
static const char *joined(const Scene *scene, const Expr *expr, bool holds, bool is_inner)
{
    Arena *arena = scene->arena;
    const Exprs links = expr_chain(expr, expr->kind, arena);
    const char **clauses = NULL;
    size_t count = 0;
    bool has_list = false;
    for (size_t i = 0; i < links.count;) {
        const Expr *subject = expr->kind == EXPR_OR ? compared_with_value(links.items[i]) : NULL;
        Exprs values = {0};
        for (; subject != NULL && i < links.count && compared_with_value(links.items[i]) &&
               expr_same(links.items[i]->operands[0], subject);
             i++)
            *APPEND(arena, values.items, values.count) = links.items[i]->operands[1];
        const char *clause = subject ? one_of(scene, subject, values, holds)
                                     : statement(scene, links.items[i], holds,
                                                 !continues_run(links.items[i], expr->kind));
        i += subject == NULL;
        has_list |= i < links.count && strstr(clause, " or ") != NULL;
        *APPEND(arena, clauses, count) = clause;
    }
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            text_format(&text, "%s %s ", has_list || count > 2 ? "," : "",
                        (expr->kind == EXPR_AND) == holds ? "and" : "or");
        const size_t subject = subject_length(clauses[i]);
        const bool is_repeated =
            i > 0 && subject == subject_length(clauses[i - 1]) &&
            strncmp(clauses[i], clauses[i - 1], subject) == 0 &&
            !prose_has_any(clauses[i - 1], " and the | and your | or the | or your ");
        text_add(&text, clauses[i] + (is_repeated ? subject : 0));
    }
    return arena_format(arena, is_inner && count > 1 ? "(%s)" : "%s", text_string(&text));
}

/* "support", or "support of yours" where the sheet has taken a side. */
static const char *role_noun(const Scene *scene, size_t role)
{
    const char *name = name_spoken(scene->arena, scene->order->roles[role].heading.id);
    Scene plain = *scene;
    plain.self = plain.subject_role = NOT_FOUND;
    const char *whose = name_owner(&plain, role);
    if (prose_starts(whose, "your "))
        return arena_format(scene->arena, "%s of yours", whose + strlen("your "));
    if (prose_starts(whose, "the enemy's "))
        return arena_format(scene->arena, "enemy %s", whose + strlen("the enemy's "));
    return scene->own != NOT_FOUND && strcmp(whose, "the enemy") == 0 ? "enemy unit" : name;
}

static Scene with_subject(const Scene *scene, size_t role, const char *quantifier)
{
    Scene inner = *scene;
    inner.subject_role = role;
    inner.subject = arena_format(scene->arena, "%s %s", quantifier, role_noun(scene, role));
    return inner;
}

/* any() and all(). */
static const char *quantified(const Scene *scene, const Expr *expr, bool holds, bool is_inner)
{
    Arena *arena = scene->arena;
    const bool is_some = (expr->kind == EXPR_ANY) == holds;
    const Expr *body = expr->operands[0];
    const Scene named = with_subject(scene, expr->index, is_some ? "some" : holds ? "every" : "no");
    const char *words =
        expr_has_loop(body) ? "" : statement(&named, body, holds || !is_some, false);
    if (strncmp(words, named.subject, strlen(named.subject)) == 0 &&
        strstr(words + 1, named.subject) == NULL && strstr(words, " and ") == NULL &&
        strstr(words, " the ") == NULL && (holds || is_some || strstr(words, " not ") == NULL))
        return words;
    const Scene inner = with_subject(scene, expr->index, "that");
    return arena_format(arena, is_inner ? "(for %s %s, %s)" : "for %s %s, %s",
                        is_some ? "some" : "each", inner.subject + strlen("that "),
                        statement(&inner, body, holds, false));
}

/* An "if" or a lookup, with the cases that give the same thing said together. */
static const char *by_cases(const Scene *scene, const Expr *expr, bool holds)
{
    Arena *arena = scene->arena;
    const bool is_test = expr->type->kind == TYPE_YES_NO;
    const Expr *key = expr->operands[0];
    Text text = text_new(arena);
    for (size_t i = 1; i < expr->operand_count; i++) {
        const Expr *branch = expr->operands[i];
        Exprs values = {0};
        bool is_first = true;
        for (size_t j = 1; j < expr->operand_count && is_first; j++) {
            if (!expr_same(branch, expr->operands[j]))
                continue;
            is_first = j >= i;
            *APPEND(arena, values.items, values.count) =
                expr_constant(arena, key->type, expr->value + (Value)j - 1);
        }
        if (!is_first)
            continue;
        const bool is_else = expr->kind == EXPR_IF && i == 2;
        const bool goes_on = is_else && branch->kind == EXPR_IF && branch->definition == NULL;
        const char *words = goes_on   ? by_cases(scene, branch, holds)
                            : is_test ? statement(scene, branch, holds, true)
                                      : value_words(scene, branch, HOLDS_AS_SUM);
        text_separate(&text, "; ");
        if (is_else) {
            text_format(&text, "otherwise %s", words);
            continue;
        }
        const char *when = key->type->kind == TYPE_YES_NO
                               ? statement(scene, key, expr->kind == EXPR_IF || i == 2, false)
                               : one_of(scene, key, values, true);
        text_format(&text, is_test ? "if %s, then %s" : "%s if %s", is_test ? when : words,
                    is_test ? words : when);
    }
    return text_string(&text);
}

static const char *statement(const Scene *scene, const Expr *expr, bool holds, bool is_inner)
{
    Arena *arena = scene->arena;
    const char *name = english_figure(scene, expr);
    if (name != NULL) {
        const char *verb = strstr(name, " counts as ");
        return holds || verb == NULL
                   ? name
                   : arena_format(arena, "%.*s does not count%s", (int)(verb - name), name,
                                  verb + strlen(" counts"));
    }
    if ((name = long_formula(scene, expr)) != NULL)
        return name[0] == '('
                   ? arena_format(arena, "%s%s", holds ? "" : "it is not so that ", name)
                   : arena_format(arena, "%s %s", name, holds ? "applies" : "does not apply");
    const Expr *first = expr->operand_count > 0 ? expr->operands[0] : expr;
    switch (expr->kind) {
    case EXPR_CONSTANT:
        if (expr->value == VALUE_UNKNOWN)
            return "your rule book says so";
        return expr_never_holds(expr) == holds ? "never" : "always";
    case EXPR_NOT:
        return statement(scene, first, !holds, is_inner);
    case EXPR_AND:
    case EXPR_OR:
        return joined(scene, expr, holds, is_inner);
    case EXPR_EQUAL:
    case EXPR_BELOW:
    case EXPR_AT_MOST:
        return comparison(scene, expr, holds);
    case EXPR_KNOWN:
        return arena_format(arena, "%s is %sknown", english_term(scene, first),
                            holds ? "" : "not ");
    case EXPR_ANY:
    case EXPR_ALL:
        return quantified(scene, expr, holds, is_inner);
    case EXPR_SAME: {
        const Scene inner = with_subject(scene, expr->index, "each");
        return arena_format(arena, "%s is %sthe same", english_term(&inner, first),
                            holds ? "" : "not ");
    }
    case EXPR_FIRST: {
        const Scene inner = with_subject(scene, expr->index, "the first");
        return statement(&inner, first, holds, is_inner);
    }
    case EXPR_IF:
    case EXPR_SELECT:
        return arena_format(arena, is_inner ? "(%s)" : "%s", by_cases(scene, expr, holds));
    default:
        return name_statement(scene, expr, holds);
    }
}

static const char *sum_over(const Scene *scene, const Expr *expr, Hold wanted)
{
    Arena *arena = scene->arena;
    const Expr *body = expr->operands[0];
    const Scene inner = with_subject(scene, expr->index, "each");
    const char *role = inner.subject + strlen("each ");
    const char *roles = prose_ends(role, " of yours")
                            ? prose_replaced(role, " of yours", "s of yours", arena)
                            : arena_format(arena, "%s%s", role, prose_is_plural(role) ? "" : "s");
    if (expr_is(body, 1))
        return arena_format(arena, "the number of %s", roles);
    if (body->type->kind != TYPE_YES_NO)
        return arena_format(arena, "the sum of %s", english_term(&inner, body));
    Scene it = *scene;
    it.self = expr->index;
    const char *test = statement(&it, body, true, false);
    static const char *const verbs[][2] = {
        {"it is ", "are"}, {"it counts ", "count"}, {"it does ", "do"}};
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        if (prose_starts(test, verbs[i][0]) && !prose_has_any(test, " and | or "))
            return arena_format(arena, "the number of %s that %s %s", roles, verbs[i][1],
                                test + strlen(verbs[i][0]));
    return bracketed(scene, HOLDS_AS_CLAUSE, wanted,
                     arena_format(arena, "1 for each %s if %s", role, test));
}

static const char *sum_words(const Scene *scene, const Expr *expr, Hold wanted)
{
    Arena *arena = scene->arena;
    const Expr *a = expr->operands[0];
    const Expr *b = expr->operands[1];
    /* The loader writes "a mod n" out as "a - a / n * n". */
    if (expr->kind == EXPR_SUBTRACT && b->kind == EXPR_MULTIPLY &&
        b->operands[0]->kind == EXPR_DIVIDE && expr_same(a, b->operands[0]->operands[0]) &&
        expr_same(b->operands[1], b->operands[0]->operands[1]))
        return bracketed(scene, HOLDS_AS_CLAUSE, wanted,
                         arena_format(arena, "the remainder of %s ÷ %s", english_term(scene, a),
                                      english_term(scene, b->operands[1])));
    if (expr->kind == EXPR_ADD && b->kind == EXPR_IF && expr_is(b->operands[2], 0) &&
        expr_is_fixed(b->operands[1]) && b->operands[1]->value < 0) {
        const char *first = value_words(scene, a, HOLDS_AS_SUM);
        return bracketed(scene, HOLDS_AS_SUM, wanted,
                         arena_format(arena, "%s − (%d if %s)", first, -b->operands[1]->value,
                                      statement(scene, b->operands[0], true, false)));
    }
    const bool is_negative = expr_is_fixed(b) && b->value < 0;
    const bool adds = (expr->kind == EXPR_ADD) != is_negative;
    const char *left = value_words(scene, a, HOLDS_AS_SUM);
    const char *right = is_negative ? name_value(scene, b->type, -b->value)
                                    : value_words(scene, b, adds ? HOLDS_AS_SUM : HOLDS_AS_PRODUCT);
    return bracketed(scene, HOLDS_AS_SUM, wanted,
                     arena_format(arena, "%s %s %s", left, adds ? "+" : "−", right));
}

static const char *bound_words(const Scene *scene, const Expr *expr)
{
    const bool is_turned = expr->operands[0]->kind == EXPR_CONSTANT;
    const Expr *bounded = expr->operands[is_turned];
    const Expr *bound = expr->operands[!is_turned];
    if (bound->kind != EXPR_CONSTANT) {
        const char *one = english_term(scene, bounded);
        return arena_format(scene->arena, "the %s of %s and %s",
                            expr->kind == EXPR_MIN ? "lower" : "higher", one,
                            english_term(scene, bound));
    }
    const bool is_clause =
        (bounded->kind == EXPR_MIN || bounded->kind == EXPR_MAX) && bounded->definition == NULL &&
        (expr_is_fixed(bounded->operands[0]) || expr_is_fixed(bounded->operands[1]));
    const char *first = value_words(scene, bounded, is_clause ? HOLDS_AS_CLAUSE : HOLDS_AS_SUM);
    return arena_format(scene->arena, "%s%s at %s %s", first, is_clause ? " and" : ", but",
                        expr->kind == EXPR_MIN ? "most" : "least",
                        value_words(scene, bound, HOLDS_AS_SUM));
}

static const char *choice_words(const Scene *scene, const Expr *expr, Hold wanted)
{
    const Expr *key = expr->operands[0];
    if (expr->type->kind == TYPE_DIE && expr->kind == EXPR_SELECT && key->type->kind == TYPE_NUMBER)
        return arena_format(scene->arena, "a die with as many sides as %s",
                            english_term(scene, key));
    if (wanted == HOLDS_AS_SUM && expr->kind == EXPR_IF && expr->type->kind == TYPE_NUMBER &&
        expr_is(expr->operands[2], 0)) {
        const char *amount = value_words(scene, expr->operands[1], HOLDS_AS_SUM);
        return arena_format(scene->arena, "%s if %s", amount, statement(scene, key, true, false));
    }
    return by_cases(scene, expr, true);
}

static const char *value_words(const Scene *scene, const Expr *expr, Hold wanted)
{
    Arena *arena = scene->arena;
    if (expr->kind == EXPR_CONSTANT)
        return name_value(scene, expr->type, expr->value);
    if (expr->type->kind == TYPE_YES_NO && expr->operand_count > 0)
        return bracketed(scene, HOLDS_AS_CLAUSE, wanted, statement(scene, expr, true, false));
    const char *name = english_figure(scene, expr);
    if (name != NULL || (name = long_formula(scene, expr)) != NULL)
        return name;
    if (expr->operand_count == 0)
        return name_leaf(scene, expr);
    const Expr *a = expr->operands[0];
    const Expr *b = expr->operands[expr->operand_count - 1];
    switch (expr->kind) {
    case EXPR_NEGATE:
        return bracketed(scene, HOLDS_AS_SUM, wanted,
                         arena_format(arena, "minus %s", english_term(scene, a)));
    case EXPR_ABS:
        return bracketed(scene, HOLDS_AS_CLAUSE, wanted,
                         arena_format(arena, "%s, without its sign", english_term(scene, a)));
    case EXPR_ADD:
    case EXPR_SUBTRACT:
        return sum_words(scene, expr, wanted);
    case EXPR_MULTIPLY:
        name = value_words(scene, a, HOLDS_AS_PRODUCT);
        return bracketed(
            scene, HOLDS_AS_PRODUCT, wanted,
            arena_format(arena, "%s × %s", name, value_words(scene, b, HOLDS_AS_PRODUCT)));
    case EXPR_DIVIDE:
    case EXPR_DIVIDE_UP:
        name = value_words(scene, a, HOLDS_AS_PRODUCT);
        return bracketed(scene, HOLDS_AS_CLAUSE, wanted,
                         arena_format(arena, "%s ÷ %s, rounded %s", name, english_term(scene, b),
                                      expr->kind == EXPR_DIVIDE ? "down" : "up"));
    case EXPR_MIN:
    case EXPR_MAX:
        return bracketed(scene, HOLDS_AS_CLAUSE, wanted, bound_words(scene, expr));
    case EXPR_SUM:
        return sum_over(scene, expr, wanted);
    case EXPR_FIRST: {
        const Scene inner = with_subject(scene, expr->index, "the first");
        return value_words(&inner, a, wanted);
    }
    default:
        return bracketed(scene, HOLDS_AS_CLAUSE, wanted, choice_words(scene, expr, wanted));
    }
}

static bool is_too_long(const Expr *expr)
{
    return expr_size(expr, MOST_TERMS_IN_WORDS) > MOST_TERMS_IN_WORDS;
}

const char *english_condition(const Scene *scene, const Expr *condition)
{
    return is_too_long(condition) ? TOO_LONG : statement(scene, condition, true, false);
}

const char *english_value(const Scene *scene, const Expr *expr)
{
    if (expr->type->kind == TYPE_YES_NO && expr->kind != EXPR_CONSTANT)
        return english_condition(scene, expr);
    return is_too_long(expr) ? TOO_LONG : value_words(scene, expr, HOLDS_AS_CLAUSE);
}

const char *english_term(const Scene *scene, const Expr *expr)
{
    return is_too_long(expr) ? TOO_LONG : value_words(scene, expr, HOLDS_AS_TERM);
}

static const char *edge_words(const Scene *scene, const Expr *edge)
{
    return is_too_long(edge) ? TOO_LONG : value_words(scene, edge, HOLDS_AS_SUM);
}

const char *english_range(const Scene *scene, const Expr *from, const Expr *to)
{
    Arena *arena = scene->arena;
    if (from != NULL && to != NULL) {
        const char *low = edge_words(scene, from);
        if (expr_same(from, to) && !expr_is(from, VALUE_UNKNOWN))
            return low;
        const bool is_short = expr_is_fixed(from) && expr_is_fixed(to) && from->value >= 0;
        return arena_format(arena, is_short ? "%s–%s" : "%s to %s", low, edge_words(scene, to));
    }
    const Expr *edge = from ? from : to;
    if (edge == NULL)
        return "any";
    /* The loader writes "above n" out as "from n + 1". */
    if (edge->kind == (from ? EXPR_ADD : EXPR_SUBTRACT) && expr_is(edge->operands[1], 1))
        return arena_format(arena, "%s %s", from ? "above" : "below",
                            edge_words(scene, edge->operands[0]));
    return arena_format(arena, "%s or %s", edge_words(scene, edge), from ? "more" : "less");
}
