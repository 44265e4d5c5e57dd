#include "odds/situation.h"

#include "base/suggestion.h"
#include "base/text.h"
#include "engine/relevance.h"
#include "odds/plan_edit.h"

#include <string.h>

static const Position typed = {0};

/* Starts a diagnostic with the name. */
static void refuse_fact(Diagnostics *problems, const char *code, const char *name)
{
    diagnostics_add(problems, SEVERITY_UNREADABLE, code, typed, "%s", "");
    situation_name_fact(problems, name);
}

static bool refuses_reference(const Attribute *attribute, const char *name, Diagnostics *problems)
{
    if (type_is_reference(attribute->type))
        diagnostics_add(problems, SEVERITY_UNREADABLE, "value", typed,
                        "\"%s\" names someone, and so can only be given in a report", name);
    return type_is_reference(attribute->type);
}

static bool read_value(const Attribute *attribute, const char *name, const char *text,
                       ValueSet *set, Diagnostics *problems)
{
    if (refuses_reference(attribute, name, problems))
        return false;
    if (type_read(attribute->type, text, set))
        return true;
    refuse_fact(problems, "value", name);
    diagnostics_continue(problems, " cannot be \"%s\"%s", text,
                         type_advice(attribute->type, text, problems->arena));
    return false;
}

bool variant_read(Variant *variant, const Rules *rules, const XmlAttribute *options, size_t count,
                  Diagnostics *problems)
{
    ValueSet *sets = ARENA_NEW(problems->arena, ValueSet, rules->options.count);
    *variant = (Variant){rules, sets};
    bool sound = true;
    for (size_t i = 0; i < count; i++) {
        const size_t option = name_table_find(&rules->options.names, options[i].name);
        if (option != NOT_FOUND) {
            sound &= read_value(&rules->options.items[option], options[i].name, options[i].value,
                                &sets[option], problems);
            continue;
        }
        Suggestion suggestion = suggestion_for(options[i].name);
        for (size_t o = 0; o < rules->options.count; o++)
            suggestion_offer(&suggestion, rules->options.items[o].heading.id);
        diagnostics_add(problems, SEVERITY_UNREADABLE, "unknown", typed,
                        "%s has no option \"%s\"%s", rules->heading.id, options[i].name,
                        suggestion_text(&suggestion, problems->arena));
        sound = false;
    }
    return sound;
}

const OrderType *variant_order(const Variant *variant, const char *name, Diagnostics *problems)
{
    const Rules *rules = variant->rules;
    const OrderType *order = order_find(rules, name);
    if (order == NULL)
        diagnostics_add(problems, SEVERITY_UNREADABLE, "unknown", typed, "%s has no order \"%s\"%s",
                        rules->heading.id, name, order_suggest(rules, name, problems->arena));
    return order;
}

static bool is_option(const Input *input)
{
    return input->kind == REFERENCE_OPTION;
}

bool input_is_circumstance(const Input *input)
{
    return input->attribute != NULL && !is_option(input) &&
           !type_is_reference(input->attribute->type);
}

const char *input_name(const Input *input, Arena *arena)
{
    return is_option(input) ? arena_format(arena, "option.%s", input->name) : input->name;
}

const char *input_label(const Input *input, Arena *arena)
{
    return input->place != 0 ? arena_format(arena, "%s.%zu", input->name, input->place)
                             : input_name(input, arena);
}

const char *fact_spoken(const char *name, Arena *arena)
{
    const size_t prefix = strlen("option.");
    char *spoken = name_spoken(arena, strncmp(name, "option.", prefix) == 0 ? name + prefix : name);
    for (char *dot = strchr(spoken, '.'); dot != NULL; dot = strchr(dot, '.'))
        *dot = ' ';
    return spoken;
}

void situation_name_fact(Diagnostics *problems, const char *name)
{
    diagnostics_gloss(problems, name, fact_spoken(name, problems->arena));
}

/* Its default preferred, and any other value allowed at a cost. */
static Given given_loosened(const Input *input)
{
    Given given = given_by_default(input);
    given.preferred = given.set;
    given.set = type_everything(input->attribute->type);
    given.loose = true;
    return given;
}

const bool *steps_for_legality(const Plan *plan, Arena *arena)
{
    bool *steps = steps_with_requirements(plan, NULL, arena);
    for (size_t s = 0; s < plan->first_consequence; s++)
        if (step_is_late_requirement(plan, s))
            steps_include(plan, s, steps, arena);
    return steps;
}

const bool *inputs_behind_results(const Plan *plan, const Given *givens, Arena *arena)
{
    const size_t count = plan->order->result_count;
    Slot *wanted = ARENA_NEW(arena, Slot, count);
    for (size_t r = 0; r < count; r++)
        wanted[r] = plan->results[r].value;
    const ChanceQuestion question = {.plan = plan, .givens = givens, .wanted = {wanted, count}};
    return relevant_inputs(&question, arena);
}

void givens_list_wide(const Plan *plan, Given *givens, Arena *arena)
{
    const bool *read = inputs_behind_results(plan, givens, arena);
    for (size_t i = 0; i < plan->input_count; i++)
        givens[i].listed = read[i] && plan->inputs[i].attribute != NULL &&
                           plan->inputs[i].attribute->type->kind == TYPE_NUMBER;
}

/* The role of several units that may each have their own value of this, or NOT_FOUND. */
static size_t role_listed_by(const OrderType *order, const char *name, Arena *arena)
{
    const size_t fact = name_table_find(&order->facts.names, name);
    if (fact != NOT_FOUND)
        return fact_is_of_each(order->roles, &order->facts.items[fact]) ? 0 : NOT_FOUND;
    const size_t role = order_find_role(order, text_take_piece(&name, '.', arena));
    const bool is_own = name != NULL && strchr(name, '.') == NULL;
    return role != NOT_FOUND && is_own && order->roles[role].many ? role : NOT_FOUND;
}

static size_t list_length(const char *list)
{
    size_t length = 1;
    for (; *list != '\0'; list++)
        length += *list == ',';
    return length;
}

const Plan *situation_plan(Planner *planner, const OrderType *order, const char *const *facts,
                           size_t count, Arena *arena)
{
    size_t *sizes = ARENA_NEW(arena, size_t, order->role_count);
    for (size_t r = 0; r < order->role_count; r++)
        sizes[r] = order->roles[r].optional ? 0 : 1;
    for (size_t i = 0; i < count; i++) {
        const char *value = facts[i];
        const size_t role = role_listed_by(order, text_take_piece(&value, '=', arena), arena);
        const size_t length = value != NULL ? list_length(value) : 1;
        if (role != NOT_FOUND && sizes[role] <= 1 && length > 1 && length <= MOST_IN_ROLE)
            sizes[role] = length;
    }
    return planner_plan_several(planner, order, sizes);
}

Situation situation_new(const Variant *variant, const Plan *plan, Arena *arena)
{
    const Situation situation = {plan, ARENA_NEW(arena, Given, plan->input_count),
                                 ARENA_NEW(arena, bool, plan->input_count),
                                 ARENA_NEW(arena, bool, plan->input_count)};
    for (size_t i = 0; i < plan->input_count; i++) {
        const Input *input = &plan->inputs[i];
        situation.givens[i] = given_by_default(input);
        if (is_option(input) && !set_is_empty(variant->options[input->index])) {
            situation.givens[i] = (Given){.set = variant->options[input->index]};
            situation.stated[i] = true;
        }
    }
    return situation;
}

/* A fact comes before an option of the same name. */
static Slot find_input(const Plan *plan, const char *name, Arena *arena)
{
    Slot option = NO_SLOT;
    for (Slot i = 0; i < plan->input_count; i++) {
        const Input *input = &plan->inputs[i];
        if (input->attribute != NULL && name_equal(input_label(input, arena), name))
            return i;
        if (is_option(input) && name_equal(input->name, name))
            option = i;
    }
    return option;
}

typedef struct {
    Suggestion suggestion;
    const Attribute *found;
} NameSearch;

static void search_among(NameSearch *search, const char *prefix, const Attributes *attributes,
                         Arena *arena)
{
    for (size_t i = 0; i < attributes->count; i++) {
        const Attribute *attribute = &attributes->items[i];
        const char *name = arena_format(arena, "%s%s", prefix, attribute->heading.id);
        if (attribute->automatic)
            continue;
        suggestion_offer(&search->suggestion, name);
        if (name_equal(name, search->suggestion.written))
            search->found = attribute;
    }
}

/* Something that a report may state although this order never reads it. */
static const Attribute *find_unread(const Plan *plan, const char *name, Diagnostics *problems)
{
    Arena *arena = problems->arena;
    const OrderType *order = plan->order;
    const Attributes *attributes = plan->rules->attributes;
    NameSearch search = {suggestion_for(name), NULL};
    search_among(&search, "", &order->facts, arena);
    for (size_t r = 0; r < order->role_count; r++) {
        const char *role = order->roles[r].heading.id;
        search_among(&search, arena_format(arena, "%s.", role), &attributes[OWNER_UNIT], arena);
        search_among(&search, arena_format(arena, "%s.side.", role), &attributes[OWNER_SIDE],
                     arena);
    }
    search_among(&search, "turn.", &attributes[OWNER_TURN], arena);
    search_among(&search, "option.", &plan->rules->options, arena);
    if (search.found != NULL)
        return search.found;
    const size_t result = name_table_find(&order->result_names, name);
    if (result != NOT_FOUND && order->results[result].kind == RESULT_CHOICE) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "unknown", typed,
                        "\"%s\" is a choice, and not a fact; to say how it is played, give the "
                        "<choice> a \"usual\"",
                        name);
        return NULL;
    }
    const bool lacks_role = name_table_find(&attributes[OWNER_UNIT].names, name) != NOT_FOUND;
    diagnostics_add(problems, SEVERITY_UNREADABLE, "unknown", typed, "%s has no fact \"%s\"%s",
                    order->heading.id, name,
                    lacks_role ? arena_format(arena, "; did you mean \"unit.%s\"?", name)
                               : suggestion_text(&search.suggestion, arena));
    return NULL;
}

static bool list_fits(const char *name, size_t length, size_t units, Diagnostics *problems)
{
    if (length > MOST_IN_ROLE)
        diagnostics_add(problems, SEVERITY_UNREADABLE, "limit", typed,
                        "%s is given for %zu units: the limit is %d", name, length, MOST_IN_ROLE);
    else if (length != 1 && length != units)
        diagnostics_add(problems, SEVERITY_UNREADABLE, "value", typed,
                        "%s has %zu values, but an earlier list has %zu; give one value for each "
                        "unit, or one for all",
                        name, length, units);
    return length == 1 || length == units;
}

/* One value for each unit of the role, or one for them all. */
static bool state_of_several(Situation *situation, size_t role, const char *name, const char *list,
                             Diagnostics *problems)
{
    const Plan *plan = situation->plan;
    const size_t length = list_length(list);
    const Attribute *attribute = find_unread(plan, name, problems);
    if (attribute == NULL || !list_fits(name, length, plan->shape.role_sizes[role], problems))
        return false;
    ValueSet sets[1 + MOST_IN_ROLE] = {{0}}; /* by Input.place, where 0 takes in them all */
    for (size_t place = 1; place <= length; place++) {
        const char *value = text_take_piece(&list, ',', problems->arena);
        if (!read_value(attribute, name, value + strspn(value, " "), &sets[place], problems))
            return false;
        sets[0] = set_union(sets[0], sets[place]);
    }
    for (size_t i = 0; i < plan->input_count; i++) {
        const Input *input = &plan->inputs[i];
        if (input->attribute != attribute || !name_equal(input->name, name))
            continue;
        situation->givens[i] = (Given){.set = sets[length > 1 ? input->place : 0]};
        situation->stated[i] = true;
    }
    return true;
}

bool situation_state(Situation *situation, const char *name, const char *value,
                     Diagnostics *problems)
{
    const Plan *plan = situation->plan;
    const size_t role = role_listed_by(plan->order, name, problems->arena);
    if (role != NOT_FOUND &&
        (plan->shape.role_sizes[role] > 1 || list_length(value) > MOST_IN_ROLE))
        return state_of_several(situation, role, name, value, problems);
    const Slot slot = find_input(plan, name, problems->arena);
    const Attribute *attribute =
        slot != NO_SLOT ? plan->inputs[slot].attribute : find_unread(plan, name, problems);
    ValueSet set;
    if (attribute == NULL || !read_value(attribute, name, value, &set, problems))
        return false;
    if (slot != NO_SLOT) {
        situation->givens[slot] = (Given){.set = set};
        situation->stated[slot] = true;
    }
    return true;
}

Slot situation_vary(Situation *situation, const char *name, Diagnostics *problems)
{
    const Plan *plan = situation->plan;
    const Slot slot = find_input(plan, name, problems->arena);
    if (slot == NO_SLOT &&
        find_input(plan, arena_format(problems->arena, "%s.1", name), problems->arena) != NO_SLOT) {
        diagnostics_add(problems, SEVERITY_UNREADABLE, "usage", typed,
                        "each unit has its own %s; say whose, as in %s.1", name, name);
        return NO_SLOT;
    }
    if (slot == NO_SLOT) {
        if (find_unread(plan, name, problems) != NULL) {
            refuse_fact(problems, "unknown", name);
            diagnostics_continue(problems, " makes no difference to ");
            situation_name_fact(problems, plan->order->heading.id);
        }
        return NO_SLOT;
    }
    if (refuses_reference(plan->inputs[slot].attribute, name, problems))
        return NO_SLOT;
    Given *given = &situation->givens[slot];
    if (!situation->stated[slot])
        *given = (Given){.set = type_everything(plan->inputs[slot].attribute->type)};
    situation->stated[slot] = true;
    if (set_count(given->set) <= WIDEST_OPEN)
        return slot;
    refuse_fact(problems, "size", name);
    diagnostics_continue(problems, " has too many values for a table; give it a range");
    diagnostics_gloss(problems, arena_format(problems->arena, ", as in %s=1-10", name), "");
    return NO_SLOT;
}

/* False if there is too much to try. */
static bool meet_requirements(Situation *situation, const bool *steps, Arena *arena)
{
    const Plan *plan = situation->plan;
    Question question = {
        .plan = plan, .givens = situation->givens, .purpose = PURPOSE_JUDGE, .steps = steps};
    const Exploration usual = explore(&question, arena);
    if (!usual.illegal)
        return !usual.gave_up;
    Given *loose = ARENA_NEW(arena, Given, plan->input_count);
    for (size_t i = 0; i < plan->input_count; i++) {
        const bool yields = !situation->stated[i] && input_is_circumstance(&plan->inputs[i]) &&
                            set_is_single(situation->givens[i].set) &&
                            !situation->givens[i].derived;
        loose[i] = yields ? given_loosened(&plan->inputs[i]) : situation->givens[i];
    }
    question.givens = loose;
    const Exploration legal = explore(&question, arena);
    if (legal.illegal || legal.row_count == 0)
        return !legal.gave_up;
    const Marginals marginals =
        exploration_marginals(&legal, cheapest_rows(&legal, NULL, arena), arena);
    for (Slot i = 0; i < plan->input_count; i++) {
        const ValueSet set = marginals_get(marginals, i);
        if (!loose[i].loose || set.unknown || set_is_empty(set) ||
            set_equal(set, loose[i].preferred))
            continue;
        situation->givens[i].set = set;
        situation->shifted[i] = true;
    }
    return true;
}

void situation_make_legal(Situation *situation, Arena *arena)
{
    const Plan *plan = situation->plan;
    if (!meet_requirements(situation, steps_for_legality(plan, arena), arena))
        meet_requirements(situation, steps_with_requirements(plan, NULL, arena), arena);
}
