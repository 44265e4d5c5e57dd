/* schemas/report.xsd says what the reader's grammar table says, and the samples obey it. */
#include "report/grammar.h"
#include "support/unit.h"
#include "xml/tag.h"

#include <glob.h>
#include <libxml/xmlschemas.h>
#include <stdlib.h>

typedef struct {
    Arena arena;
    const XmlNode *tree;
    xmlSchemaPtr schema;
} Fixture;

static const char *source_path(Fixture *fixture, const char *path)
{
    const char *top = getenv("SRCDIR");
    return arena_format(&fixture->arena, "%s/%s", top ? top : ".", path);
}

static int set_up(void **state)
{
    Fixture *fixture = *state = test_calloc(1, sizeof *fixture);
    const char *path = source_path(fixture, "schemas/report.xsd");
    Diagnostics problems = {.arena = &fixture->arena};
    xml_prepare();
    fixture->tree = xml_tree_read(&(XmlInput){.path = path}, &fixture->arena, &problems);
    xmlSchemaParserCtxtPtr parser = xmlSchemaNewParserCtxt(path);
    fixture->schema = xmlSchemaParse(parser);
    xmlSchemaFreeParserCtxt(parser);
    return fixture->tree == NULL || fixture->schema == NULL;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    xmlSchemaFree(fixture->schema);
    arena_free(&fixture->arena);
    test_free(fixture);
    return 0;
}

/* The first such child; with `name`, the one so named. */
static const XmlNode *find(const XmlNode *parent, const char *kind, const char *name)
{
    for (const XmlNode *node = parent ? parent->first_child : NULL; node; node = node->next)
        if (strcmp(node->tag.name, kind) == 0 &&
            (name == NULL || strcmp(xml_attribute(&node->tag, "name"), name) == 0))
            return node;
    return NULL;
}

static const XmlNode *must_find(const XmlNode *parent, const char *kind, const char *name)
{
    const XmlNode *node = find(parent, kind, name);
    if (node == NULL) {
        fail_msg("the schema lacks the %s %s", kind, name ? name : "");
        abort();
    }
    return node;
}

static size_t count(const XmlNode *parent, const char *kind)
{
    size_t found = 0;
    for (const XmlNode *node = parent->first_child; node; node = node->next)
        found += strcmp(node->tag.name, kind) == 0;
    return found;
}

static void each_element_has_the_same_documented_attributes(void **state)
{
    const Fixture *fixture = *state;
    for (ElementKind kind = 0; kind < ELEMENT_COUNT; kind++) {
        const Form *form = grammar_form(kind);
        const XmlNode *type = must_find(fixture->tree, "complexType", form->type);
        must_find(type, "annotation", NULL);
        size_t own = 0;
        for (; form->attributes[own] != NULL; own++)
            must_find(must_find(type, "attribute", form->attributes[own]), "annotation", NULL);
        assert_int_equal(count(type, "attribute"), own);
        assert_int_equal(count(type, "anyAttribute"), form->takes_words);
    }
}

static void each_element_has_the_same_children(void **state)
{
    const Fixture *fixture = *state;
    for (ElementKind kind = 0; kind < ELEMENT_COUNT; kind++) {
        const Form *form = grammar_form(kind);
        const XmlNode *choice =
            must_find(must_find(fixture->tree, "complexType", form->type), "choice", NULL);
        size_t allowed = 0;
        for (ElementKind child = 0; child < ELEMENT_COUNT; child++) {
            if (!grammar_allows(form, child))
                continue;
            const XmlNode *element = must_find(choice, "element", grammar_form(child)->name);
            assert_string_equal(xml_attribute(&element->tag, "type"), grammar_form(child)->type);
            allowed++;
        }
        assert_int_equal(count(choice, "element"), allowed);
    }
}

static bool is_report(Fixture *fixture, const char *path)
{
    Diagnostics problems = {.arena = &fixture->arena};
    const XmlNode *root = xml_tree_read(&(XmlInput){.path = path}, &fixture->arena, &problems);
    return root == NULL || strcmp(root->tag.name, "rules") != 0;
}

static void every_sample_is_valid(void **state)
{
    Fixture *fixture = *state;
    glob_t found = {0};
    assert_int_equal(glob(source_path(fixture, "samples/*.xml"), 0, NULL, &found), 0);
    glob(source_path(fixture, "samples/*/*.xml"), GLOB_APPEND, NULL, &found);
    xmlSchemaValidCtxtPtr validator = xmlSchemaNewValidCtxt(fixture->schema);
    size_t invalid = 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        if (is_report(fixture, found.gl_pathv[i]))
            invalid += xmlSchemaValidateFile(validator, found.gl_pathv[i], 0) != 0;
    xmlSchemaFreeValidCtxt(validator);
    globfree(&found);
    assert_int_equal(invalid, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_element_has_the_same_documented_attributes),
        cmocka_unit_test(each_element_has_the_same_children),
        cmocka_unit_test(every_sample_is_valid),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
