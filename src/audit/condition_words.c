/* Conditions as a designer would say them. */
#include "audit/features.h"
#include "base/english.h"
#include "base/memory.h"

/* "the target", "the second unit's side"; NULL for what belongs to the order. */
static const char *owner_words(const Survey *survey, const Feature *feature, Arena *arena)
{
    static const char *const ordinals[] = {"", "first ", "second ", "third ", "fourth ", "fifth "};
    const Plan *plan = survey->space->plan;
    const Input *input = feature->slot < plan->input_count ? &plan->inputs[feature->slot] : NULL;
    if (input == NULL || (input->kind != REFERENCE_ATTRIBUTE && input->place == 0))
        return NULL;
    Text text = text_new(arena);
    text_format(&text, "the %s", input->place < COUNT_OF(ordinals) ? ordinals[input->place] : "");
    for (const char *rest = plan->order->paths[input->reference->path].name; rest != NULL;) {
        text_add(&text, name_spoken(arena, text_take_piece(&rest, '.', arena)));
        text_add(&text, rest != NULL ? "'s " : "");
    }
    return text_string(&text);
}

static const char *own_name(const Survey *survey, const Feature *feature, Arena *arena)
{
    const Plan *plan = survey->space->plan;
    return name_spoken(arena, feature->slot < plan->input_count
                                  ? plan->inputs[feature->slot].attribute->heading.id
                                  : feature->name);
}

/* The sentence has already named the roll whose total the first slot is read from. */
static bool goes_without_saying(const Survey *survey, size_t roll)
{
    const Plan *plan = survey->facts.plan;
    for (size_t r = 0; r < plan->order->roll_count; r++)
        if (r != roll && plan->order->rolls[r].modifier_count > 0 &&
            survey->facts.steps[plan->rolls[r].throw_step])
            return false;
    for (size_t r = 0; r < plan->order->result_count; r++)
        if (plan->results[r].value == survey->wanted.items[0])
            return plan->order->results[r].roll == roll;
    return false;
}

const char *feature_words(const Survey *survey, const Feature *feature, Arena *arena)
{
    const Roll *rolls = survey->space->plan->order->rolls;
    if (feature->kind == FEATURE_LEAD)
        return arena_format(arena, "the modifiers of the %s roll, less those of the %s roll,",
                            name_spoken(arena, rolls[feature->rolls[0]].heading.id),
                            name_spoken(arena, rolls[feature->rolls[1]].heading.id));
    if (feature->kind == FEATURE_NET && goes_without_saying(survey, feature->rolls[0]))
        return "the modifiers";
    if (feature->kind == FEATURE_NET)
        return arena_format(arena, "the modifiers of the %s roll",
                            name_spoken(arena, rolls[feature->rolls[0]].heading.id));
    const char *owner = owner_words(survey, feature, arena);
    const char *name = own_name(survey, feature, arena);
    return owner != NULL ? arena_format(arena, "%s's %s", owner, name)
                         : arena_format(arena, "\"%s\"", name);
}

static void add_number(Text *text, Value number, bool is_signed)
{
    text_format(text, is_signed && number > 0 ? "+%d" : "%d", number);
}

static void add_range(Text *text, const Condition *condition, bool is_signed, const char *less)
{
    add_number(text, condition->low != VALUE_NONE ? condition->low : condition->high, is_signed);
    if (condition->low == VALUE_NONE || condition->high == VALUE_NONE) {
        text_add(text, condition->low == VALUE_NONE ? less : " or more");
    } else if (condition->high > condition->low) {
        text_add(text, condition->high == condition->low + 1 ? " or " : " to ");
        add_number(text, condition->high, is_signed);
    }
}

/* "normal or heavy", "not green", "neither green nor raw". */
static void add_choices(Text *text, const Condition *condition)
{
    const size_t all = (size_t)condition->type->high + 1;
    size_t allowed = 0;
    for (size_t i = 0; i < all; i++)
        allowed += condition->allowed[i];
    const bool is_denied = allowed < all && all - allowed < allowed;
    const size_t count = is_denied ? all - allowed : allowed;
    if (is_denied)
        text_add(text, count == 2 ? "neither " : "not ");
    for (size_t i = 0, said = 0; i < all; i++) {
        if (condition->allowed[i] == is_denied)
            continue;
        text_list_separator(text, said++, count, is_denied && count == 2 ? " nor " : " or ");
        text_add(text, name_spoken(text->arena, type_show(condition->type, (Value)i, text->arena)));
    }
}

static bool ends_with(const char *word, const char *ending)
{
    const size_t length = strlen(word);
    return length > strlen(ending) + 2 && strcmp(word + length - strlen(ending), ending) == 0;
}

static const char *singular(const char *name, Arena *arena)
{
    const int length = (int)strlen(name);
    if (ends_with(name, "ies"))
        return arena_format(arena, "%.*sy", length - 3, name);
    return arena_format(arena, "%.*s", length - (ends_with(name, "sses") ? 2 : 1), name);
}

/* `is_known` if the term before was about the same owner. */
static void add_term(Text *text, const Survey *survey, const Term *term, bool is_known)
{
    Arena *arena = text->arena;
    const Feature *feature = term->feature;
    const Condition *condition = &term->condition;
    const char *owner = owner_words(survey, feature, arena);
    const char *name = own_name(survey, feature, arena);
    const char *who = is_known ? "it" : owner;
    const bool is_state =
        strchr(name, ' ') == NULL && (ends_with(name, "ed") || ends_with(name, "ken"));
    if (owner != NULL && feature->type->kind == TYPE_YES_NO && is_state) {
        text_format(text, "%s is %s%s", who, condition->allowed[1] ? "" : "not ", name);
    } else if (feature->type->kind == TYPE_YES_NO) {
        /* The name may be any part of speech, so it is quoted. */
        text_format(text, "\"%s\" %s", name, condition->allowed[1] ? "applies" : "does not apply");
        if (owner != NULL)
            text_format(text, " to %s", who);
    } else if (owner != NULL && feature->type->kind == TYPE_NUMBER && english_is_plural(name)) {
        text_format(text, "%s has ", who);
        add_range(text, condition, false, " or fewer");
        text_format(text, " %s",
                    condition->low == 1 && condition->high == 1 ? singular(name, arena) : name);
    } else {
        const char *quote = is_state ? "\"" : "";
        if (owner == NULL)
            text_add(text, feature_words(survey, feature, arena));
        else
            text_format(text, "%s%s %s%s%s", who, is_known ? "s" : "'s", quote, name, quote);
        text_add(text, feature->kind >= FEATURE_NET ? " come to " : " is ");
        if (condition->allowed != NULL)
            add_choices(text, condition);
        else
            add_range(text, condition, feature->kind >= FEATURE_NET, " or less");
    }
}

static bool same_owner(const Survey *survey, const Term *a, const Term *b, Arena *arena)
{
    const char *one = owner_words(survey, a->feature, arena);
    const char *other = owner_words(survey, b->feature, arena);
    return one != NULL && other != NULL && strcmp(one, other) == 0;
}

void text_add_terms(Text *text, const Survey *survey, Terms terms)
{
    bool *is_said = ARENA_NEW(text->arena, bool, terms.count + 1);
    for (size_t first = 0, said = 0; first < terms.count; first++)
        for (size_t i = first; i < terms.count; i++) {
            if (is_said[i] || (i != first && !same_owner(survey, &terms.terms[first],
                                                         &terms.terms[i], text->arena)))
                continue;
            text_list_separator(text, said++, terms.count, " and ");
            add_term(text, survey, &terms.terms[i], i != first);
            is_said[i] = true;
        }
}
