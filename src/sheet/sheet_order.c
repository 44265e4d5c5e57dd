/* The section of a sheet for one order type. */
#include "sheet/sheet_rows.h"

#include "base/number.h"

#include <string.h>

typedef struct {
    const char *text; /* NULL if there is no bound */
    bool inclusive;
} Bound;

/* "below 3" is easier to use as "2 or less". */
static Bound bound_of(SheetItem item, int inward)
{
    const char *inclusive = wording_of(item, inward > 0 ? "from" : "to");
    const Expression exclusive = expression_of(item, inward > 0 ? "above" : "below");
    Value number = 0;
    if (expression_is_number(exclusive, &number))
        return (Bound){arena_format(item.wording->arena, "%d", (int)number + inward), true};
    return (Bound){inclusive ? inclusive : wording_expression(item.wording, exclusive, false),
                   inclusive != NULL};
}

static const char *scores_of(SheetItem item)
{
    const Bound low = bound_of(item, 1);
    const Bound high = bound_of(item, -1);
    if (low.inclusive && high.inclusive)
        return strcmp(low.text, high.text) == 0
                   ? low.text
                   : arena_format(item.wording->arena, "%s to %s", low.text, high.text);
    Text text = text_new(item.wording->arena);
    if (low.text)
        text_format(&text, low.inclusive ? "%s or more" : "above %s", low.text);
    if (high.text) {
        text_separate(&text, ", and ");
        text_format(&text, high.inclusive ? "%s or less" : "below %s", high.text);
    }
    return text.length > 0 ? text_string(&text) : "any";
}

static void describe_reading(SheetItem item, SheetRow *row)
{
    Arena *arena = item.wording->arena;
    if (node_is(item.node, "pick")) {
        const char *end = node_get(item.node, "highest") ? "highest" : "lowest";
        int rank = 1;
        number_parse(node_get(item.node, end), &rank);
        row->value = rank == 1 ? arena_format(arena, "the %s die", end)
                               : arena_format(arena, "%s but %d", end, rank - 1);
    } else if (node_is(item.node, "running")) {
        row->value = "die by die";
        row_note(row, "starts at", node_get(item.node, "start") ? wording_of(item, "start") : "0");
        row_note(row, "each die makes it", wording_of(item, "is"));
        row_note(row, "each die adds", wording_of(item, "add"));
    } else if (node_get(item.node, "beats")) {
        row->value = "pairs won";
        row_note(row, "sorted and paired off with",
                 name_spoken(arena, node_get(item.node, "beats")));
        row_note(row, "",
                 node_flag(item.node, "ties", false) ? "a tie wins" : "a tie does not win");
    } else if (node_get(item.node, "face")) {
        row->value = arena_format(arena, "dice showing %s", node_get(item.node, "face"));
    } else {
        row->value = arena_format(arena, "dice scoring %s", scores_of(item));
        row_note(row, "always a natural", node_get(item.node, "always"));
        row_note(row, "never a natural", node_get(item.node, "never"));
    }
}

/* Of a <roll> or a <with> that works its dice out. */
static void describe_dice(SheetItem item, SheetRow *about)
{
    Arena *arena = item.wording->arena;
    const char *number = wording_of(item, "number");
    const char *die = wording_of(item, "die");
    const char *sides = wording_of(item, "sides");
    if (expression_is_short(expression_of(item, "number")) &&
        expression_is_short(expression_of(item, "die"))) {
        row_note(about, "throw", arena_format(arena, "%s x %s", number, die));
    } else {
        row_note(about, "number of dice:", number);
        row_note(about, "die:", die);
        row_note(about, "sides on the die:", sides);
    }
}

/* A <with>, a <reroll> or an <explode>. */
static void describe_more_throws(SheetItem item, SheetRow *row)
{
    Arena *arena = item.wording->arena;
    if (node_is(item.node, "with")) {
        row->name = "with them";
        row->value = node_get(item.node, "dice") ? node_get(item.node, "dice") : "more dice";
        describe_dice(item, row);
        return;
    }
    const bool rerolls = node_is(item.node, "reroll");
    row->name = rerolls ? "reroll, once" : "explode";
    if (node_get(item.node, "face"))
        row->value = arena_format(arena, "dice showing %s", node_get(item.node, "face"));
    else if (node_get(item.node, "unless"))
        row->value = arena_format(arena, "dice not counted in %s",
                                  name_spoken(arena, node_get(item.node, "unless")));
    else if (bound_of(item, 1).text || bound_of(item, -1).text)
        row->value = arena_format(arena, "dice scoring %s", scores_of(item));
    else
        row->value = "dice on their highest face";
    if (!rerolls)
        row_note(row, "",
                 node_flag(item.node, "extra", false) ? "each earns another die, and so on"
                                                      : "throw again and add, and so on");
}

static bool band_has_choice(const OrderType *order, const XmlNode *node)
{
    for (size_t r = 0; r < order->result_count; r++) {
        for (size_t b = 0; b < order->results[r].band_count; b++) {
            const Band *band = &order->results[r].bands[b];
            if (band->heading.position.source == node->tag.position.source &&
                band->heading.position.offset == node->tag.position.offset)
                return band->choice_count > 1;
        }
    }
    return false;
}

static void describe_band(SheetItem item, bool has_score, SheetRow *row)
{
    row->value = name_spoken(item.wording->arena, node_get(item.node, "result"));
    row->name = has_score ? scores_of(item) : NULL;
    if (node_is(item.node, "otherwise"))
        row->name = "otherwise";
    if (node_is(item.node, "natural")) {
        row->name = arena_format(item.wording->arena, "natural %s", node_get(item.node, "face"));
        row_note(row, "", "whatever the modifiers");
    }
    if (!row->text && band_has_choice(item.wording->order, item.node))
        row->text = "The player chooses";
}

static void describe_cap(SheetItem item, SheetRow *row)
{
    row->name = "cap";
    row_note(row, "the net is never below", wording_of(item, "from"));
    row_note(row, node_get(item.node, "from") ? "never above" : "the net is never above",
             wording_of(item, "to"));
}

static void describe_roll(SheetItem item, SheetRow *about)
{
    const char *number = wording_of(item, "number");
    if (node_get(item.node, "deck") != NULL) {
        row_note(about, "from the",
                 arena_format(item.wording->arena, "%s, draw %s",
                              name_spoken(item.wording->arena, node_get(item.node, "deck")),
                              number ? number : "1"));
    } else {
        describe_dice(item, about);
    }
    row_note(about, "thrown for the", node_get(item.node, "by"));
    row_note(about, "the modifiers count as", wording_of(item, "bonus"));
    row_note(about, "against", wording_of(item, "against"));
    if (!node_flag(item.node, "complete", true))
        row_note(about, "", "the rule book has more modifiers");
}

static void describe_result(SheetItem item, SheetRow *about)
{
    const OrderType *order = item.wording->order;
    row_note(about, "is", wording_of(item, "is"));
    row_note(about, "the score is", wording_of(item, "on"));
    const size_t index = name_table_find(&order->result_names, node_id(item.node));
    if (index == NOT_FOUND || !node_says(item.node, "from", "report"))
        return;
    const Type *type = order->results[index].type;
    row_note(about, "as the report says:",
             type_show_set(type, type_everything(type), item.wording->arena));
}

static void add_roll_or_result(Article *sheet, SheetItem roll)
{
    if (!wording_condition(roll, &roll.cases))
        return;
    const bool is_roll = node_is(roll.node, "roll");
    const bool has_score = is_roll || node_get(roll.node, "on");
    const char *head = has_score ? "Score|Result" : "|Result";
    Article throws = sheet_table(sheet->arena, NULL, "Throw|Which");
    Article modifiers = sheet_table(sheet->arena, NULL, "Modifier|Add");
    Article readings = sheet_table(sheet->arena, NULL, "Reading|Is");
    Article bands = sheet_table(sheet->arena, NULL, is_roll ? "Total|Result" : head);
    Article others = sheet_table(sheet->arena, NULL, NULL);
    SheetRow about = row_for(roll);
    row_note(&about, "only if", roll.cases.text);
    (is_roll ? describe_roll : describe_result)(roll, &about);

    /* The roll's conditions and marks are said once, and not on each row. */
    const SheetItems contents =
        item_contents((SheetItem){.wording = roll.wording, .node = roll.node});
    for (size_t i = 0; i < contents.count; i++) {
        const SheetItem item = contents.items[i];
        Condition when = {0};
        if (!wording_condition(item, &when))
            continue;
        SheetRow row = row_for(item);
        row_note(&row, "if", when.text);
        if (node_is(item.node, "modifier")) {
            row.value = row.marks.not_public ? "?" : wording_of(item, "add");
            sheet_add_row(&modifiers, row);
        } else if (node_is(item.node, "cap")) {
            describe_cap(item, &row);
            sheet_add_row(&modifiers, row);
        } else if (node_is(item.node, "with") || node_is(item.node, "reroll") ||
                   node_is(item.node, "explode")) {
            describe_more_throws(item, &row);
            sheet_add_row(&throws, row);
        } else if (node_is(item.node, "count") || node_is(item.node, "pick") ||
                   node_is(item.node, "running")) {
            describe_reading(item, &row);
            sheet_add_row(&readings, row);
        } else if (node_is(item.node, "band") || node_is(item.node, "otherwise") ||
                   node_is(item.node, "natural")) {
            describe_band(item, has_score, &row);
            sheet_add_row(&bands, row);
        } else if (node_is(item.node, "keep")) {
            row_note(&about, "keep the highest", wording_of(item, "highest"));
            row_note(&about, "keep the lowest", wording_of(item, "lowest"));
        } else if (node_is(item.node, "table")) { /* the roll's own copy, made by house rules */
            about.marks.removed = item.marks.removed ? item.marks.removed : about.marks.removed;
        } else if (!node_is(item.node, "outcome")) { /* which only words and weighs a result */
            sheet_add_other(&others, item, 0);
        }
    }

    const char *dice = node_get(roll.node, "dice");
    article_add(sheet, BLOCK_SUBHEADING, "%s: %s%s%s",
                node_get(roll.node, "deck") ? "Draw"
                : is_roll                   ? "Roll"
                                            : "Result",
                about.name, dice ? ", " : "", dice ? dice : "");
    sheet_add_paragraph(sheet, about);
    sheet_add_table(sheet, throws);
    sheet_add_table(sheet, modifiers);
    sheet_add_table(sheet, readings);
    sheet_add_table(sheet, bands);
    sheet_add_table(sheet, others);
}

static void add_choice(Article *sheet, SheetItem choice)
{
    if (!wording_condition(choice, &choice.cases))
        return;
    Arena *arena = sheet->arena;
    SheetRow about = row_for(choice);
    const char *by = wording_of(choice, "by");
    const bool is_role = !by || expression_is_short(expression_of(choice, "by"));
    row_note(&about, "only if", choice.cases.text);
    row_note(&about, is_role ? "chosen by the" : "who chooses:", by ? by : "unit");
    const Words rolls = words_split(node_get(choice.node, "among"), ", \t\n\r", arena);
    for (size_t i = 0; i < rolls.count; i++)
        row_note(&about, i == 0 ? "any face showing in" : "or, if it was thrown, in",
                 name_spoken(arena, rolls.items[i].text));

    Article allowed = sheet_table(arena, NULL, "|May choose");
    const SheetItems contents =
        item_contents((SheetItem){.wording = choice.wording, .node = choice.node});
    bool lists_any = rolls.count > 0;
    for (size_t i = 0; i < contents.count; i++) {
        const SheetItem item = contents.items[i];
        Condition when = {0};
        lists_any = lists_any || node_is(item.node, "allow");
        if (!node_is(item.node, "allow") || !wording_condition(item, &when))
            continue;
        SheetRow row = row_for(item);
        const char *value = node_get(item.node, "value");
        row.name = NULL;
        row.value = value ? name_spoken(arena, value) : scores_of(item);
        row_note(&row, "if it is",
                 value && strcmp(scores_of(item), "any") != 0 ? scores_of(item) : NULL);
        row_note(&row, "if", when.text);
        sheet_add_row(&allowed, row);
    }
    const OrderType *order = choice.wording->order;
    const size_t index = name_table_find(&order->result_names, node_id(choice.node));
    if (!lists_any && index != NOT_FOUND) {
        const Type *type = order->results[index].type;
        row_note(&about, "", type_show_set(type, type_everything(type), arena));
    }
    row_note(&about, "usually:", wording_of(choice, "usual"));

    article_add(sheet, BLOCK_SUBHEADING, "Choice: %s", about.name);
    sheet_add_paragraph(sheet, about);
    sheet_add_table(sheet, allowed);
}

/* NULL if the step only holds or calls others. */
static const char *action_of(SheetItem item)
{
    Arena *arena = item.wording->arena;
    const char *to = wording_of(item, "to");
    const char *set = wording_of(item, "set");
    const char *forget = wording_of(item, "forget");
    const char *reset = wording_of(item, "reset");
    const Expression amount = expression_of(item, "value");
    if (amount.syntax && amount.syntax->kind == SYNTAX_NEGATE)
        return arena_format(arena, "take %s from %s",
                            wording_expression(item.wording, expression_operand(amount, 0), true),
                            to);
    if (amount.syntax)
        return arena_format(arena, "add %s to %s", wording_of(item, "value"), to);
    if (set)
        return arena_format(arena, "%s becomes %s", set, to);
    if (node_get(item.node, "refill"))
        return arena_format(arena, "the %s is refilled",
                            name_spoken(arena, node_get(item.node, "refill")));
    if (forget)
        return arena_format(arena, "%s is no longer known", forget);
    return reset ? arena_format(arena, "%s returns to its default", reset) : NULL;
}

static void add_consequence(Article *table, SheetItem item, size_t depth)
{
    if (!node_is(item.node, "then") && !node_is(item.node, "add")) {
        sheet_add_other(table, item, depth);
        return;
    }
    Condition when = item.cases;
    if (!wording_condition(item, &when))
        return;
    item.cases = (Condition){0};
    SheetRow row = row_for(item);
    const char *each = wording_each(item);
    const char *action = action_of(item);
    if (each)
        text_format(&row.rule, "%s%s", each, when.text ? ", " : ":");
    if (when.text)
        text_format(&row.rule, "if %s:", when.text);
    if (action) {
        text_separate(&row.rule, " ");
        text_add(&row.rule, action);
    }
    if (row.rule.length > 0) {
        row.depth = depth++;
        sheet_add_row(table, row);
        item.marks = (SheetMarks){0};
    }
    const SheetItems steps = item_contents(item);
    for (size_t i = 0; i < steps.count; i++)
        add_consequence(table, steps.items[i], depth);
}

static SheetRow row_for_role(SheetItem item)
{
    SheetRow row = row_for(item);
    row.value = arena_format(item.wording->arena, "%s%s",
                             node_flag(item.node, "many", false) ? "units" : "a unit",
                             node_flag(item.node, "optional", false) ? ", or none" : "");
    if (node_flag(item.node, "friendly", false))
        row_note(&row, "", "on the unit's side");
    return row;
}

static Article endings_of(SheetItem order)
{
    Article table = sheet_table(order.wording->arena, "A fight ends", "Ending|Winner");
    for (const XmlNode *node = order.wording->root->first_child; node; node = node->next) {
        if (!node_is(node, "ending") || !node_says(node, "order", node_id(order.node)))
            continue;
        const SheetItem item = item_inside((SheetItem){.wording = order.wording}, node);
        SheetRow row = row_for(item);
        row.value = node_get(node, "winner");
        row.text = row.text ? wording_message(item) : NULL;
        row_note(&row, "if", wording_of(item, "when"));
        sheet_add_row(&table, row);
    }
    return table;
}

void sheet_add_order(Article *sheet, const Rules *rules, const XmlNode *node)
{
    Arena *arena = sheet->arena;
    Wording wording = {
        .arena = arena, .root = rules->tree, .order = order_find(rules, node_id(node))};
    const SheetItem order = {.wording = &wording, .node = node};
    SheetRow about = row_for(item_inside(order, node));
    row_note(&about, "also called", node_get(node, "also"));
    row_note(&about, "phase:", wording_of(order, "phase"));
    if (wording.order->any_half)
        row_note(&about, "", "in either side's half of the turn");

    Article facts = sheet_table(arena, NULL, "Fact|Values");
    Article requirements = sheet_table(arena, "Not allowed", NULL);
    Article rolls = {.arena = arena};
    Article consequences = sheet_table(arena, "Afterwards", NULL);
    Article others = sheet_table(arena, "Also", NULL);
    Article terms = sheet_table(arena, "Terms", "");
    const SheetItems contents = item_contents(order);
    for (size_t i = 0; i < contents.count; i++) {
        const SheetItem item = contents.items[i];
        if (node_is(item.node, "role"))
            sheet_add_row(&facts, row_for_role(item));
        else if (node_is(item.node, "fact"))
            sheet_add_row(&facts, row_for_attribute(item, &wording.order->facts));
        else if (node_is(item.node, "let"))
            sheet_add_row(&terms, row_for_term(item));
        else if (node_is(item.node, "roll") || node_is(item.node, "result"))
            add_roll_or_result(&rolls, item);
        else if (node_is(item.node, "choice"))
            add_choice(&rolls, item);
        else if (node_is(item.node, "then"))
            add_consequence(&consequences, item, 0);
        else if (node_is(item.node, "require"))
            sheet_add_requirement(&requirements, item);
        else if (!node_is(item.node, "board")) /* which has a section of its own */
            sheet_add_other(&others, item, 0);
    }

    article_add(sheet, BLOCK_HEADING, "Order: %s", about.name);
    sheet_add_paragraph(sheet, about);
    sheet_add_table(sheet, facts);
    sheet_add_table(sheet, requirements);
    article_append(sheet, rolls.blocks, rolls.count);
    sheet_add_table(sheet, consequences);
    sheet_add_table(sheet, endings_of(order));
    sheet_add_table(sheet, others);
    sheet_add_terms(sheet, terms, &wording);
}
