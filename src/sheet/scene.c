#include "sheet/scene.h"

Making *making_new(const Variant *variant, Arena *arena)
{
    const Rules *rules = variant->rules;
    Value *options = ARENA_NEW(arena, Value, rules->options.count + 1);
    bool *is_given = ARENA_NEW(arena, bool, rules->options.count + 1);
    for (size_t i = 0; i < rules->options.count; i++) {
        const Attribute *option = &rules->options.items[i];
        is_given[i] = variant->options != NULL && !set_is_empty(variant->options[i]);
        options[i] = is_given[i]                             ? set_only(variant->options[i])
                     : option->default_kind == DEFAULT_VALUE ? option->default_value
                                                             : VALUE_UNKNOWN;
    }
    Making *making = ARENA_NEW(arena, Making, 1);
    *making = (Making){.arena = arena, .rules = rules, .options = options, .is_given = is_given};
    for (size_t owner = 0; owner < OWNER_KIND_COUNT; owner++)
        making->is_named[owner] = ARENA_NEW(arena, bool, rules->attributes[owner].count + 1);
    return making;
}

Scene scene_new(Making *making, const OrderType *order, const Value *options)
{
    Arena *arena = making->arena;
    return (Scene){.making = making,
                   .arena = arena,
                   .order = order,
                   .options = options,
                   .lets = ARENA_NEW(arena, const Expr *, order->let_count + 1),
                   .roll_whens = ARENA_NEW(arena, const Expr *, order->roll_count + 1),
                   .result_whens = ARENA_NEW(arena, const Expr *, order->result_count + 1),
                   .mentions = ARENA_NEW(arena, Mention *, 1),
                   .own = NOT_FOUND,
                   .self = NOT_FOUND,
                   .subject_role = NOT_FOUND};
}

Scene scene_on_board(const Scene *whole, const OrderType *part, bool facts_are_results)
{
    Scene scene = scene_new(whole->making, part, whole->options);
    scene.whole = whole;
    scene.facts_are_results = facts_are_results;
    scene.mentions = whole->mentions;
    scene.twins = whole->twins;
    scene.twin_count = whole->twin_count;
    return scene;
}

Scene scene_neutral(const Scene *scene)
{
    Scene neutral = *scene;
    neutral.own = neutral.self = neutral.subject_role = NOT_FOUND;
    neutral.guard = NULL;
    return neutral;
}

const Attribute *scene_referred_to(const Scene *scene, size_t reference)
{
    const Reference *found = &scene->order->references[reference];
    const Rules *rules = scene->making->rules;
    if (found->kind == REFERENCE_OPTION)
        return &rules->options.items[found->index];
    if (found->kind == REFERENCE_FACT)
        return &scene->order->facts.items[found->index];
    if (found->kind == REFERENCE_ATTRIBUTE)
        return &rules->attributes[scene->order->paths[found->path].owner].items[found->index];
    return NULL;
}

const Attribute *scene_attribute(const Scene *scene, const Expr *expr)
{
    return expr->kind == EXPR_INPUT ? scene_referred_to(scene, expr->index) : NULL;
}

const Scene *scene_whole(const Scene *scene)
{
    return scene->whole ? scene->whole : scene;
}
