/* What units, sides and the turn have: their figures in tables, and what their words mean. */
#include "sheet/sections.h"

static OwnerKind owner_of(const OwnFigure *figure)
{
    return figure->scene->order->paths[figure->scene->self].owner;
}

static const Attribute *key_of(const OwnFigure *figure)
{
    const bool is_tabled = figure->key != NULL && figure->value->type->kind != TYPE_YES_NO;
    return is_tabled ? scene_attribute(figure->scene, figure->key) : NULL;
}

static const char *figure_title(const OwnFigure *figure)
{
    const Scene *scene = figure->scene;
    return marked(title_of(&figure->value->definition->heading, scene->arena),
                  marks_with(scene, (Marks){0}, figure->value), scene->arena);
}

/* One row for each of the attribute's words, and a column for each figure that goes by it. */
static bool add_figures_by(Panel *panel, const Making *making, const Attribute *key)
{
    Arena *arena = panel->arena;
    const OwnFigure **columns = NULL;
    size_t count = 0;
    for (size_t i = 0; i < making->figure_count; i++)
        if (key_of(&making->figures[i]) == key)
            *APPEND(arena, columns, count) = &making->figures[i];
    if (count == 0)
        return false;
    panel_table(panel, 0);
    panel_text_cell(panel, marked(title_of(&key->heading, arena), marks_of(&key->heading), arena));
    for (size_t c = 0; c < count; c++)
        panel_text_cell(panel, figure_title(columns[c]));
    for (Value value = 0; value <= key->type->high; value++) {
        panel_row(panel);
        panel_cell(panel, (Passage){.lead = name_value(columns[0]->scene, key->type, value)});
        for (size_t c = 0; c < count; c++) {
            const OwnFigure *figure = columns[c];
            const Expr *cell =
                fold_supposing(figure->scene, figure->value, &(Supposed){figure->key, value}, 1);
            panel_text_cell(panel,
                            figure->is_used[value] ? english_value(figure->scene, cell) : "–");
        }
    }
    for (size_t c = 0; c < count; c++) {
        const Heading *heading = &columns[c]->value->definition->heading;
        if (heading->text != NULL)
            panel_say(panel, title_of(heading, arena), prose_lowered(heading->text, arena));
    }
    return true;
}

static void add_other_figure(Panel *panel, OwnFigure figure)
{
    const char *text = figure.value->definition->heading.text;
    if (text != NULL && reads_bookkeeping(figure.scene, figure.value))
        panel_say(panel, figure_title(&figure), prose_lowered(text, panel->arena));
    else
        add_value(panel, figure.scene, (Passage){.lead = figure_title(&figure), .note = text},
                  figure.value);
}

/* Its default or definition, and in `scene` the way to word it. NULL if it has none. */
static const Expr *fallback_of(Scene *scene, const Attribute *attribute)
{
    for (size_t i = 0; i < scene->order->reference_count; i++) {
        const Reference *reference = &scene->order->references[i];
        if (scene_referred_to(scene, i) == attribute && reference->fallback != NULL) {
            scene->self = reference->path;
            return fold(scene, reference->fallback);
        }
    }
    return NULL;
}

/* With neither text nor note if there is nothing to say. */
static Passage attribute_words(Scene scene, const Attribute *attribute)
{
    enum { WIDE_RANGE = 30, SHORT_RULE = 5 };
    Arena *arena = scene.arena;
    const Type *type = attribute->type;
    const Expr *fallback = fallback_of(&scene, attribute);
    const char *description = description_of(&attribute->heading, arena);
    const bool is_derived = attribute->default_kind == DEFAULT_DERIVED;
    Text text = text_new(arena);
    if (fallback != NULL && is_derived && !reads_bookkeeping(&scene, fallback) &&
        (description == NULL || expr_size(fallback, SHORT_RULE) <= SHORT_RULE))
        text_format(&text, "%s%s", type->kind == TYPE_YES_NO ? "if " : "",
                    english_value(&scene, fallback));
    else if (attribute->total != NOT_FOUND)
        text_format(
            &text, "the sum of its units' %s%s",
            name_of(&scene.making->rules->attributes[OWNER_UNIT].items[attribute->total].heading,
                    arena),
            attribute->at_start ? " as they came on" : "");
    else if (type->kind == TYPE_WORD ||
             (type->kind == TYPE_NUMBER && type->high - type->low < WIDE_RANGE))
        text_add(&text, english_values(&scene, type));
    const bool is_usual = type->kind == TYPE_NUMBER && attribute->default_kind == DEFAULT_VALUE &&
                          attribute->default_value != type->low;
    if (is_usual || (fallback != NULL && !is_derived && type->kind != TYPE_YES_NO)) {
        text_separate(&text, "; ");
        text_format(&text, "usually %s",
                    is_usual ? name_value(&scene, type, attribute->default_value)
                             : english_value(&scene, fallback));
    } else if (attribute->default_kind == DEFAULT_UNSET) {
        text_separate(&text, "; ");
        text_add(&text, SHEET_BLANK);
    }
    Passage words = {
        .lead = marked(title_of(&attribute->heading, arena), marks_of(&attribute->heading), arena)};
    if (text.length > 0)
        return (Passage){words.lead, text_string(&text), description};
    words.text = description ? prose_lowered(description, arena) : NULL;
    return words;
}

/* What makes a unit the unit that it is, or anything else that the sheet has named. */
static bool is_worth_listing(const Making *making, OwnerKind owner, size_t index)
{
    const Attribute *attribute = &making->rules->attributes[owner].items[index];
    if (attribute->automatic || (attribute->hidden && attribute->heading.text == NULL))
        return false;
    return making->is_named[owner][index] ||
           (owner == OWNER_UNIT && !attribute->hidden && attribute->lasts == LASTS_UNTIL_CHANGED &&
            (attribute->type->kind == TYPE_WORD || attribute->type->kind == TYPE_NUMBER)) ||
           (!attribute->hidden && attribute->default_kind == DEFAULT_DERIVED);
}

/* Rules that test strength themselves say so under their orders. */
static void add_strength(Panel *panel, const Scene *scene)
{
    const Rules *rules = scene->making->rules;
    if (rules->strength == NOT_FOUND || rules->tests_actors_strength ||
        rules->tests_targets_strength)
        return;
    const Expr *strength = fold_let(scene, rules->strength);
    const Expr *none_left = expr_operation(scene->arena, EXPR_AT_MOST, strength,
                                           expr_constant(scene->arena, &NUMBER_TYPE, 0));
    if (strength->kind == EXPR_IF && expr_is(strength->operands[1], 0) &&
        expr_is_fixed(strength->operands[2]) && strength->operands[2]->value > 0)
        none_left = strength->operands[0];
    if (none_left->kind != EXPR_CONSTANT)
        panel_say(panel, "Out of play",
                  arena_format(scene->arena, "if %s",
                               prose_replaced(english_condition(scene, none_left), " at most 0",
                                              " down to 0", scene->arena)));
}

void add_owners(Panel *panel, Making *making, OwnerKind owner)
{
    Arena *arena = panel->arena;
    const Attributes *attributes = &making->rules->attributes[owner];
    Scene *scene = ARENA_NEW(arena, Scene, 1);
    *scene = scene_new(making, &making->rules->lone_unit, making->options);
    Requirements requirements = {0};
    if (owner == OWNER_UNIT)
        gather_requirements(&requirements, scene, true);

    /* Explaining one thing may name another, so this goes on until nothing is new. */
    Passage *words = ARENA_NEW(arena, Passage, attributes->count + 1);
    Panel others = {.arena = arena};
    size_t figure = 0;
    for (bool found_more = true; found_more;) {
        found_more = figure < making->figure_count;
        for (; figure < making->figure_count; figure++)
            if (owner_of(&making->figures[figure]) == owner && !key_of(&making->figures[figure]))
                add_other_figure(&others, making->figures[figure]);
        for (size_t i = 0; i < attributes->count; i++) {
            if (words[i].lead == NULL && is_worth_listing(making, owner, i)) {
                words[i] = attribute_words(*scene, &attributes->items[i]);
                found_more = true;
            }
        }
    }
    for (size_t i = 0; i < attributes->count; i++)
        if (add_figures_by(panel, making, &attributes->items[i]) && words[i].note == NULL)
            words[i].text = NULL;
    for (size_t i = 0; i < attributes->count; i++)
        if (words[i].text != NULL)
            panel_add(panel, PART_SENTENCE, words[i]);
    panel_append(panel, &others);
    if (owner == OWNER_UNIT)
        add_strength(panel, scene);
    add_requirements(panel, making->rules, requirements, "To field a unit");
    add_mentions(panel, scene);
}
