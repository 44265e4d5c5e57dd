#include "odds/complaint.h"

#include "base/text.h"

/* Everything that the facts settle. */
static const Value *settled_frame(const Plan *plan, const Given *givens, Arena *arena)
{
    bool *steps = ARENA_NEW(arena, bool, plan->step_count);
    for (size_t s = 0; s < plan->first_consequence; s++)
        steps[s] = !plan->steps[s].chancy &&
                   (plan->steps[s].class->is_formula || plan->steps[s].class->is_default);
    const Question question = {.plan = plan, .givens = givens, .steps = steps};
    const Exploration facts = explore(&question, arena);
    return facts.row_count == 0 ? plan->initial : exploration_marginals(&facts, NULL, arena).frame;
}

static const char *show_value(const Rules *rules, const Type *type, Value value, Arena *arena)
{
    if (type_is_reference(type))
        return "another";
    if (type->kind == TYPE_DIE && value >= 0)
        return rules->dice[value].heading.id;
    return type_show(type, value, arena);
}

const char *complaint_text(const Plan *plan, const Given *givens, size_t step, Arena *arena)
{
    const Require *require = &plan->order->requires[plan->steps[step].index];
    const Value *frame = settled_frame(plan, givens, arena);
    Text text = text_new(arena);
    for (size_t i = 0; i < require->phrase_count; i++) {
        const Phrase *phrase = &require->phrases[i];
        if (phrase->kind == PHRASE_TEXT)
            text_add(&text, phrase->text);
        else if (phrase->kind == PHRASE_OWNER)
            text_format(&text, "the %s", name_spoken(arena, plan->order->paths[phrase->path].name));
        else if (phrase->kind == PHRASE_EARLIER)
            text_add(&text, "earlier");
        else
            text_add(&text, show_value(plan->rules, phrase->value->type,
                                       node_value(plan->steps[step].phrases[i], frame), arena));
    }
    return text_string(&text);
}
