/* An order's rolls, results and choices in a listing. */
#include "sheet/listing/rows.h"

#include "base/number.h"

#include <string.h>

typedef struct {
    const char *text; /* NULL if there is no bound */
    bool inclusive;
} Bound;

/* "below 3" is easier to use as "2 or less". */
static Bound bound_of(ListedItem item, int inward)
{
    const char *inclusive = wording_of(item, inward > 0 ? "from" : "to");
    const Expression exclusive = expression_of(item, inward > 0 ? "above" : "below");
    Value number = 0;
    if (expression_is_number(exclusive, &number))
        return (Bound){arena_format(item.wording->arena, "%d", (int)number + inward), true};
    return (Bound){inclusive ? inclusive : wording_expression(item.wording, exclusive, false),
                   inclusive != NULL};
}

static const char *scores_of(ListedItem item)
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

static void describe_reading(ListedItem item, ListedRow *row)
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
static void describe_dice(ListedItem item, ListedRow *about)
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
static void describe_more_throws(ListedItem item, ListedRow *row)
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

static void describe_band(ListedItem item, bool has_score, ListedRow *row)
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

static void describe_cap(ListedItem item, ListedRow *row)
{
    row->name = "cap";
    row_note(row, "the net is never below", wording_of(item, "from"));
    row_note(row, node_get(item.node, "from") ? "never above" : "the net is never above",
             wording_of(item, "to"));
}

static void describe_roll(ListedItem item, ListedRow *about)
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

static void describe_result(ListedItem item, ListedRow *about)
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

void listing_add_roll_or_result(Article *listing, ListedItem roll)
{
    if (!wording_condition(roll, &roll.cases))
        return;
    const bool is_roll = node_is(roll.node, "roll");
    const bool has_score = is_roll || node_get(roll.node, "on");
    const char *head = has_score ? "Score|Result" : "|Result";
    Article throws = listing_table(listing->arena, NULL, "Throw|Which");
    Article modifiers = listing_table(listing->arena, NULL, "Modifier|Add");
    Article readings = listing_table(listing->arena, NULL, "Reading|Is");
    Article bands = listing_table(listing->arena, NULL, is_roll ? "Total|Result" : head);
    Article others = listing_table(listing->arena, NULL, NULL);
    ListedRow about = row_for(roll);
    row_note(&about, "only if", roll.cases.text);
    (is_roll ? describe_roll : describe_result)(roll, &about);

    /* The roll's conditions and marks are said once, and not on each row. */
    const ListedItems contents =
        item_contents((ListedItem){.wording = roll.wording, .node = roll.node});
    for (size_t i = 0; i < contents.count; i++) {
        const ListedItem item = contents.items[i];
        Condition when = {0};
        if (!wording_condition(item, &when))
            continue;
        ListedRow row = row_for(item);
        row_note(&row, "if", when.text);
        if (node_is(item.node, "modifier")) {
            row.value = row.marks.not_public ? "?" : wording_of(item, "add");
            listing_add_row(&modifiers, row);
        } else if (node_is(item.node, "cap")) {
            describe_cap(item, &row);
            listing_add_row(&modifiers, row);
        } else if (node_is(item.node, "with") || node_is(item.node, "reroll") ||
                   node_is(item.node, "explode")) {
            describe_more_throws(item, &row);
            listing_add_row(&throws, row);
        } else if (node_is(item.node, "count") || node_is(item.node, "pick") ||
                   node_is(item.node, "running")) {
            describe_reading(item, &row);
            listing_add_row(&readings, row);
        } else if (node_is(item.node, "band") || node_is(item.node, "otherwise") ||
                   node_is(item.node, "natural")) {
            describe_band(item, has_score, &row);
            listing_add_row(&bands, row);
        } else if (node_is(item.node, "keep")) {
            row_note(&about, "keep the highest", wording_of(item, "highest"));
            row_note(&about, "keep the lowest", wording_of(item, "lowest"));
        } else if (node_is(item.node, "table")) { /* the roll's own copy, made by house rules */
            about.marks.removed = item.marks.removed ? item.marks.removed : about.marks.removed;
        } else if (!node_is(item.node, "outcome")) { /* which only words and weighs a result */
            listing_add_other(&others, item, 0);
        }
    }

    const char *dice = node_get(roll.node, "dice");
    article_add(listing, BLOCK_SUBHEADING, "%s: %s%s%s",
                node_get(roll.node, "deck") ? "Draw"
                : is_roll                   ? "Roll"
                                            : "Result",
                about.name, dice ? ", " : "", dice ? dice : "");
    listing_add_paragraph(listing, about);
    listing_add_table(listing, throws);
    listing_add_table(listing, modifiers);
    listing_add_table(listing, readings);
    listing_add_table(listing, bands);
    listing_add_table(listing, others);
}

void listing_add_choice(Article *listing, ListedItem choice)
{
    if (!wording_condition(choice, &choice.cases))
        return;
    Arena *arena = listing->arena;
    ListedRow about = row_for(choice);
    const char *by = wording_of(choice, "by");
    const bool is_role = !by || expression_is_short(expression_of(choice, "by"));
    row_note(&about, "only if", choice.cases.text);
    row_note(&about, is_role ? "chosen by the" : "who chooses:", by ? by : "unit");
    const Words rolls = words_split(node_get(choice.node, "among"), ", \t\n\r", arena);
    for (size_t i = 0; i < rolls.count; i++)
        row_note(&about, i == 0 ? "any face showing in" : "or, if it was thrown, in",
                 name_spoken(arena, rolls.items[i].text));

    Article allowed = listing_table(arena, NULL, "|May choose");
    const ListedItems contents =
        item_contents((ListedItem){.wording = choice.wording, .node = choice.node});
    bool lists_any = rolls.count > 0;
    for (size_t i = 0; i < contents.count; i++) {
        const ListedItem item = contents.items[i];
        Condition when = {0};
        lists_any = lists_any || node_is(item.node, "allow");
        if (!node_is(item.node, "allow") || !wording_condition(item, &when))
            continue;
        ListedRow row = row_for(item);
        const char *value = node_get(item.node, "value");
        row.name = NULL;
        row.value = value ? name_spoken(arena, value) : scores_of(item);
        row_note(&row, "if it is",
                 value && strcmp(scores_of(item), "any") != 0 ? scores_of(item) : NULL);
        row_note(&row, "if", when.text);
        listing_add_row(&allowed, row);
    }
    const OrderType *order = choice.wording->order;
    const size_t index = name_table_find(&order->result_names, node_id(choice.node));
    if (!lists_any && index != NOT_FOUND) {
        const Type *type = order->results[index].type;
        row_note(&about, "", type_show_set(type, type_everything(type), arena));
    }
    row_note(&about, "usually:", wording_of(choice, "usual"));

    article_add(listing, BLOCK_SUBHEADING, "Choice: %s", about.name);
    listing_add_paragraph(listing, about);
    listing_add_table(listing, allowed);
}
