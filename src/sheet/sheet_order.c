/* The section of a sheet for one order type. */
#include "sheet/sheet_rows.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>

typedef struct {
    bool has_score; /* its bands divide a number */
    SheetTable modifiers;
    SheetTable readings;
    SheetTable bands;
    SheetRow about;
} RollTables;

typedef struct {
    SheetTable facts;
    SheetTable requirements;
    SheetSection rolls;
    SheetTable terms;
    SheetTable consequences;
} OrderTables;

typedef struct {
    const char *text; /* NULL if there is no bound */
    bool inclusive;
} Bound;

/* "below 3" is easier to use as "2 or less". */
static Bound bound_of(Wording *wording, const Setting *setting, const XmlNode *node, int inward)
{
    const char *inclusive = wording_of(wording, setting, node, inward > 0 ? "from" : "to");
    const char *exclusive = wording_of(wording, setting, node, inward > 0 ? "above" : "below");
    int number = 0;
    if (exclusive && number_parse(exclusive, &number))
        return (Bound){arena_format(wording->arena, "%lld", (long long)number + inward), true};
    return (Bound){inclusive ? inclusive : exclusive, inclusive != NULL};
}

static const char *scores_of(Wording *wording, const Setting *setting, const XmlNode *node)
{
    const Bound low = bound_of(wording, setting, node, 1);
    const Bound high = bound_of(wording, setting, node, -1);
    if (low.inclusive && high.inclusive)
        return name_equal(low.text, high.text) && *low.text == *high.text
                   ? low.text
                   : arena_format(wording->arena, "%s to %s", low.text, high.text);
    Text text = text_new(wording->arena);
    if (low.text)
        text_format(&text, low.inclusive ? "%s or more" : "above %s", low.text);
    if (high.text) {
        text_separate(&text, ", and ");
        text_format(&text, high.inclusive ? "%s or less" : "below %s", high.text);
    }
    return text.length > 0 ? text_string(&text) : "any";
}

static const char *one_less(const char *rank, Arena *arena)
{
    int number = 1;
    return arena_format(arena, "%d", rank && number_parse(rank, &number) ? number - 1 : 0);
}

static void describe_reading(Wording *wording, const Setting *setting, const XmlNode *node,
                             SheetRow *row)
{
    const char *face = wording_of(wording, setting, node, "face");
    if (node_is(node, "pick")) {
        const char *end = node_get(node, "highest") ? "highest" : "lowest";
        row->value = node_says(node, end, "1")
                         ? arena_format(wording->arena, "the %s die", end)
                         : arena_format(wording->arena, "%s but %s", end,
                                        one_less(node_get(node, end), wording->arena));
    } else if (face) {
        row->value = arena_format(wording->arena, "dice showing %s", face);
    } else {
        row->value =
            arena_format(wording->arena, "dice scoring %s", scores_of(wording, setting, node));
        row_note(wording, row, "always a natural", node_get(node, "always"));
        row_note(wording, row, "never a natural", node_get(node, "never"));
    }
}

static void describe_band(Wording *wording, const Setting *setting, const XmlNode *node,
                          bool has_score, SheetRow *row)
{
    const Pieces choices = pieces_of(node_get(node, "result"), " ", wording->arena);
    row->value = name_spoken(wording->arena, node_get(node, "result"));
    row->name = has_score ? scores_of(wording, setting, node) : NULL;
    if (node_is(node, "otherwise"))
        row->name = "otherwise";
    if (choices.count > 2 && name_equal(choices.items[1], "or") && !row->text)
        row->text = "The player chooses";
}

static void add_to_roll(Wording *wording, const Setting *setting, const XmlNode *node,
                        void *context)
{
    RollTables *tables = context;
    const char *condition = NULL;
    if (!wording_condition(wording, setting, node, &condition))
        return;
    SheetRow row = row_for(wording, setting, node);
    row_note(wording, &row, "if", condition);
    if (node_is(node, "modifier")) {
        row.value = row.marks.not_public ? "?" : wording_of(wording, setting, node, "add");
        sheet_add_row(wording, &tables->modifiers, row);
    } else if (node_is(node, "count") || node_is(node, "pick")) {
        describe_reading(wording, setting, node, &row);
        sheet_add_row(wording, &tables->readings, row);
    } else if (node_is(node, "band") || node_is(node, "otherwise")) {
        describe_band(wording, setting, node, tables->has_score, &row);
        sheet_add_row(wording, &tables->bands, row);
    } else if (node_is(node, "keep")) {
        row_note(wording, &tables->about, "keep the highest",
                 wording_of(wording, setting, node, "highest"));
        row_note(wording, &tables->about, "keep the lowest",
                 wording_of(wording, setting, node, "lowest"));
    }
}

static void describe_roll(Wording *wording, const Setting *setting, const XmlNode *node,
                          SheetRow *about)
{
    const char *number = wording_of(wording, setting, node, "number");
    const char *die = wording_of(wording, setting, node, "die");
    if (number && die && !strchr(number, ' ') && !strchr(die, ' ')) {
        row_note(wording, about, "throw", arena_format(wording->arena, "%s x %s", number, die));
    } else {
        row_note(wording, about, "number of dice:", number);
        row_note(wording, about, "die:", die);
    }
    row_note(wording, about, "thrown for the", node_get(node, "by"));
    row_note(wording, about, "the modifiers count as", wording_of(wording, setting, node, "bonus"));
    row_note(wording, about, "against", wording_of(wording, setting, node, "against"));
    if (!node_flag(node, "complete", true))
        row_note(wording, about, "", "the rule book has more modifiers");
}

static void describe_result(Wording *wording, const Setting *setting, const XmlNode *node,
                            SheetRow *about)
{
    row_note(wording, about, "is", wording_of(wording, setting, node, "is"));
    row_note(wording, about, "the score is", wording_of(wording, setting, node, "on"));
    if (!node_says(node, "from", "report"))
        return;
    const size_t index = name_table_find(&wording->order->result_names, node_get(node, "id"));
    if (index == NOT_FOUND)
        return;
    const Type *type = wording->order->results[index].type;
    row_note(wording, about,
             "as the report says:", type_show_set(type, type_everything(type), wording->arena));
}

/* A roll or a result. */
static void add_resolution(Wording *wording, const Setting *setting, const XmlNode *node,
                           SheetSection *section)
{
    const char *condition = NULL;
    if (!wording_condition(wording, setting, node, &condition))
        return;
    const bool is_roll = node_is(node, "roll");
    RollTables tables = {.has_score = is_roll || node_get(node, "on"),
                         .modifiers = {.name_label = "Modifier", .value_label = "Add"},
                         .readings = {.name_label = "Reading", .value_label = "Is"},
                         .bands = {.name_label = "Total", .value_label = "Result"},
                         .about = row_for(wording, setting, node)};
    row_note(wording, &tables.about, "only if", wording_both(wording, setting->group, condition));
    for (const XmlNode *own = node->first_child; own; own = own->next)
        if (node_is(own, "table") && node_get(own, MARK_REMOVED))
            tables.about.marks.removed = node_get(own, MARK_REMOVED);
    (is_roll ? describe_roll : describe_result)(wording, setting, node, &tables.about);
    sheet_walk(wording, &(Setting){0}, node, add_to_roll, &tables);
    if (!is_roll)
        tables.bands.name_label = tables.has_score ? "Score" : "";

    const char *dice = node_get(node, "dice");
    tables.modifiers.heading =
        arena_format(wording->arena, "%s: %s%s%s", is_roll ? "Roll" : "Result", tables.about.name,
                     dice ? ", " : "", dice ? dice : "");
    tables.modifiers.about = tables.about;
    *APPEND(wording->arena, section->tables, section->table_count) = tables.modifiers;
    sheet_add_table(wording, section, tables.readings);
    sheet_add_table(wording, section, tables.bands);
}

/* NULL if the step only holds or calls others. */
static const char *action_of(Wording *wording, const Setting *setting, const XmlNode *node)
{
    Arena *arena = wording->arena;
    const char *to = wording_of(wording, setting, node, "to");
    const char *set = wording_of(wording, setting, node, "set");
    const char *forget = wording_of(wording, setting, node, "forget");
    const char *reset = wording_of(wording, setting, node, "reset");
    const char *amount = wording_of(wording, setting, node, "value");
    if (amount && *amount == '-' && !strpbrk(amount + 1, " +-"))
        return arena_format(arena, "take %s from %s", amount + 1, to);
    if (amount)
        return arena_format(arena, "add %s to %s", amount, to);
    if (set)
        return arena_format(arena, "%s becomes %s", set, to);
    if (forget)
        return arena_format(arena, "%s is no longer known", forget);
    return reset ? arena_format(arena, "%s returns to its default", reset) : NULL;
}

static void add_consequence(Wording *wording, const Setting *setting, const XmlNode *node,
                            size_t depth, SheetTable *table);

static void add_steps(Wording *wording, const Setting *setting, const XmlNode *parent, size_t depth,
                      SheetTable *table)
{
    for (const XmlNode *child = parent->first_child; child; child = child->next)
        add_consequence(wording, setting, child, depth, table);
}

static void add_consequence(Wording *wording, const Setting *setting, const XmlNode *node,
                            size_t depth, SheetTable *table)
{
    const char *condition = NULL;
    if (!wording_condition(wording, setting, node, &condition))
        return;
    condition = wording_both(wording, setting->group, condition);
    const char *each = wording_each(wording, setting, node);
    const char *action = action_of(wording, setting, node);
    Text line = text_new(wording->arena);
    if (each)
        text_format(&line, "%s%s", each, condition ? ", " : ":");
    if (condition)
        text_format(&line, "if %s:", condition);
    if (action) {
        text_separate(&line, " ");
        text_add(&line, action);
    }

    Setting inside = *setting;
    inside.group = NULL;
    inside.marks = marks_of(node, setting->marks);
    if (line.length > 0) {
        SheetRow row = row_for(wording, setting, node);
        sheet_add_row(wording, table,
                      (SheetRow){.text = row.text,
                                 .rule = text_string(&line),
                                 .depth = depth++,
                                 .marks = row.marks});
        inside.marks = (SheetMarks){0};
    }
    const Pieces calls = pieces_of(node_get(node, "do"), ",", wording->arena);
    for (size_t i = 0; i < calls.count; i++) {
        const PartCall call = wording_call(wording, &inside, node, "consequence", calls.items[i]);
        if (call.part)
            add_steps(wording, &call.inside, call.part, depth, table);
    }
    add_steps(wording, &inside, node, depth, table);
}

static SheetRow row_for_role(const Wording *wording, const Setting *setting, const XmlNode *node)
{
    SheetRow row = row_for(wording, setting, node);
    row.value =
        arena_format(wording->arena, "%s%s", node_flag(node, "many", false) ? "units" : "a unit",
                     node_flag(node, "optional", false) ? ", or none" : "");
    return row;
}

static void add_to_order(Wording *wording, const Setting *setting, const XmlNode *node,
                         void *context)
{
    OrderTables *tables = context;
    if (node_is(node, "role"))
        sheet_add_row(wording, &tables->facts, row_for_role(wording, setting, node));
    else if (node_is(node, "fact"))
        sheet_add_row(wording, &tables->facts,
                      row_for_attribute(wording, setting, node, &wording->order->facts));
    else if (node_is(node, "let"))
        sheet_add_row(wording, &tables->terms, row_for_term(wording, setting, node));
    else if (node_is(node, "roll") || node_is(node, "result"))
        add_resolution(wording, setting, node, &tables->rolls);
    else if (node_is(node, "then"))
        add_consequence(wording, setting, node, 0, &tables->consequences);
    else
        sheet_add_requirement(wording, setting, node, &tables->requirements);
}

SheetSection sheet_order(const Rules *rules, const XmlNode *node, Arena *arena)
{
    Wording wording = {
        .arena = arena, .root = rules->tree, .order = order_find(rules, node_id(node))};
    const Setting setting = {0};
    SheetSection section = {.about = row_for(&wording, &setting, node)};
    section.heading = arena_format(arena, "Order: %s", section.about.name);
    row_note(&wording, &section.about, "phase:", wording_of(&wording, &setting, node, "phase"));
    if (wording.order->any_half)
        row_note(&wording, &section.about, "", "in either side's half of the turn");

    OrderTables tables = {.facts = {.name_label = "Fact", .value_label = "Values"},
                          .requirements = {.heading = "Not allowed"},
                          .consequences = {.heading = "Afterwards"}};
    sheet_walk(&wording, &setting, node, add_to_order, &tables);
    sheet_add_table(&wording, &section, tables.facts);
    sheet_add_table(&wording, &section, tables.requirements);
    for (size_t i = 0; i < tables.rolls.table_count; i++)
        *APPEND(arena, section.tables, section.table_count) = tables.rolls.tables[i];
    sheet_add_table(&wording, &section, tables.consequences);
    sheet_add_terms(&wording, &section, tables.terms);
    return section;
}
