/* Events and positions of well-formed documents. */
#include "support/events.h"

#include <pthread.h>

static void delivers_elements_attributes_and_text(void **state)
{
    assert_string_equal(
        events_of(read_text(*state, "<a x='1' y=\"\">one<b/><!-- <c> --><![CDATA[<&>]]></a>")),
        "(a x=1 y=)one(b)(/)<&>(/)");
    assert_string_equal(events_of(read_text(*state, "<a/>")), "(a)(/)");
}

static void replaces_entities_once(void **state)
{
    assert_string_equal(
        events_of(read_text(*state, "<a x='&amp;&#38;&#x26;&amp;#38;&lt;'>&amp;lt;&#233;</a>")),
        "(a x=&&&&#38;<)&lt;é(/)");
}

static void knows_the_entities_of_html(void **state)
{
    assert_string_equal(events_of(read_text(*state, "<a x='caf&eacute;&nbsp;&minus;1'>&AElig;"
                                                    "&zwnj;&eacute;&eacute;<b/></a>")),
                        "(a x=café −1)Æ\u200Céé(b)(/)(/)");
    const char *many = repeated(*state, "<a>", "<b x='&ne;'>&ne;</b>", 30000, "</a>");
    assert_string_equal(events_of(read_text(*state, many)),
                        repeated(*state, "(a)", "(b x=≠)≠(/)", 30000, "(/)"));
}

static void drops_namespaces(void **state)
{
    assert_string_equal(
        events_of(read_text(*state, "<u:a xmlns='not a uri' xmlns:u='urn:u' u:x='1' xml:lang='en' "
                                    "xsi:noNamespaceSchemaLocation='a.xsd'><v:b/></u:a>")),
        "(a x=1)(b)(/)(/)");
}

static void passes_over_the_prolog(void **state)
{
    const Reading reading = read_text(*state, "\n\n <?xml version='1.1'?>\n<!DOCTYPE a>\n"
                                              "<?xml-stylesheet href='a'?><!-- <b> -->\n<a/>\n");
    assert_string_equal(events_of(reading), "(a)(/)");
    assert_string_equal(text_string(&reading.places), "6:1");
    assert_string_equal(events_of(read_text(*state, "<!DOCTYPE a SYSTEM 'none.dtd'><a/>")),
                        "(a)(/)");
}

static void places_a_tag_at_its_start(void **state)
{
    const Reading reading =
        read_text(*state, "<a>é<!--<\n--> <b\n x='>'\n/><![CDATA[<\n]]><c/></a>");
    assert_string_equal(text_string(&reading.places), "1:1 2:5 5:4");
}

static void keeps_places_exact_in_a_long_file(void **state)
{
    Text xml = text_new(*state);
    Text places = text_new(*state);
    text_add(&xml, "<a>");
    text_add(&places, "1:1");
    for (size_t i = 0; i < 70000; i++) {
        text_format(&xml, "\r\n%*sé<b\r\nx='%zu'/>", (int)(i % 7), "", i);
        text_format(&places, " %zu:%zu", 2 + 2 * i, i % 7 + 2);
    }
    text_add(&xml, "</a>");
    const Reading reading = read_text(*state, text_string(&xml));
    assert_true(strcmp(text_string(&reading.places), text_string(&places)) == 0);
}

static void keeps_columns_exact_on_one_long_line(void **state)
{
    const char *piece = repeated(*state, "<b/>", "é", 9996, "");
    const Reading reading = read_text(*state, repeated(*state, "<a>", piece, 100, "<c/></a>"));
    assert_string_equal(strrchr(text_string(&reading.places), ' '), " 1:1000004");
}

static bool check_window(void *context, const XmlRawTag *tag)
{
    const Source *source = tag->position.source;
    assert_in_range(source->length, 1, 1024 * 1024);
    assert_true(source->start == 0 || tag->position.offset - source->start >= 256 * 1024);
    return --*(size_t *)context > 0;
}

static bool ignore_text(void *context, const char *text, size_t length)
{
    return true;
}

static bool ignore_end(void *context, const Position *end)
{
    return true;
}

static void holds_a_window_and_stops_when_told(void **state)
{
    const char *xml = repeated(*state, "<a>", "<b>some text</b>\n", 300000, "& never reached");
    size_t wanted = 300000;
    Diagnostics problems = {.arena = *state};
    assert_false(xml_stream(&(XmlInput){.path = "a", .bytes = xml, .length = strlen(xml)},
                            &(XmlHandler){check_window, ignore_text, ignore_end, &wanted},
                            &problems));
    assert_int_equal(wanted, 0);
    assert_int_equal(problems.count, 0);
}

static bool count_start(void *context, const XmlRawTag *tag)
{
    *(size_t *)context += tag->attribute_count == 1 && tag->attributes->length == 2 &&
                          memcmp(tag->attributes->value, "é", 2) == 0;
    return true;
}

static void *read_often(void *count)
{
    static const char xml[] = "<a x='&eacute;'>&ndash;<b y='\xE9'/>&</a>";
    Arena arena = {0};
    Diagnostics problems = {.arena = &arena};
    for (size_t i = 0; i < 500; i++)
        xml_stream(&(XmlInput){.path = "a", .bytes = xml, .length = sizeof xml - 1},
                   &(XmlHandler){count_start, ignore_text, ignore_end, count}, &problems);
    arena_free(&arena);
    return NULL;
}

static void reads_in_several_threads(void **state)
{
    pthread_t threads[4];
    size_t counts[COUNT_OF(threads)] = {0};
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, read_often, &counts[i]), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(counts[i], 1000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(delivers_elements_attributes_and_text),
        cmocka_unit_test(replaces_entities_once),
        cmocka_unit_test(knows_the_entities_of_html),
        cmocka_unit_test(drops_namespaces),
        cmocka_unit_test(passes_over_the_prolog),
        cmocka_unit_test(places_a_tag_at_its_start),
        cmocka_unit_test(keeps_places_exact_in_a_long_file),
        cmocka_unit_test(keeps_columns_exact_on_one_long_line),
        cmocka_unit_test(holds_a_window_and_stops_when_told),
        cmocka_unit_test(reads_in_several_threads),
    };
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}
