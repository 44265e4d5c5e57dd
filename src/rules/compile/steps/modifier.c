/* <modifier>: what a roll adds to its dice. */
#include "rules/compile/step.h"

#include "rules/compile/build.h"
#include "rules/compile/compile.h"

static const RuleForm FORMS[] = {
    {"modifier", "id! add=! when= times= favours", "",
     "Something added to the dice. [add] The amount, or unset if it is not public. "
     "[times] How often a report may list it."},
};

/* An earlier modifier of the same id that is not in another case, or NULL. */
static const XmlNode *find_rival(Items contents, size_t index)
{
    const Item item = contents.items[index];
    for (size_t i = 0; i < index; i++) {
        const Item other = contents.items[i];
        if (node_is(other.node, "modifier") &&
            name_equal(node_id(other.node), node_id(item.node)) &&
            (other.guard == item.guard || other.guard == NULL || item.guard == NULL))
            return other.node;
    }
    return NULL;
}

void modifiers_compile(Loader *loader, Roll *roll, Items contents)
{
    Modifier *modifiers = NULL;
    for (size_t i = 0; i < contents.count && !loader->exhausted; i++) {
        const Item item = contents.items[i];
        if (!node_is(item.node, "modifier"))
            continue;
        Modifier modifier = {.heading = scope_heading(item.scope, item.node)};
        modifier.add = compile_attribute(item.scope, item.node, "add", &NUMBER_TYPE);
        modifier.when = compile_when(item);
        modifier.times = compile_attribute(item.scope, item.node, "times", &NUMBER_TYPE);
        modifier.favours = term_role_in(item.scope, item.node, "favours", NOT_FOUND);
        const size_t earlier = name_table_find(&roll->modifier_names, modifier.heading.id);
        if (earlier == NOT_FOUND || modifiers == NULL) {
            name_table_add(&roll->modifier_names, loader->arena, modifier.heading.id,
                           roll->modifier_count);
            *APPEND(loader->arena, modifiers, roll->modifier_count) = modifier;
        } else if (find_rival(contents, i) != NULL) {
            loader_fail_twice(loader, item.node, find_rival(contents, i));
        } else {
            /* Namesakes in different cases are one modifier to a report. */
            Modifier *into = &modifiers[earlier];
            into->add =
                build_binary(loader, EXPR_ADD, build_amount_if(loader, into->when, into->add),
                             build_amount_if(loader, modifier.when, modifier.add));
            if (into->times != NULL || modifier.times != NULL)
                into->times = build_if(loader, &NUMBER_TYPE, modifier.when,
                                       modifier.times ? modifier.times : build_number(loader, 1),
                                       into->times ? into->times : build_number(loader, 1));
            into->when = build_binary(loader, EXPR_OR, into->when, modifier.when);
            if (into->favours == NOT_FOUND)
                into->favours = modifier.favours;
        }
    }
    roll->modifiers = modifiers;
}

/* Its roll compiles it, when first the net is needed. */
const StepCompiler MODIFIER_COMPILER = {.forms = FORMS, .form_count = COUNT_OF(FORMS)};
