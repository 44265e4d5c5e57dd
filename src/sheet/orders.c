/* A panel for each order, and one for the requirements that several of them share. */
#include "sheet/sections.h"

#include "write/article.h"

#include <string.h>

enum { FEWEST_SHARING = 3 };

static const char *phase_words(const Scene *scene)
{
    if (scene->order->phase == NOT_FOUND)
        return NULL;
    const Expr *phase = fold_let(scene, scene->order->phase);
    if (phase->kind == EXPR_IF && expr_is(phase->operands[1], VALUE_NONE))
        return arena_format(scene->arena, "%s, or any if %s",
                            english_term(scene, phase->operands[2]),
                            english_condition(scene, phase->operands[0]));
    if (phase->kind == EXPR_IF && expr_is(phase->operands[2], VALUE_NONE))
        return arena_format(scene->arena, "%s if %s; otherwise any",
                            english_term(scene, phase->operands[1]),
                            english_condition(scene, phase->operands[0]));
    return expr_is(phase, VALUE_NONE)
               ? NULL
               : prose_replaced(english_value(scene, phase), "otherwise none", "otherwise any",
                                scene->arena);
}

static void add_roles(Panel *panel, const OrderType *order)
{
    Text text = text_new(panel->arena);
    const Role *end = order->roles + order->role_count;
    for (const Role *role = order->roles; role < end; role++) {
        if (!role->many && !role->optional && role->heading.text == NULL)
            continue;
        text_add(&text, text.length == 0                      ? ""
                        : prose_ends(text_string(&text), ")") ? "; "
                                                              : " and ");
        text_add(&text, name_spoken(panel->arena, role->heading.id));
        if (role + 1 < end && role[1].many == role->many && role[1].optional == role->optional &&
            role->heading.text == NULL && role[1].heading.text == NULL)
            continue;
        text_format(&text, " (%s%s%s)",
                    role->many ? (role->optional ? "any number" : "one or more")
                               : (role->optional ? "one or none" : "one"),
                    role->heading.text ? ": " : "",
                    role->heading.text ? prose_lowered(role->heading.text, panel->arena) : "");
    }
    if (text.length > 0)
        panel_say(panel, "Taking part", text_string(&text));
}

static void add_opening(Panel *panel, const Scene *scene, const Scene *board)
{
    Arena *arena = scene->arena;
    const Heading *heading = &scene->order->heading;
    const char *phase = phase_words(scene);
    if (phase == NULL && board != NULL)
        phase = phase_words(board);
    const bool is_short = phase != NULL && strchr(phase, ',') == NULL && strchr(phase, ';') == NULL;
    Text note = text_new(arena);
    if (is_short)
        text_format(&note, "%s phase", phase);
    if (scene->order->any_half) {
        text_separate(&note, ", ");
        text_add(&note, "in either side's half");
    }
    if (heading->page != NULL) {
        text_separate(&note, ", ");
        text_add(&note, page_of(heading, arena));
    }
    panel->note = note.length > 0 ? text_string(&note) : NULL;
    if (heading->text != NULL)
        panel_say(panel, NULL, heading->text);
    if (phase != NULL && !is_short)
        panel_say(panel, "Phase", phase);
    add_roles(panel, scene->order);
}

static bool is_common(const Rules *rules, const Requirements *all, size_t kind, Passage line)
{
    size_t count = 0;
    for (size_t i = 0; i < rules->order_count && count < FEWEST_SHARING; i++)
        count += passages_have(all[i].lists[kind], line);
    return count == FEWEST_SHARING;
}

/* Names the orders that have the requirement. */
static const char *sharers_of(const Rules *rules, const Requirements *all, size_t kind,
                              Passage line, Arena *arena)
{
    const char **with = NULL;
    const char **without = NULL;
    size_t with_count = 0;
    size_t without_count = 0;
    for (size_t i = 0; i < rules->order_count; i++) {
        const char *name = name_of(&rules->orders[i].heading, arena);
        if (passages_have(all[i].lists[kind], line))
            *APPEND(arena, with, with_count) = name;
        else
            *APPEND(arena, without, without_count) = name;
    }
    if (without_count == 0)
        return "Any order";
    if (without_count + 2 <= with_count)
        return arena_format(arena, "Any order but %s",
                            english_list(without, without_count, " or ", arena));
    return capitalised(english_list(with, with_count, " or ", arena), arena);
}

typedef struct {
    const char *orders;
    Requirements requirements;
} Shared;

/* Gives what is left to each order. */
static Requirements *take_out_shared(Panel *panel, const Rules *rules, const Requirements *all)
{
    Arena *arena = panel->arena;
    Requirements *left = ARENA_NEW(arena, Requirements, rules->order_count + 1);
    Requirements taken = {0};
    Shared *shared = NULL;
    size_t count = 0;
    for (size_t i = 0; i < REQUIREMENT_KIND_COUNT * rules->order_count; i++) {
        const size_t order = i / REQUIREMENT_KIND_COUNT;
        const size_t kind = i % REQUIREMENT_KIND_COUNT;
        const Passages lines = all[order].lists[kind];
        for (size_t l = 0; l < lines.count; l++) {
            const Passage line = lines.items[l];
            if (passages_have(taken.lists[kind], line))
                continue;
            if (!is_common(rules, all, kind, line)) {
                passages_add(&left[order].lists[kind], line, arena);
                continue;
            }
            const char *orders = sharers_of(rules, all, kind, line, arena);
            size_t s = 0;
            while (s < count && strcmp(shared[s].orders, orders) != 0)
                s++;
            if (s == count)
                *APPEND(arena, shared, count) = (Shared){.orders = orders};
            passages_add(&shared[s].requirements.lists[kind], line, arena);
            passages_add(&taken.lists[kind], line, arena);
        }
    }
    for (size_t s = 0; s < count; s++)
        add_requirements(panel, rules, shared[s].requirements, shared[s].orders);
    return left;
}

static void add_order(Sheet *sheet, Scene *scene, const Scene *board, Requirements requirements)
{
    Arena *arena = sheet->arena;
    const Heading *heading = &scene->order->heading;
    Panel panel = {.arena = arena,
                   .title = marked(title_of(heading, arena), marks_of(heading), arena),
                   .is_order = true};
    add_opening(&panel, scene, board);
    add_requirements(&panel, scene->making->rules, requirements, NULL);
    add_consequences(&panel, scene, add_steps(&panel, scene));
    Panel terms = {.arena = arena};
    add_mentions(&terms, scene);
    if (terms.part_count > 0)
        panel_add(&panel, PART_STEP, (Passage){.lead = "Terms"});
    panel_append(&panel, &terms);
    *APPEND(arena, sheet->panels, sheet->panel_count) = panel;
}

void add_orders(Sheet *sheet, Making *making)
{
    Arena *arena = sheet->arena;
    const Rules *rules = making->rules;
    Scene *scenes = ARENA_NEW(arena, Scene, rules->order_count + 1);
    Scene *boards = ARENA_NEW(arena, Scene, rules->order_count + 1);
    Requirements *all = ARENA_NEW(arena, Requirements, rules->order_count + 1);
    for (size_t i = 0; i < rules->order_count; i++) {
        scenes[i] = scene_new(making, &rules->orders[i], making->options);
        gather_requirements(&all[i], &scenes[i], false);
        if (rules->board.orders[i].present) {
            boards[i] = scene_on_board(&scenes[i], &rules->board.orders[i].before, false);
            gather_requirements(&all[i], &boards[i], false);
        }
    }
    Panel shared = {.arena = arena, .title = "For several orders"};
    const Requirements *left = take_out_shared(&shared, rules, all);
    if (shared.part_count > 0)
        *APPEND(arena, sheet->panels, sheet->panel_count) = shared;
    for (size_t i = 0; i < rules->order_count; i++)
        add_order(sheet, &scenes[i], boards[i].order ? &boards[i] : NULL, left[i]);
    Panel effects = {.arena = arena, .title = "Effects"};
    for (size_t i = 0; i < making->effects.count; i++)
        panel_add(&effects, PART_SENTENCE, making->effects.items[i]);
    if (effects.part_count > 0)
        *APPEND(arena, sheet->panels, sheet->panel_count) = effects;
}
