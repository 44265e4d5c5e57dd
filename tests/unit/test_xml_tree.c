/* Trees, and pointing at the words inside their tags. */
#include "support/events.h"
#include "xml/limits.h"
#include "xml/tag.h"
#include "xml/tree.h"

static XmlNode *tree_of(const char *xml, Diagnostics *problems)
{
    const XmlInput input = {.path = "test.xml", .bytes = xml, .length = strlen(xml)};
    return xml_tree_read(&input, problems->arena, problems);
}

static const char *place_of(Arena *arena, Position position)
{
    const Excerpt excerpt = source_excerpt(position, arena);
    return arena_format(arena, "%s:%zu:%zu %.4s", excerpt.file, excerpt.line, excerpt.column,
                        excerpt.text + excerpt.caret);
}

static void links_nodes_and_tidies_their_text(void **state)
{
    Diagnostics problems = {.arena = *state};
    const XmlNode *root =
        tree_of("<a> one\n  two<b Unit-Type='x'/> &amp; <c>\n</c></a>", &problems);
    assert_string_equal(root->text, "one two &");
    assert_null(root->parent);
    const XmlNode *first = root->first_child;
    assert_string_equal(xml_attribute(&first->tag, "unit_type"), "x");
    assert_null(xml_attribute(&first->tag, "unit"));
    assert_ptr_equal(first->next->parent, root);
    assert_string_equal(first->next->text, "");
    assert_null(first->next->next);
}

static void points_into_a_tag(void **state)
{
    Diagnostics problems = {.arena = *state};
    const Position tag =
        tree_of("\n<a x='when=1'\n  When = \"&eacute; &lt; 2 and\n flank\"/>", &problems)
            ->tag.position;
    assert_string_equal(place_of(*state, xml_attribute_position(tag, "when")), "test.xml:3:3 When");
    assert_string_equal(place_of(*state, xml_value_position(tag, "when", 5)), "test.xml:3:25 2 an");
    assert_string_equal(place_of(*state, xml_value_position(tag, "when", 12)), "test.xml:4:2 flan");
    assert_string_equal(place_of(*state, xml_value_position(tag, "when", 99)), "test.xml:4:7 \"/>");
    assert_int_equal(xml_attribute_position(tag, "absent").offset, tag.offset);
    assert_null(xml_value_position((Position){0}, "when", 1).source);
}

static void keeps_all_the_text_of_a_large_tree(void **state)
{
    Diagnostics problems = {.arena = *state};
    const char *line = repeated(*state, "<b/>", " ", 995, "\n");
    const XmlNode *root = tree_of(repeated(*state, "<a>\n", line, 900, "</a>"), &problems);
    size_t count = 0;
    for (const XmlNode *node = root->first_child; node != NULL; node = node->next)
        assert_string_equal(place_of(*state, node->tag.position),
                            arena_format(*state, "test.xml:%zu:1 <b/>", 2 + count++));
    assert_int_equal(count, 900);
}

static void refuses_a_tree_too_large_or_malformed(void **state)
{
    Diagnostics problems = {.arena = *state};
    assert_null(tree_of(repeated(*state, "<a>", "<b/>", XML_LARGEST_TREE / 4, "</a>"), &problems));
    assert_int_equal(problems.count, 1);
    assert_string_equal(problems.first->code, "limit");
    assert_null(tree_of("<a>", &problems));
    assert_int_equal(problems.count, 2);
}

typedef struct {
    XmlTreeBuilder *builder;
    bool inside;
    XmlNode *tree;
} Catcher;

static bool catch_start(void *context, const XmlRawTag *tag)
{
    Catcher *catcher = context;
    catcher->inside |= strcmp(tag->name, "rules") == 0;
    if (catcher->inside)
        xml_tree_start(catcher->builder, tag);
    return true;
}

static bool catch_text(void *context, const char *text, size_t length)
{
    return true;
}

static bool catch_end(void *context, const Position *end)
{
    Catcher *catcher = context;
    if (catcher->inside) {
        catcher->tree = xml_tree_end(catcher->builder, *end);
        catcher->inside = catcher->tree == NULL;
    }
    return true;
}

static void builds_a_tree_that_outlives_its_stream(void **state)
{
    const char *xml = repeated(*state, "<a>\n", "<b/>", 200000, "<rules><c/>\n <d/></rules></a>");
    Catcher catcher = {.builder = xml_tree_builder(*state)};
    Diagnostics problems = {.arena = *state};
    assert_true(xml_stream(&(XmlInput){.path = "a", .bytes = xml, .length = strlen(xml)},
                           &(XmlHandler){catch_start, catch_text, catch_end, &catcher}, &problems));
    assert_true(xml_tree_fits(catcher.builder, &problems));
    const XmlNode *first = catcher.tree->first_child;
    assert_string_equal(place_of(*state, first->tag.position), "a:2:800008 <c/>");
    assert_string_equal(place_of(*state, first->next->tag.position), "a:3:2 <d/>");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_nodes_and_tidies_their_text),
        cmocka_unit_test(points_into_a_tag),
        cmocka_unit_test(keeps_all_the_text_of_a_large_tree),
        cmocka_unit_test(refuses_a_tree_too_large_or_malformed),
        cmocka_unit_test(builds_a_tree_that_outlives_its_stream),
    };
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}
