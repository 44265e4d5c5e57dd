#include "judge/board_before.h"

#include "judge/explain_illegal.h"
#include "judge/only_if.h"
#include "judge/verdict.h"
#include "replay/read_attribute.h"

#include <string.h>

enum { MOST_WAYPOINTS = 1000 };

const BoardOrder *survey_rules(const Casting *casting)
{
    const Rules *rules = casting->judge->state->rules;
    for (size_t i = 0; i < rules->order_count; i++)
        if (casting->order == &rules->orders[i] && rules->board.orders[i].present)
            return &rules->board.orders[i];
    return NULL;
}

const char *survey_word(const Casting *casting, size_t role, const char *word)
{
    return arena_format(casting->arena, "%s.%s", casting->order->roles[role].heading.id, word);
}

/* Under rules that say nothing of boards, or outside the rules, any order may be a move. */
static bool may_move(const Casting *casting)
{
    const State *state = casting->judge->state;
    const BoardOrder *rules = survey_rules(casting);
    Diagnostics ignored = {.arena = casting->arena};
    return (rules != NULL && rules->moves) ||
           (state->board != NULL && !state->rules->board.present) ||
           field_flag(casting->tag, "house", &ignored);
}

/* NULL if the order lacks it, or has a fact of that name. */
static const char *move_word(const Casting *casting, const char *name)
{
    const bool is_fact = name_table_find(&casting->order->facts.names, name) != NOT_FOUND;
    return is_fact ? NULL : field_text(casting->tag, name);
}

bool survey_has_word(const Casting *casting, const char *name)
{
    if (name_equal(name, "to") || name_equal(name, "via") || name_equal(name, "facing"))
        return may_move(casting);
    const BoardOrder *rules = survey_rules(casting);
    for (size_t i = 0; rules != NULL && i < rules->sequel_count; i++)
        if (name_equal(name, survey_word(casting, rules->sequels[i].role, "to")))
            return true;
    for (size_t r = 0; r < casting->order->role_count; r++)
        if (name_equal(name, survey_word(casting, r, "at")) ||
            name_equal(name, survey_word(casting, r, "facing")))
            return true;
    return false;
}

static Placing placing_of(const Casting *casting)
{
    return (Placing){casting->judge->state, casting->tag, casting->findings};
}

static void read_via(const Casting *casting, Scene *scene)
{
    const Placing placing = placing_of(casting);
    const char *rest = move_word(casting, "via");
    for (const char *item = NULL; rest && (item = field_next_item(&rest, casting->arena));) {
        if (scene->via_count == MOST_WAYPOINTS) {
            field_refuse(casting->findings, "limit", casting->tag, "via",
                         "this list is too long: the limit is %d", MOST_WAYPOINTS);
            return;
        }
        const Goal goal = placing_goal(&placing, "via", item);
        if (goal.kind == GOAL_CELL)
            *APPEND(casting->arena, scene->via, scene->via_count) = goal.cell;
        else if (goal.kind == GOAL_BEYOND && scene->strays.kind == GOAL_UNSAID)
            scene->strays = goal;
    }
}

/* Without `to`: its length is given as 0, or it has a new facing and no length. */
static bool stays_put(const Casting *casting, const Scene *scene)
{
    for (size_t i = 0; i < casting->order->facts.count; i++) {
        const Attribute *fact = &casting->order->facts.items[i];
        const char *text = field_text(casting->tag, fact->heading.id);
        ValueSet steps;
        if (fact->measure == BOARD_STEPS && text != NULL)
            return type_read(fact->type, text, &steps) && set_only(steps) == 0;
    }
    return scene->has_facing;
}

static void read_move(const Casting *casting, Scene *scene)
{
    const Placing placing = placing_of(casting);
    scene->moves = true;
    scene->to = placing_goal(&placing, "to", move_word(casting, "to"));
    scene->has_facing =
        move_word(casting, "facing") != NULL && placing_facing(&placing, "facing", &scene->facing);
    read_via(casting, scene);
    if (scene->to.kind == GOAL_BEYOND)
        scene->strays = scene->to;
    scene->stays = scene->to.kind == GOAL_UNSAID && scene->unit != NULL &&
                   scene->unit->place.where == WHERE_CELL && stays_put(casting, scene);
    if (scene->stays)
        scene->to = (Goal){GOAL_CELL, scene->unit->place.cell};
}

static bool has_dotted_word(const XmlTag *tag)
{
    for (size_t i = 0; i < tag->attribute_count; i++)
        if (strchr(tag->attributes[i].name, '.') != NULL)
            return true;
    return false;
}

void survey_read(Casting *casting)
{
    const Placing placing = placing_of(casting);
    Scene *scene = ARENA_NEW(casting->arena, Scene, 1);
    *scene = (Scene){.state = placing.state, .arena = casting->arena};
    for (size_t r = 0; r < casting->order->role_count; r++) {
        const Party *party = &casting->cast->parties[r];
        if (party->count != 1)
            continue;
        if (r == 0)
            scene->unit = party->units[0];
        else if (role_is_target(&casting->order->roles[r]))
            scene->target = party->units[0];
        if (has_dotted_word(casting->tag))
            placing_read(&placing, party->units[0], survey_word(casting, r, "at"),
                         survey_word(casting, r, "facing"), PLACED_STATED);
    }
    if (may_move(casting))
        read_move(casting, scene);
    casting->cast->scene = scene;
}

bool survey_compare(const Casting *casting, const char *name, const Owner *unit, size_t attribute,
                    ValueSet stated)
{
    const Placing placing = placing_of(casting);
    const Attribute *rule = &placing.state->rules->attributes[unit->kind].items[attribute];
    Belief belief;
    if (rule->measure == BOARD_UNMEASURED ||
        !scene_attribute(casting->cast->scene, unit, attribute, &belief))
        return false;
    placing_compare(&placing, casting->cast->scene, name, unit, rule, &belief, stated);
    return true;
}

/* A fact that measures one unit, such as cover, is about the target. */
static const Owner *subject_of(const Scene *scene, const Attribute *fact)
{
    return (int)fact->measure >= BOARD_FIRST_OF_MOVE ? NULL : scene->target;
}

void survey_fill(const Casting *casting)
{
    const Cast *cast = casting->cast;
    const Scene alone = {.state = casting->judge->state, .arena = casting->arena};
    const Scene *scene = cast->scene != NULL ? cast->scene : &alone;
    for (size_t i = 0; i < cast->plan->input_count; i++) {
        const Input *input = &cast->plan->inputs[i];
        const size_t index = input->index;
        if (input->attribute == NULL || input->attribute->measure == BOARD_UNMEASURED)
            continue;
        if (input->kind == REFERENCE_ATTRIBUTE)
            (void)scene_attribute(scene, cast->owners[input->owner], index, &cast->beliefs[i]);
        else if (set_is_empty(casting->facts[index]))
            (void)scene_measure(scene, input->attribute, subject_of(scene, input->attribute),
                                &cast->beliefs[i]);
    }
}

Lens survey_trace(const Cast *cast, size_t input)
{
    const Input *about = &cast->plan->inputs[input];
    return scene_trace(cast->scene, about->attribute,
                       about->kind == REFERENCE_ATTRIBUTE
                           ? cast->owners[about->owner]
                           : subject_of(cast->scene, about->attribute));
}

Inquiry survey_open(const Casting *casting, const Order *procedure, ValueSet *facts)
{
    Casting part = *casting;
    part.order = procedure;
    part.facts = facts;
    part.cast = ARENA_NEW(casting->arena, Cast, 1);
    *part.cast = *casting->cast;
    casting_finish(&part);
    return inquiry_open(casting->judge->state, part.cast, NULL, casting->arena);
}

/* A stated length is as good as the direct one if it is that of the way round the enemy. */
static bool is_the_way_round(const Scene *scene, const Attribute *fact, ValueSet stated)
{
    Lens lens = scene_lens(scene);
    return fact->measure == BOARD_STEPS &&
           (set_equal(scene_measure_move(&lens, BOARD_STEPS_ROUND_ENEMY), stated) ||
            set_equal(scene_measure_move(&lens, BOARD_STEPS_ROUND_CONTACT), stated));
}

static void compare_facts(const Casting *casting)
{
    const Scene *scene = casting->cast->scene;
    const Placing placing = placing_of(casting);
    for (size_t i = 0; i < casting->order->facts.count; i++) {
        const Attribute *fact = &casting->order->facts.items[i];
        Belief belief;
        if (fact->measure != BOARD_UNMEASURED && !set_is_empty(casting->facts[i]) &&
            scene_measure(scene, fact, subject_of(scene, fact), &belief) &&
            !is_the_way_round(scene, fact, casting->facts[i]))
            placing_compare(&placing, scene, fact->heading.id, NULL, fact, &belief,
                            casting->facts[i]);
    }
}

static bool stays_on_board(const Casting *casting)
{
    const Scene *scene = casting->cast->scene;
    if (scene->strays.kind != GOAL_BEYOND)
        return true;
    const char *name = scene->to.kind == GOAL_BEYOND ? "to" : "via";
    diagnostics_add(casting->findings, SEVERITY_ERROR, "illegal",
                    xml_attribute_position(casting->tag->position, name), "%s",
                    placing_beyond(scene->state->board, scene->strays.cell, casting->arena));
    diagnostics_note(casting->findings, "for a unit that leaves the table, write to=\"off\"");
    placing_illustrate(scene, casting->findings);
    return false;
}

static bool keeps_sequence(const Casting *casting, const Inquiry *inquiry, JudgedOrder *judged)
{
    const Judge *judge = casting->judge;
    if (judge->in_sequence == NULL || inquiry->plan->order->phase == NOT_FOUND)
        return true;
    judged->cast.plan = inquiry->plan;
    return judge->in_sequence(judge->context, judged, inquiry_phase(inquiry));
}

static bool rests_on_the_board(const Inquiry *inquiry)
{
    for (size_t i = 0; i < inquiry->plan->input_count; i++)
        if (inquiry->cast->beliefs[i].measured &&
            inquiry->cast->beliefs[i].certainty == CERTAINTY_KNOWN)
            return true;
    return false;
}

/* The order cannot have been given where its units were last seen, so that is no guide to it. */
static void drop_stale_places(const Casting *casting)
{
    State *state = casting->judge->state;
    for (size_t r = 0; r < casting->order->role_count; r++) {
        const Party *party = &casting->cast->parties[r];
        for (size_t i = 0; i < party->count; i++) {
            Owner *unit = party->units[i];
            if (unit->place.where != WHERE_CELL || place_is_known(state, unit))
                continue;
            place_lose(state, unit, (Leeway){0}, casting->tag->position.line);
            place_forget_facing(unit);
        }
    }
}

bool survey_judge(const Casting *casting, JudgedOrder *judged)
{
    const BoardOrder *rules = survey_rules(casting);
    compare_facts(casting);
    const bool on_board = stays_on_board(casting);
    if (rules == NULL)
        return on_board;
    Inquiry inquiry =
        survey_open(casting, &rules->before,
                    ARENA_NEW(casting->arena, ValueSet, rules->before.facts.count + 1));
    inquiry_find_legal(&inquiry);
    if (inquiry.found.gave_up)
        return on_board;
    verdict_list_untested(&inquiry, judged);
    casting->cast->tested_on_board = rests_on_the_board(&inquiry);
    const bool in_sequence = keeps_sequence(casting, &inquiry, judged);
    if (inquiry.found.illegal) {
        breach_report_all(&inquiry, judged);
        return false;
    }
    only_if_add_provisos(&inquiry, judged);
    if (inquiry.revised && !casting->cast->scene->moves)
        drop_stale_places(casting);
    return on_board && in_sequence;
}

static void doubt_if_old(const State *state, Owner *unit)
{
    if (unit->place.where == WHERE_CELL && !place_is_known(state, unit))
        place_doubt(unit);
}

static bool is_belied(const Casting *casting, const JudgedOrder *judged, size_t index)
{
    const Scene *scene = casting->cast->scene;
    const Input *input = &casting->cast->plan->inputs[index];
    Belief belief = casting->cast->beliefs[index];
    if (input->attribute == NULL || input->attribute->measure == BOARD_UNMEASURED ||
        measure_is_of_aim(input->attribute->measure))
        return false;
    /* What the order states has hidden the board's word. */
    if (!belief.measured && input->kind == REFERENCE_FACT)
        (void)scene_measure(scene, input->attribute, subject_of(scene, input->attribute), &belief);
    const ValueSet shown = marginals_get(judged->working, (Slot)index);
    return belief.measured && !shown.unknown && !set_equal(belief.likely, belief.possible) &&
           set_is_empty(set_intersection(belief.likely, shown));
}

void survey_doubt_belied(const Casting *casting, const JudgedOrder *judged)
{
    const State *state = casting->judge->state;
    const Cast *cast = casting->cast;
    for (size_t i = 0; i < cast->plan->input_count; i++) {
        if (!is_belied(casting, judged, i))
            continue;
        if (cast->plan->inputs[i].kind == REFERENCE_ATTRIBUTE) {
            doubt_if_old(state, cast->owners[cast->plan->inputs[i].owner]);
            continue;
        }
        for (size_t r = 0; r < casting->order->role_count; r++)
            for (size_t u = 0; u < cast->parties[r].count; u++)
                doubt_if_old(state, cast->parties[r].units[u]);
    }
}

void survey_illustrate(const Inquiry *inquiry, Diagnostics *findings)
{
    for (const Diagnostic *finding = findings->first; finding != NULL; finding = finding->next)
        if (finding->picture != NULL)
            return;
    if (inquiry->cast->scene != NULL)
        placing_illustrate(inquiry->cast->scene, findings);
}
