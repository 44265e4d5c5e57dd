#include "sheet/scene.h"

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
