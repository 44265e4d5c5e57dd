#include "rules/compile/roll.h"

#include "base/memory.h"
#include "base/suggestion.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/item.h"
#include "rules/compile/modifier.h"
#include "rules/compile/result.h"
#include "rules/compile/throw.h"

static const char *const PART_NAMES[] = {
    [ROLL_MADE] = "made", [ROLL_PLUSES] = "pluses", [ROLL_MINUSES] = "minuses",
    [ROLL_NET] = "net",   [ROLL_SUM] = "sum",       [ROLL_TOTAL] = "total"};

static size_t find_part(const char *name)
{
    for (size_t part = 0; part < COUNT_OF(PART_NAMES); part++)
        if (name_equal(PART_NAMES[part], name))
            return part;
    return NOT_FOUND;
}

static size_t find_reading(const Roll *roll, const char *name)
{
    for (size_t i = 0; i < roll->reading_count; i++)
        if (name_equal(roll->readings[i].heading.id, name))
            return i;
    return NOT_FOUND;
}

/* Only their names, so that they can be found before they are compiled. */
static void declare_readings(Loader *loader, Roll *roll, Items contents)
{
    Reading *readings = NULL;
    for (size_t i = 0; i < contents.count; i++) {
        const Item item = contents.items[i];
        const char *id = node_id(item.node);
        if (!throw_is_reading(item.node))
            continue;
        if (find_part(id) != NOT_FOUND || find_reading(roll, id) != NOT_FOUND)
            loader_fail_twice(loader, item.node, NULL);
        APPEND(loader->arena, readings, roll->reading_count)->heading =
            scope_heading(item.scope, item.node);
        roll->readings = readings;
    }
}

void roll_declare(Draft *draft, Item item)
{
    Loader *loader = draft->loader;
    if (!declarations_add(loader, &draft->roll_origins, item))
        return;
    const size_t index = draft->order.roll_count;
    const Items contents = items_of(item.scope, item.node);
    draft->roll_origins.items[index].contents = contents;
    Roll *roll = APPEND(loader->arena, draft->rolls, draft->order.roll_count);
    *roll = (Roll){
        .heading = loader_heading(item.node),
        .complete = node_flag(item.node, "complete", true),
        .by = term_role_in(item.scope, item.node, "by", 0),
        .favours = term_role_in(item.scope, item.node, "favours", NOT_FOUND),
        .result = name_table_find(&draft->result_origins.names, node_id(item.node)),
    };
    declare_readings(loader, roll, contents);
    result_declare_for_roll(draft, index);
}

static void need(const Scope *reader, size_t index, Stage stage, Spot spot)
{
    Declaration *origin = &reader->draft->roll_origins.items[index];
    Roll *roll = &reader->draft->rolls[index];
    ScopeVisit visit;
    if (!scope_begin_visit(reader, origin, stage, spot, &visit))
        return;
    if (stage == STAGE_WHEN) {
        roll->when = compile_when(origin->item);
    } else if (stage == STAGE_MODIFIERS) {
        modifiers_compile(reader->loader, roll, origin->contents);
    } else if (stage == STAGE_NET) {
        need(reader, index, STAGE_MODIFIERS, spot);
        roll->bonus =
            compile_attribute(origin->item.scope, origin->item.node, "bonus", &NUMBER_TYPE);
    } else {
        need(reader, index, STAGE_WHEN, spot);
        need(reader, index, STAGE_NET, spot);
        throw_compile(roll, origin->item, origin->contents);
    }
    scope_end_visit(reader, &visit);
}

void roll_compile(Draft *draft, size_t index)
{
    const Item item = draft->roll_origins.items[index].item;
    need(item.scope, index, STAGE_DICE, spot_of(item.node, "id"));
    draft->rolls[index].against = compile_attribute(item.scope, item.node, "against", &NUMBER_TYPE);
    /* Only a result keeps this, but a roll that has none must still name a real role. */
    term_role_in(item.scope, item.node, "about", NOT_FOUND);
}

static const Expr *read_part(const Scope *scope, Expr model, Spot spot)
{
    static const Stage stages[] = {
        [ROLL_MADE] = STAGE_WHEN,         [ROLL_PLUSES] = STAGE_MODIFIERS,
        [ROLL_MINUSES] = STAGE_MODIFIERS, [ROLL_NET] = STAGE_NET,
        [ROLL_SUM] = STAGE_DICE,          [ROLL_TOTAL] = STAGE_DICE,
        [ROLL_READING] = STAGE_DICE};
    need(scope, model.index, stages[model.part], spot);
    model.kind = EXPR_ROLL;
    model.type = model.part == ROLL_MADE ? &YES_NO_TYPE : &NUMBER_TYPE;
    return build_expr(scope->loader, model, NULL, 0);
}

const Expr *roll_read(const Scope *scope, size_t index, RollPart part, Spot spot)
{
    return read_part(scope, (Expr){.index = index, .part = part}, spot);
}

bool roll_has_part(const Draft *draft, size_t index, const char *name)
{
    return find_part(name) != NOT_FOUND || find_reading(&draft->rolls[index], name) != NOT_FOUND;
}

const Expr *roll_read_named(const Scope *scope, size_t index, const Syntax *member)
{
    const size_t part = find_part(member->name);
    if (part != NOT_FOUND)
        return roll_read(scope, index, (RollPart)part, syntax_start(member));
    const size_t reading = find_reading(&scope->draft->rolls[index], member->name);
    return read_part(scope, (Expr){.index = index, .part = ROLL_READING, .reading = reading},
                     syntax_start(member));
}

const Expr *roll_refuse_part(const Scope *scope, size_t index, const Syntax *member)
{
    const Roll *roll = &scope->draft->rolls[index];
    if (scope->draft->roll_origins.items[index].contents.broken)
        return NULL;
    Suggestion suggestion = suggestion_for(member->name);
    for (size_t i = 0; i < roll->reading_count; i++)
        suggestion_offer(&suggestion, roll->readings[i].heading.id);
    for (size_t part = 0; part < COUNT_OF(PART_NAMES); part++)
        suggestion_offer(&suggestion, PART_NAMES[part]);
    return scope_fail(scope, member->spot, "the roll \"%s\" has no \"%s\"%s", roll->heading.id,
                      member->name, suggestion_text(&suggestion, &scope->loader->scratch));
}
