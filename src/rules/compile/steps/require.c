/* <require> and <check>: requirements, and their messages. */
#include "rules/compile/step.h"

#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/convert.h"

static const RuleForm FORMS[] = {
    {"require", "that=! when= each as note?", "",
     "What makes the order legal. Its text is the finding, with expressions in braces filled in. "
     "[note] With yes, failing it earns a note, and the order stays legal."},
    {"require.unit", "that=! when=", "", "Which units can exist. Its text is the finding."},
};

static const RuleForm CHECK_FORMS[] = {
    {"check", "that+! when= each as", "",
     "The requirements of a checks element. [that] The checks to use, as name(arguments)."},
    {"checks", "id! of", "require check case.checks",
     "Requirements written once and used by name."},
    {"case.checks", "when=!", "require check case.checks",
     "Adds its condition to the requirements inside."},
};

/* An `each` or a condition that a requirement lies within. */
typedef struct Enclosure {
    size_t each;
    const Expr *when;
    const struct Enclosure *outer;
} Enclosure;

/* A role of many that is not in hand gives its first unit's value. */
static Phrase compile_phrase(const Scope *scope, const Syntax *syntax)
{
    if (syntax->kind == SYNTAX_NAME && name_equal(syntax->name, "earlier"))
        return (Phrase){.kind = PHRASE_EARLIER, .path = NOT_FOUND};
    Loop loop;
    scope_begin_loop(scope, &loop, NOT_FOUND);
    const Term term = compile_term(scope, syntax, NULL);
    Phrase phrase = {.kind = PHRASE_OWNER, .path = term_path(scope, term)};
    if (phrase.path == NOT_FOUND || scope->draft->paths[phrase.path].owner == OWNER_TURN)
        phrase = (Phrase){.kind = PHRASE_VALUE,
                          .path = NOT_FOUND,
                          .value = convert_settle(scope, term_value(scope, term, syntax))};
    scope_end_loop(scope, &loop);
    if (phrase.value != NULL && loop.role != NOT_FOUND)
        phrase.value = build_loop(scope->loader, EXPR_FIRST, loop.role, phrase.value);
    return phrase;
}

static void compile_message(Require *require, Item item)
{
    Arena *arena = item.scope->loader->arena;
    const Pieces pieces = syntax_parse_message(item.scope->loader, item.node);
    Phrase *phrases = ARENA_NEW(arena, Phrase, pieces.count + 1);
    for (size_t i = 0; i < pieces.count; i++) {
        const Piece piece = pieces.items[i];
        phrases[i] = piece.syntax
                         ? compile_phrase(item.scope, piece.syntax)
                         : (Phrase){PHRASE_TEXT, arena_string(arena, piece.text), NOT_FOUND, NULL};
    }
    if (pieces.count == 0) {
        const char *id = node_id(item.node);
        const char *plain =
            *id != '\0'
                ? arena_format(arena, "this breaks the rule \"%s\"", name_spoken(arena, id))
                : arena_format(arena, "the rules require that %s", node_get(item.node, "that"));
        phrases[0] = (Phrase){PHRASE_TEXT, plain, NOT_FOUND, NULL};
    }
    require->phrases = phrases;
    require->phrase_count = pieces.count > 0 ? pieces.count : 1;
}

static Require *add_require(Item item, const Enclosure *enclosure)
{
    Draft *draft = item.scope->draft;
    Loader *loader = draft->loader;
    Require require = {.heading = scope_heading(item.scope, item.node), .each = NOT_FOUND};
    require.that = compile_attribute(item.scope, item.node, "that", &YES_NO_TYPE);
    require.only_note = node_flag(item.node, "note", false);
    compile_message(&require, item);
    for (; enclosure != NULL; enclosure = enclosure->outer) {
        /* A requirement has one `each`, so one that lies within another becomes an all(). */
        if (enclosure->each != NOT_FOUND && require.each != NOT_FOUND) {
            if (require.when != NULL)
                require.that = build_binary(
                    loader, EXPR_OR, build_unary(loader, EXPR_NOT, require.when), require.that);
            require.that = build_loop(loader, EXPR_ALL, require.each, require.that);
            require.when = NULL;
        }
        require.when = build_both(loader, enclosure->when, require.when);
        require.each = enclosure->each != NOT_FOUND ? enclosure->each : require.each;
    }
    Require *added = APPEND(loader->arena, draft->requires, draft->order.require_count);
    *added = require;
    return added;
}

static void compile_within(Item item, const Enclosure *outer);

static void compile_for_role(void *outer, Item item, size_t role)
{
    Loader *loader = item.scope->loader;
    const Enclosure enclosure = {
        role, compile_attribute(item.scope, item.node, "when", &YES_NO_TYPE), outer};
    if (node_is(item.node, "require")) {
        add_require(item, &enclosure);
        return;
    }
    const Syntax *calls = syntax_parse_list(loader, item.node, "that");
    for (size_t i = 0; calls != NULL && i < calls->operand_count; i++) {
        const Scope *inner = scope_call(item.scope, "checks", calls->operands[i]);
        const Items contents = inner ? items_of(inner, inner->part) : (Items){0};
        for (size_t j = 0; j < contents.count; j++)
            compile_within(contents.items[j], &enclosure);
    }
}

static void compile_within(Item item, const Enclosure *outer)
{
    Enclosure cases = {NOT_FOUND, compile_guard(item.guard), outer};
    item_for_each(item, compile_for_role, &cases);
}

static void compile_require(Item item)
{
    compile_within(item, NULL);
}

/* Gives each role the requirements that stand in <unit>. */
static void add_invariants(Draft *draft)
{
    for (const XmlNode *part = draft->loader->rules->tree->first_child; part; part = part->next) {
        for (const XmlNode *node = part->first_child; node != NULL; node = node->next) {
            if (!node_is(part, "unit") || !node_is(node, "require"))
                continue;
            for (size_t role = 0; role < draft->order.role_count; role++) {
                const Item item = {
                    node, scope_enter_owner(draft->scope, node, role, spot_of(node, NULL)), NULL};
                if (item.scope == NULL)
                    break;
                const Enclosure enclosure = {role, compile_when(item), NULL};
                add_require(item, &enclosure)->invariant = true;
            }
        }
    }
}

const StepCompiler REQUIRE_COMPILER = {FORMS, COUNT_OF(FORMS),
                                       .within = {"order", "case.order", "board.order"},
                                       .add_inherited = add_invariants, .compile = compile_require};
const StepCompiler CHECK_COMPILER = {CHECK_FORMS, COUNT_OF(CHECK_FORMS),
                                     .within = {"order", "case.order", "board.order"},
                                     .compile = compile_require};
