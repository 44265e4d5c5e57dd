/* What the full listing does with a step of the language that it has not been taught. */
#include "support/rule_text.h"

#include "base/text.h"
#include "rules/load/node.h"
#include "sheet/listing/listing.h"
#include "write/article_html.h"

#include <string.h>

static const char RULES[] =
    "<rules id='cards'><table id='aim' of='who'><modifier id='calm' add='+1'/></table>"
    "<order id='shoot'><fact id='near'/>"
    "<case id='close' when='near'><require that='near'/></case>"
    "<roll id='shot' dice='d6' table='aim(target)'/><then id='after' when='near'/></order></rules>";

/* The loader would refuse an element that it does not know, so this goes in afterwards. */
static XmlNode *add_element(Arena *arena, XmlNode *parent, const char *name, const char *text)
{
    XmlNode *node = ARENA_NEW(arena, XmlNode, 1);
    *node = (XmlNode){.tag.name = name, .text = text};
    node_insert(parent, node, NULL);
    return node;
}

static void add_to_text(void *text, const char *bytes, size_t length)
{
    text_add_bytes(text, bytes, length);
}

static const char *written(const Rules *rules, void (*write)(const Article *, Writer *),
                           Arena *arena)
{
    Text text = text_new(arena);
    const Article listing = listing_make(rules, arena);
    write(&listing, &(Writer){.divert = add_to_text, .context = &text});
    return text_string(&text);
}

static void an_unknown_step_is_shown_wherever_it_stands(void **state)
{
    Arena arena = {0};
    Rules *rules = must_load(RULES);
    XmlNode *order = node_child(rules->tree, "order", "shoot");
    XmlNode *draw = add_element(&arena, order, "draw_card", "From the top");
    node_set(&arena, draw, "id", "fate");
    node_set(&arena, draw, "deck", "red & black");
    node_set(&arena, draw, "inferred", "yes");
    add_element(&arena, draw, "discard", "");
    add_element(&arena, node_child(order, "case", "close"), "parley", "");
    add_element(&arena, node_child(order, "then", "after"), "shuffle", "");
    node_set(&arena, add_element(&arena, node_child(rules->tree, "table", "aim"), "nudge", ""),
             "upto", "who.nerve");

    const char *text = written(rules, article_write_text, &arena);
    assert_contains(text, "  Also\n"
                          "    From the top\n"
                          "      draw card fate; deck: red & black [inferred]\n"
                          "      discard [inferred]\n"
                          "  If near:\n"
                          "    parley\n");
    assert_contains(text, "    if near:\n      shuffle\n");
    assert_contains(text, "    nudge; upto: target.nerve\n");
    assert_contains(written(rules, article_write_page, &arena),
                    "draw card fate; deck: red &amp; black");
    rules_free(rules);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_step_is_shown_wherever_it_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
