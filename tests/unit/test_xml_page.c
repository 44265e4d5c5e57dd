/* Documents pasted in saved web pages. */
#include "support/events.h"
#include "xml/limits.h"

static Reading read_page(Arena *arena, const char *page)
{
    return read_input(arena, (XmlInput){"page.html", page, strlen(page), "report", 0});
}

static void undoes_the_escapes_and_keeps_the_lines(void **state)
{
    const Reading reading = read_page(
        *state, "<!DOCTYPE html>\n<html><script>a = '<pre>&lt;report/>'</script>\n"
                "<p>A & B, 1 < 2<!-- <pre> -->\n<PRE class='a>b'><code>&lt;report "
                "x=&quot;A &amp;amp; B&quot;&gt;<br/>\n&nbsp;<span\n>&lt;b</span>&#160;y='&eacute;'"
                "/&gt;<br>&lt;/report&gt;</code></PRE>\n<p>Comments</html>");
    assert_string_equal(events_of(reading), "(report x=A & B) \n \n(b y=é)(/) (/)");
    assert_string_equal(text_string(&reading.places), "4:1 6:1");
}

static void takes_xml_pasted_with_no_escapes(void **state)
{
    static const char page[] = "<div><pre><code>\n<report><b x='&amp;'/></report></code></pre>";
    assert_string_equal(events_of(read_page(*state, page)), "(report)(b x=&)(/)(/)");
    assert_string_equal(events_of(read_text(*state, page)), "(report)(b x=&)(/)(/)");
}

static void passes_over_other_blocks_and_mentions(void **state)
{
    const Reading reading = read_page(
        *state, "<html><code>&lt;report&gt;</code> is the root; run <code>a & b</code>\n"
                "<pre>&lt;rules/&gt;</pre>\n<pre>&lt;?xml version='1.0'?&gt;\n"
                "&lt;report x='1'>&lt;/report></pre>\nSo <code>&lt;report&gt;</code> it is.");
    assert_string_equal(events_of(reading), "(report x=1)(/)");
    assert_string_equal(text_string(&reading.places), "4:1");
}

static void joins_a_document_spread_over_blocks(void **state)
{
    assert_string_equal(
        events_of(read_page(*state, "<p><code>&lt;report></code> Then: <pre>&lt;b/></pre> And: "
                                    "<code>&lt;/report></code><code>other</code>")),
        "(report)(b)(/)(/)");
}

static void follows_the_charset_of_the_page(void **state)
{
    assert_string_equal(
        events_of(read_page(*state, "<html><meta charset=iso-8859-15><pre>&lt;report x='\xA4'/>")),
        "(report x=€)(/)");
}

static void says_what_is_wrong_with_a_page(void **state)
{
    assert_contains(problem_of(read_page(*state, "<html><pre>make</pre></html>")),
                    "a web page with no <report> in a <pre> or <code> block");
    assert_contains(problem_of(read_page(*state, "<html>\n<pre>&lt;report>\n&amp;</pre>")),
                    "3:1: a bare \"&\"");
    assert_contains(problem_of(read_page(
                        *state, "<p><pre><report></report></pre>\n<pre><report></report></pre>")),
                    "2:1: <report> comes after the end of <report>");
    const char *line = repeated(*state, "", "x", 1000, "");
    assert_contains(
        problem_of(read_page(*state, repeated(*state, "<p>", line, XML_LARGEST_PAGE / 1000, ""))),
        "which is the limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undoes_the_escapes_and_keeps_the_lines),
        cmocka_unit_test(takes_xml_pasted_with_no_escapes),
        cmocka_unit_test(passes_over_other_blocks_and_mentions),
        cmocka_unit_test(joins_a_document_spread_over_blocks),
        cmocka_unit_test(follows_the_charset_of_the_page),
        cmocka_unit_test(says_what_is_wrong_with_a_page),
    };
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}
