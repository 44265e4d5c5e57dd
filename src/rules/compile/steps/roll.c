/* <roll>: its forms, and the parts of it that expressions read. Its bands make a result. */
#include "rules/compile/roll.h"

#include "base/suggestion.h"
#include "rules/compile/build.h"
#include "rules/compile/compile.h"
#include "rules/compile/deck.h"

#define UNDER_CASE "modifier with reroll explode band otherwise case.roll table cap natural"
#define IN_ROLL UNDER_CASE " keep count pick running outcome"
#define WHICH_DICE                                                                                 \
    "[dice] Such as d6, 2d6 or d8+d6. [number] How many dice. [die] Which die. "                   \
    "[sides] How many sides a plain die has, in place of die. "

static const RuleForm FORMS[] = {
    {"roll",
     "id! dice number= die= sides= deck when= by favours about table+ bonus= against= complete? "
     "also values harms worth",
     IN_ROLL,
     "A throw of dice. " WHICH_DICE "[deck] The deck or bag that it draws from, in place of dice. "
     "[by] The role that throws it. [bonus] The net, if it is not the sum of the modifiers. "
     "[against] The total required, where there are no bands. [complete] No if the rule book has "
     "more modifiers than these."},
    {"with", "dice number= die= sides= when=", "",
     "Dice of another kind, thrown together with the roll's own. " WHICH_DICE},
    {"reroll", "face unless " BOUNDS " when=", "",
     "Dice that are thrown once more, and the second throw stands. [face] The natural faces that "
     "are rerolled. [unless] A count of this roll: the dice that it leaves out are rerolled."},
    {"explode", "face extra? " BOUNDS " when=", "",
     "Dice that are thrown again and added on, without end. [face] The natural faces that explode; "
     "the highest, if nothing says. [extra] Yes if each further throw counts as a die of its own."},
    {"running", "id! start= is= add= when=", "",
     "A number that each die changes in turn, in the order listed. Inside, die is that die's "
     "score. [start] What it is before the first die; 0 if left out. [is] What a die makes it. "
     "[add] What a die adds to it."},
    {"keep", "highest= lowest=", "",
     "How many dice make the sum. [highest] How many of the highest. "
     "[lowest] How many of the lowest."},
    {"count", "id! " BOUNDS " always never face beats ties?", "",
     "How many dice reach a score, each with the net added. [always] Natural faces that always "
     "count. [never] Natural faces that never count. [face] The natural faces to count. [beats] "
     "Another roll: both are sorted and paired off, and this counts the pairs won. [ties] Yes if "
     "an equal die wins its pair."},
    {"pick", "id! highest lowest", "",
     "One die, by its rank. [highest] Its rank from the top, from 1. "
     "[lowest] Its rank from the bottom, from 1."},
    {"case.roll", "when=! table+", UNDER_CASE, "Adds its condition to what is inside."},
    {"table", "id! of table+", IN_ROLL,
     "What a roll holds, written once and used by name. Inside a roll, it is for that roll alone."},
};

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

/* Only their names, so that they can be found before they are compiled. */
static void declare_readings(Loader *loader, Roll *roll, Declaration *origin)
{
    size_t count = 0;
    for (size_t i = 0; i < origin->contents.count; i++)
        count += node_is_reading(origin->contents.items[i].node);
    Reading *readings = ARENA_NEW(loader->arena, Reading, count + 1);
    roll->readings = readings;
    origin->readings = ARENA_NEW(&loader->scratch, ReadingOrigin, count + 1);
    for (size_t i = 0; i < origin->contents.count; i++) {
        const Item child = origin->contents.items[i];
        const char *id = node_id(child.node);
        if (!node_is_reading(child.node))
            continue;
        if (find_part(id) != NOT_FOUND || roll_find_reading(roll, id) != NOT_FOUND)
            loader_fail_twice(loader, child.node, NULL);
        Reading *reading = &readings[roll->reading_count];
        reading->heading = scope_heading(child.scope, child.node);
        origin->readings[roll->reading_count++] = (ReadingOrigin){.item = child};
    }
    origin->reading_count = count;
}

/* Gives the order the roll, and a result of the same name if it has bands. */
static void declare_roll(Draft *draft, Item item)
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
        .rival = NOT_FOUND,
        .result = name_table_find(&draft->result_origins.names, node_id(item.node)),
    };
    declare_readings(loader, roll, &draft->roll_origins.items[index]);
    draw_declare(roll, item, contents);
    result_declare_for_roll(draft, index);
}

void roll_need(const Scope *reader, size_t index, Stage stage, Spot spot)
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
        roll_need(reader, index, STAGE_MODIFIERS, spot);
        roll->bonus =
            compile_attribute(origin->item.scope, origin->item.node, "bonus", &NUMBER_TYPE);
        caps_compile(roll, origin->contents);
    } else {
        roll_need(reader, index, STAGE_WHEN, spot);
        roll_need(reader, index, STAGE_NET, spot);
        roll_compile_dice(reader->draft, index);
    }
    scope_end_visit(reader, &visit);
}

/* A roll's bands are one of the results, and they come first. */
static void compile_rolls(Draft *draft)
{
    results_compile(draft);
    for (size_t index = 0; index < draft->order.roll_count; index++) {
        const Item item = draft->roll_origins.items[index].item;
        roll_need(item.scope, index, STAGE_DICE, spot_of(item.node, "id"));
        if (draft->rolls[index].draw != NULL && draft->rolls[index].draw->is_one_card)
            draw_read_card(item.scope, index, spot_of(item.node, "id"));
        for (size_t i = 0; i < draft->roll_origins.items[index].reading_count; i++)
            roll_need_reading(item.scope, index, i, spot_of(item.node, "id"));
        draft->rolls[index].against =
            compile_attribute(item.scope, item.node, "against", &NUMBER_TYPE);
        /* Only a result keeps this, but a roll that has none must still name a real role. */
        term_role_in(item.scope, item.node, "about", NOT_FOUND);
    }
    rolls_settle(draft);
}

static const Expr *read_part(const Scope *scope, Expr model, Spot spot)
{
    static const Stage stages[] = {
        [ROLL_MADE] = STAGE_WHEN,         [ROLL_PLUSES] = STAGE_MODIFIERS,
        [ROLL_MINUSES] = STAGE_MODIFIERS, [ROLL_NET] = STAGE_NET,
        [ROLL_SUM] = STAGE_DICE,          [ROLL_TOTAL] = STAGE_DICE,
        [ROLL_READING] = STAGE_DICE};
    roll_need(scope, model.index, stages[model.part], spot);
    if (model.part == ROLL_READING)
        roll_need_reading(scope, model.index, model.reading, spot);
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
    return find_part(name) != NOT_FOUND ||
           roll_find_reading(&draft->rolls[index], name) != NOT_FOUND ||
           draw_find_card(&draft->rolls[index], name) != NOT_FOUND;
}

const Expr *roll_read_named(const Scope *scope, size_t index, const Syntax *member)
{
    const size_t part = find_part(member->name);
    if (part != NOT_FOUND)
        return roll_read(scope, index, (RollPart)part, syntax_start(member));
    const Roll *roll = &scope->draft->rolls[index];
    const size_t reading = roll_find_reading(roll, member->name);
    if (reading == NOT_FOUND)
        return draw_read_count(scope, index, draw_find_card(roll, member->name),
                               syntax_start(member));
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
        if (*roll->readings[i].heading.id != '\0')
            suggestion_offer(&suggestion, roll->readings[i].heading.id);
    for (size_t k = 0; roll->draw != NULL && k < roll->draw->deck->card_count; k++)
        suggestion_offer(&suggestion, roll->draw->deck->cards[k].name);
    for (size_t part = 0; part < COUNT_OF(PART_NAMES); part++)
        suggestion_offer(&suggestion, PART_NAMES[part]);
    return scope_fail(scope, member->spot, "the roll \"%s\" has no \"%s\"%s", roll->heading.id,
                      member->name, suggestion_text(&suggestion, &scope->loader->scratch));
}

const StepCompiler ROLL_COMPILER = {FORMS, COUNT_OF(FORMS), .within = {"order", "case.order"},
                                    .declare = declare_roll, .compile_declared = compile_rolls};
