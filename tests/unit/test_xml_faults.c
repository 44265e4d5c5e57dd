/* What is said of malformed documents, and of those past a limit. */
#include "support/events.h"
#include "xml/limits.h"

static const char *const faults[][2] = {
    {"", "1:1: the file is empty"},
    {" \n\n", "the file is empty"},
    {"<!-- a -->", "the file is empty but for comments"},
    {"Turn 1: the French advance", "1:1: this is not XML"},
    {"&lt;a/&gt;", "1:1: the tags are written as &lt;"},
    {"<a>\nSmith & Sons</a>", "2:7: a bare \"&\" is not allowed in XML; write it as &amp;"},
    {"<a x='?a=1&b=2'/>", "1:11: a bare \"&\""},
    {"<a>&bogus;</a>", "1:4: &bogus; is not a known character"},
    {"<!DOCTYPE a SYSTEM 'a.dtd'><a x='&e;'/>", "1:34: &e; is not a known character"},
    {"<a>&#1;</a>", "1:4: this &#...; is not the number of a character"},
    {"<a>\f</a>", "1:4: there is an invisible control character here (code 12)"},
    {"<a x=“1”/>", "1:6: the value of x has curly quotes"},
    {"<a x=\"1”/>\n<b y=\"2\"/>", "1:8: the value of x has curly quotes"},
    {"<a x=1/>", "1:6: the value of x needs quotes"},
    {"<a x/>", "1:4: x has no value"},
    {"<a x=\"1 y=\"2\"/>", "1:6: the value of x has no closing quote"},
    {"<a x=\"1>\n<b/></a>", "1:6: the value of x has no closing quote"},
    {"<a x='Foy's'/>", "1:10: this quote ends the value of x too early"},
    {"<a x='1'y='2'/>", "1:9: put a space"},
    {"<a x='1', y='2'/>", "1:9: put a space"},
    {"<a x='1' x='2'/>", "1:10: x is given twice"},
    {"<a x='b > 1 and c < 2'/>",
     "1:19: a \"<\" is not allowed in the value of x; write it as &lt;"},
    {"<a>1 < 2</a>", "1:6: a \"<\" must be followed at once"},
    {"<a><b x='1'\n<c/></a>", "1:4: the tag <b is not finished"},
    {"<a x='1' ?>", "1:10: this does not belong in the tag <a>"},
    {"<a>\n<b>\n</a>", "3:1: <b> on line 2 is still open at </a>"},
    {"<a></A>", "1:4: </A> does not match <a> on line 1; spell both alike"},
    {"<a><b/></b></a>", "1:8: </b> does not match <a> on line 1; remove it"},
    {"<a></a x='1'>", "1:4: a closing tag holds a name and nothing else"},
    {"<a/></a>", "1:5: </a> has nothing to close"},
    {"<a/>\n<a/>", "2:1: <a> comes after the end of <a>"},
    {"<a/>\nThe end", "2:1: there is text after the closing </a>"},
    {"<a>\n<b/>\n", "2:5: the file ends while <a> on line 1 is still open"},
    {"<a><b x='1'", "1:4: the file ends inside this tag"},
    {"<a><!-- b </a>", "1:4: the file ends inside this comment"},
    {"<a><!-- b -- c --></a>", "1:11: \"--\" is not allowed inside a comment"},
    {"<a><! b ></a>", "1:4: this is not a comment"},
    {"<a>]]></a>", "1:4: \"]]>\" is not allowed"},
    {"<!-- a --><?xml version='1.0'?><a/>", "1:11: <?xml ...?> may only be the first thing"},
    {"<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>", "1:13: entity and other declarations"},
    {"<!DOCTYPE a [<!ENTITY e SYSTEM 'local.txt'>]><a>&e;</a>", "entity and other declarations"},
    {"<!DOCTYPE a [<!ATTLIST a dice CDATA '6'>]><a/>", "entity and other declarations"},
};

static void names_the_cause_and_its_place(void **state)
{
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_contains(problem_of(read_text(*state, faults[i][0])), faults[i][1]);
}

static void refuses_a_document_cut_off_anywhere(void **state)
{
    static const char xml[] = "<a x='1' y = \"2\"><!-- c --><b/>text<![CDATA[d]]></a >";
    for (size_t length = 1; length < sizeof xml - 1; length++)
        assert_string_not_equal(problem_of(read_bytes(*state, xml, length)), "");
}

static void delivers_nothing_from_the_fault_on(void **state)
{
    const Reading reading = read_text(*state, "<a><b/><c x='1' <d/></a>");
    assert_string_equal(text_string(&reading.events), "(a)(b)(/)");
}

static void finds_an_open_quote_in_a_long_file(void **state)
{
    assert_contains(
        problem_of(read_text(*state, repeated(*state, "<a>\n<b x='1/>", "<c/>", 99999, "</a>"))),
        "2:6: the value of x has no closing quote");
}

/* `most` pieces are read, and one more is refused. */
static void assert_limit(Arena *arena, const char *before, const char *piece, size_t most,
                         const char *after, const char *message)
{
    assert_string_equal(problem_of(read_text(arena, repeated(arena, before, piece, most, after))),
                        "");
    assert_contains(problem_of(read_text(arena, repeated(arena, before, piece, most + 1, after))),
                    message);
    assert_non_null(read_text(arena, repeated(arena, before, piece, 3000000, "")).problems.first);
}

static void limits_lengths(void **state)
{
    assert_limit(*state, "<", "a", XML_LONGEST_NAME, "/>", "a name in this tag has more than 200");
    assert_limit(*state, "<a ", "x", XML_LONGEST_NAME, "=''/>", "a name in this tag");
    assert_limit(*state, "<a x='", "6", XML_LONGEST_VALUE, "'/>", "a value in this tag");
    assert_limit(*state, "<a", " ", XML_LONGEST_TAG - 4, "/>", "1:1: this tag has more than");
    assert_limit(*state, "<a>", "x", XML_LONGEST_TEXT, "</a>", "1:4: the text or comment");
    assert_limit(*state, "<a><!--", "x", XML_LONGEST_TEXT - 7, "--><b/></a>", "text or comment");
}

static void blames_the_length_of_a_tag_that_is_well_formed(void **state)
{
    assert_contains(
        problem_of(read_text(*state, repeated(*state, "<a x='", "&ne;", 299999, "'/>"))),
        "1:1: a value in this tag has more than");
}

static void limits_nesting(void **state)
{
    const char *closing = repeated(*state, "", "</a>", XML_DEEPEST, "");
    assert_limit(*state, "", "<a>", XML_DEEPEST, closing, "nested more than 100 deep");
}

static const char *numbered(Arena *arena, const char *before, const char *after, size_t count)
{
    Text text = text_new(arena);
    for (size_t i = 0; i < count; i++)
        text_format(&text, "%s%zu%s", before, i, after);
    return text_string(&text);
}

static void limits_attributes_and_names(void **state)
{
    const char *most = numbered(*state, " x", "=''", XML_MOST_ATTRIBUTES);
    assert_string_equal(problem_of(read_text(*state, arena_format(*state, "<a%s/>", most))), "");
    assert_contains(problem_of(read_text(*state, arena_format(*state, "<a%s y=''/>", most))),
                    "more than 500 attributes");
    assert_contains(problem_of(read_text(*state, arena_format(*state, "<a%s xmlns='y'/>", most))),
                    "more than 500 attributes");
    const char *names = numbered(*state, "<b", "/>", XML_MOST_NAMES + 1);
    assert_contains(problem_of(read_text(*state, arena_format(*state, "<a>%s</a>", names))),
                    "different names");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_the_cause_and_its_place),
        cmocka_unit_test(refuses_a_document_cut_off_anywhere),
        cmocka_unit_test(delivers_nothing_from_the_fault_on),
        cmocka_unit_test(finds_an_open_quote_in_a_long_file),
        cmocka_unit_test(limits_lengths),
        cmocka_unit_test(blames_the_length_of_a_tag_that_is_well_formed),
        cmocka_unit_test(limits_nesting),
        cmocka_unit_test(limits_attributes_and_names),
    };
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}
