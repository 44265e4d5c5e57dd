/* <roll deck>. A draw gets a reading for a card only when something reads it, since its chances
 * are worked out by telling hands apart no further than the rules do. */
#include "rules/compile/deck.h"

#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/step.h"

static bool suits_a_draw(const XmlNode *node)
{
    static const char *const elements[] = {"modifier", "cap",       "keep",    "pick",
                                           "band",     "otherwise", "outcome", "table"};
    for (size_t i = 0; i < COUNT_OF(elements); i++)
        if (node_is(node, elements[i]))
            return true;
    return node_is(node, "count") && node_get(node, "face") == NULL &&
           node_get(node, "always") == NULL && node_get(node, "never") == NULL;
}

void draw_declare(Roll *roll, Item item, Items contents)
{
    Loader *loader = item.scope->loader;
    if (node_get(item.node, "deck") == NULL)
        return;
    const Deck *deck = deck_named(item, "deck");
    if (deck == NULL || !loader_at_most_one(loader, item.node, "deck dice die sides"))
        return;
    const bool is_single = node_get(item.node, "number") == NULL;
    roll->draw = ARENA_NEW(loader->arena, Draw, 1);
    *roll->draw =
        (Draw){.deck = deck, .is_one_card = is_single && (deck->per_unit || deck->has_names)};
    if (deck->per_unit && !is_single)
        scope_fail(item.scope, spot_of(item.node, "number"),
                   "units' chits are drawn one at a time, so leave out \"number\"");
    for (size_t i = 0; i < contents.count; i++)
        if (!suits_a_draw(contents.items[i].node))
            scope_fail(contents.items[i].scope, spot_of(contents.items[i].node, NULL),
                       "this <%s> is for dice; for how many of one card were drawn, write %s.CARD",
                       contents.items[i].node->tag.name, roll->heading.id);
}

static const Expr *read_reading(const Scope *scope, size_t index, Reading wanted, const Type *type,
                                Spot spot)
{
    if (roll_read(scope, index, ROLL_SUM, spot) == NULL)
        return NULL;
    Roll *roll = &scope->draft->rolls[index];
    size_t found = 0;
    for (; found < roll->reading_count; found++) {
        const Reading *old = &roll->readings[found];
        if (old->kind == wanted.kind && old->rank == wanted.rank)
            break;
    }
    if (found == roll->reading_count &&
        loader_spend(scope->loader, spot, 1 + roll->reading_count / 16)) {
        Reading *readings = ARENA_NEW(scope->loader->arena, Reading, found + 1);
        for (size_t i = 0; i < found; i++)
            readings[i] = roll->readings[i];
        readings[roll->reading_count++] = wanted;
        roll->readings = readings;
    }
    const Expr model = {
        .kind = EXPR_ROLL, .type = type, .index = index, .part = ROLL_READING, .reading = found};
    return build_expr(scope->loader, model, NULL, 0);
}

const Expr *draw_read_card(const Scope *scope, size_t roll, Spot spot)
{
    const Deck *deck = scope->draft->rolls[roll].draw->deck;
    return read_reading(scope, roll, (Reading){.heading.id = "", .kind = READING_CARD},
                        deck->per_unit ? &SIDE_TYPE : deck->names, spot);
}

size_t draw_find_card(const Roll *roll, const char *name)
{
    return roll->draw ? name_table_find(&roll->draw->deck->names->lookup, name) : NOT_FOUND;
}

const Expr *draw_read_count(const Scope *scope, size_t roll, size_t kind, Spot spot)
{
    const Reading count = {.heading.id = "", .kind = READING_COPIES, .rank = kind};
    return read_reading(scope, roll, count, &NUMBER_TYPE, spot);
}

bool draw_is_result(const Draft *draft, size_t roll)
{
    const Draw *draw = draft->rolls[roll].draw;
    return draw != NULL && draw->is_one_card && !draw->deck->per_unit &&
           node_child(draft->node, "result", draft->rolls[roll].heading.id) == NULL;
}

/* Rolls draw in the order in which they are written. */
static const Expr *const *compile_taken(const Roll *roll, Item item)
{
    const Draft *draft = item.scope->draft;
    Loader *loader = draft->loader;
    const Deck *deck = roll->draw->deck;
    const Spot spot = spot_of(item.node, "deck");
    const Expr **taken = NULL;
    for (size_t r = 0; &draft->rolls[r] != roll; r++) {
        const Roll *earlier = &draft->rolls[r];
        if (earlier->draw == NULL || earlier->draw->deck != deck ||
            (deck->per_side && earlier->by != roll->by))
            continue;
        if (deck->per_unit)
            scope_fail(item.scope, spot, "an order can draw only one of the units' chits");
        const bool is_first = taken == NULL;
        if (is_first)
            taken = ARENA_NEW(loader->arena, const Expr *, deck->card_count + 1);
        for (size_t k = 0; k < deck->card_count; k++) {
            const Expr *count = build_amount_if(loader, roll_read(item.scope, r, ROLL_MADE, spot),
                                                draw_read_count(item.scope, r, k, spot));
            taken[k] = is_first ? count : build_binary(loader, EXPR_ADD, taken[k], count);
        }
    }
    return taken;
}

void draw_compile(Roll *roll, Item item)
{
    Loader *loader = item.scope->loader;
    roll->die = build_constant(loader, &DIE_TYPE, VALUE_NONE);
    roll->number = node_get(item.node, "number")
                       ? compile_attribute(item.scope, item.node, "number", &NUMBER_TYPE)
                       : build_number(loader, 1);
    if (roll->draw == NULL)
        return;
    roll->draw->copies = deck_compile_copies(item.scope->draft->scope, roll->draw->deck);
    roll->draw->taken = compile_taken(roll, item);
}
