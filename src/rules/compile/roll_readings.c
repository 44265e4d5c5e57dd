/* How a roll's dice are read: <count>, <pick> and <running>. */
#include "rules/compile/roll.h"

#include "base/suggestion.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"

bool node_is_reading(const XmlNode *node)
{
    return node_is(node, "count") || node_is(node, "pick") || node_is(node, "running");
}

size_t roll_find_reading(const Roll *roll, const char *name)
{
    for (size_t i = 0; i < roll->reading_count; i++)
        if (name_equal(roll->readings[i].heading.id, name))
            return i;
    return NOT_FOUND;
}

static void refuse_rival(Item item, size_t index, const char *name)
{
    const Draft *draft = item.scope->draft;
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < draft->order.roll_count; i++)
        if (i != index)
            suggestion_offer(&suggestion, draft->rolls[i].heading.id);
    scope_fail(item.scope, spot_of(item.node, "beats"), "there is no other roll \"%s\"%s", name,
               suggestion_text(&suggestion, &draft->loader->scratch));
}

static void compile_pairs(size_t index, Item item, Reading *reading)
{
    Draft *draft = item.scope->draft;
    const Spot spot = spot_of(item.node, "beats");
    const Syntax word = {.kind = SYNTAX_NAME, .name = node_get(item.node, "beats"), .spot = spot};
    const Syntax *meant = scope_unwrap(item.scope, &word).syntax;
    const size_t rival = meant->kind == SYNTAX_NAME
                             ? name_table_find(&draft->roll_origins.names, meant->name)
                             : NOT_FOUND;
    reading->kind = READING_PAIRS;
    reading->ties = node_flag(item.node, "ties", false);
    if (!loader_at_most_one(draft->loader, item.node, "beats face from to above below") ||
        !loader_at_most_one(draft->loader, item.node, "beats always") ||
        !loader_at_most_one(draft->loader, item.node, "beats never"))
        return;
    if (rival == NOT_FOUND || rival == index) {
        refuse_rival(item, index, word.name);
        return;
    }
    const size_t both[] = {index, rival};
    for (size_t i = 0; i < 2; i++) {
        Roll *roll = &draft->rolls[both[i]];
        if (roll->rival != NOT_FOUND && roll->rival != both[1 - i])
            scope_fail(item.scope, spot, "the dice of \"%s\" are already paired off with \"%s\"",
                       roll->heading.id, draft->rolls[roll->rival].heading.id);
        roll->rival = both[1 - i];
    }
    roll_need(item.scope, rival, STAGE_DICE, spot);
}

static void compile_count(const Roll *roll, Item item, Reading *reading)
{
    Loader *loader = item.scope->loader;
    reading->always = roll_faces(roll, item, "always");
    reading->never = roll_faces(roll, item, "never");
    if (node_get(item.node, "ties") != NULL)
        scope_fail(item.scope, spot_of(item.node, "ties"), "\"ties\" goes with \"beats\"");
    if (node_get(item.node, "face") == NULL)
        compile_bounds(item, &reading->from, &reading->to);
    else if (loader_at_most_one(loader, item.node, "face from to above below"))
        reading->faces = roll_faces(roll, item, "face");
}

static void compile_pick(Item item, Reading *reading)
{
    const char *end = roll_which_end(item);
    int rank = 1;
    if (end == NULL || !loader_number(item.scope->loader, spot_of(item.node, end),
                                      node_get(item.node, end), 1, MOST_DICE, &rank))
        return;
    reading->kind = name_equal(end, "lowest") ? READING_LOWEST : READING_HIGHEST;
    reading->rank = (size_t)rank;
}

static const Expr *give_name(Scope *scope, const char *name, Expr part)
{
    part.kind = EXPR_ROLL;
    part.type = &NUMBER_TYPE;
    Binding *binding = ARENA_NEW(&scope->loader->scratch, Binding, 1);
    *binding = (Binding){.name = name,
                         .value = build_expr(scope->loader, part, NULL, 0),
                         .role = NOT_FOUND,
                         .next = scope->parameters};
    scope->parameters = binding;
    return binding->value;
}

/* Inside, "die" is the die in hand, and each running reading's name is its value so far. */
static void compile_running(size_t index, Item item, Reading *reading)
{
    Loader *loader = item.scope->loader;
    const Declaration *origin = &item.scope->draft->roll_origins.items[index];
    const Roll *roll = &item.scope->draft->rolls[index];
    reading->kind = READING_RUNNING;
    reading->start = node_get(item.node, "start")
                         ? compile_attribute(item.scope, item.node, "start", &NUMBER_TYPE)
                         : build_number(loader, 0);
    Scope *inner = ARENA_NEW(&loader->scratch, Scope, 1);
    *inner = *item.scope;
    give_name(inner, "die", (Expr){.index = index, .part = ROLL_DIE_IN_HAND});
    const Expr *so_far = NULL;
    for (size_t i = 0; i < origin->reading_count; i++) {
        if (!node_is(origin->readings[i].item.node, "running"))
            continue;
        const Expr *bound = give_name(inner, roll->readings[i].heading.id,
                                      (Expr){.index = index, .part = ROLL_SO_FAR, .reading = i});
        so_far = origin->readings[i].item.node == item.node ? bound : so_far;
    }
    if (!loader_at_most_one(loader, item.node, "is add"))
        return;
    const char *how = node_get(item.node, "is") ? "is" : "add";
    if (node_get(item.node, how) == NULL) {
        scope_fail(item.scope, spot_of(item.node, NULL),
                   "<running> needs what each die does to it, as in add=\"die\" or is=\"...\"");
        return;
    }
    const Expr *next = compile_attribute(inner, item.node, how, &NUMBER_TYPE);
    if (name_equal(how, "add"))
        next = build_binary(loader, EXPR_ADD, so_far, next);
    const Expr *when = compile_attribute(inner, item.node, "when", &YES_NO_TYPE);
    reading->next = when != NULL ? build_if(loader, &NUMBER_TYPE, when, next, so_far) : next;
}

void roll_need_reading(const Scope *reader, size_t roll, size_t reading, Spot spot)
{
    ReadingOrigin *origin = &reader->draft->roll_origins.items[roll].readings[reading];
    ScopeVisit visit;
    if (!scope_begin_visit_of(reader, origin->item.node, &origin->progress, spot, &visit))
        return;
    const Item item = origin->item;
    Reading compiled = reader->draft->rolls[roll].readings[reading];
    if (node_is(item.node, "running"))
        compile_running(roll, item, &compiled);
    else if (node_is(item.node, "pick"))
        compile_pick(item, &compiled);
    else if (node_get(item.node, "beats") != NULL)
        compile_pairs(roll, item, &compiled);
    else
        compile_count(&reader->draft->rolls[roll], item, &compiled);
    reader->draft->rolls[roll].readings[reading] = compiled;
    scope_end_visit(reader, &visit);
}
