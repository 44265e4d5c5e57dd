/* schemas/rules.xsd must say what the loader's own grammar says. */
#include "support/unit.h"

#include "base/text.h"
#include "rules/load/grammar.h"

#include <stdlib.h>

static const XmlNode *find_named(const XmlNode *schema, const char *kind, const char *name)
{
    for (const XmlNode *child = schema->first_child; child != NULL; child = child->next)
        if (node_is(child, kind) && strcmp(node_get(child, "name"), name) == 0)
            return child;
    assert_string_equal("a definition in the schema", name);
    return NULL;
}

static const char *marks_of(const XmlNode *attribute, Arena *arena)
{
    const char *type = node_get(attribute, "type");
    return arena_format(arena, "%s%s%s%s", name_equal(type, "expression") ? "=" : "",
                        name_equal(type, "expressions") ? "+" : "",
                        name_equal(type, "yes-no") ? "?" : "",
                        node_get(attribute, "use") ? "!" : "");
}

/* Writes a definition as the grammar would. */
static void describe(const XmlNode *parent, Text *attributes, Text *children)
{
    for (const XmlNode *node = parent->first_child; node != NULL; node = node->next) {
        Text *list = node_is(node, "element") || node_is(node, "any") ? children : attributes;
        if (node_is(node, "attribute")) {
            assert_true(node->first_child != NULL && node_is(node->first_child, "annotation"));
            text_separate(list, " ");
            text_format(list, "%s%s", node_get(node, "name"), marks_of(node, list->arena));
        } else if (node_is(node, "element")) {
            const char *type = node_get(node, "type");
            assert_string_equal(node_get(node, "name"),
                                arena_copy(list->arena, type, strcspn(type, ".")));
            text_separate(list, " ");
            text_add(list, type);
        } else if (node_is(node, "any") || node_is(node, "anyAttribute")) {
            text_separate(list, " ");
            text_add(list, "*");
        } else {
            describe(node, attributes, children);
        }
    }
}

static void assert_definition(const XmlNode *definition, const char *attributes,
                              const char *children, Arena *arena)
{
    Text found_attributes = text_new(arena);
    Text found_children = text_new(arena);
    describe(definition, &found_attributes, &found_children);
    assert_string_equal(text_string(&found_attributes), attributes);
    assert_string_equal(text_string(&found_children), children);
}

static void the_schema_matches_the_grammar(void **state)
{
    Arena arena = {0};
    Diagnostics problems = {.arena = &arena};
    const XmlInput input = {.path = arena_format(&arena, "%s/schemas/rules.xsd", getenv("SRCDIR"))};
    const XmlNode *schema = xml_tree_read(&input, &arena, &problems);
    assert_non_null(schema);
    size_t count = 0;
    for (const XmlNode *child = schema->first_child; child != NULL; child = child->next)
        count += node_is(child, "complexType");
    assert_int_equal(count, rule_form_count + 1); /* and <note> */

    /* A schema cannot declare "id" twice, so it is in each type and not in the common group. */
    assert_definition(find_named(schema, "attributeGroup", "common"),
                      forms_common_attributes + strlen("id "), "", &arena);
    for (size_t i = 0; i < rule_form_count; i++) {
        const RuleForm *form = &rule_forms[i];
        const char *attributes = form->attributes;
        if (strstr(attributes, "id!") == NULL)
            attributes = arena_format(&arena, "id%s%s", *attributes ? " " : "", attributes);
        const char *children = form->children;
        if (strcmp(children, "*") != 0)
            children = arena_format(&arena, "%s%snote", children, *children ? " " : "");
        assert_definition(find_named(schema, "complexType", form->name), attributes, children,
                          &arena);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_schema_matches_the_grammar)};
    xml_prepare();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
