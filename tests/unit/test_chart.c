#include "base/memory.h"
#include "chart/chart.h"
#include "support/scratch.h"
#include "system/output.h"

#include <libxml/parser.h>
#include <libxml/tree.h>

static const ChartKind KINDS[] = {CHART_BARS, CHART_HORIZONTAL_BARS, CHART_LINES, CHART_HEAT_MAP};
static const double VALUES[] = {0, 0.25, 1};

/* A chart with `text` in every place that takes any. */
static Chart chart_saying(Scratch *scratch, ChartKind kind, const char *text)
{
    const char **texts = ARENA_NEW(&scratch->arena, const char *, 3);
    texts[0] = texts[1] = texts[2] = text;
    ChartSeries *series = ARENA_NEW(&scratch->arena, ChartSeries, 1);
    *series = (ChartSeries){text, 0, VALUES, VALUES, text, 0.5};
    ChartPoint *point = ARENA_NEW(&scratch->arena, ChartPoint, 1);
    *point = (ChartPoint){1, 0.25, text};
    return (Chart){.kind = kind,
                   .title = text,
                   .subtitle = text,
                   .x_label = text,
                   .y_label = text,
                   .count = 3,
                   .categories = texts,
                   .series = series,
                   .series_count = 1,
                   .expected_name = text,
                   .band_name = text,
                   .band_low = VALUES,
                   .band_high = VALUES,
                   .points = point,
                   .point_count = 1};
}

static const char *draw(Scratch *scratch, Chart chart, ChartOptions options)
{
    ChartImage image;
    bool drawn = chart_draw(&chart, &options, &scratch->arena, &image, &scratch->problems);
    assert_string_equal(scratch_problem(scratch), "");
    assert_true(drawn);
    return image.bytes;
}

/* What a reader sees of an SVG, which must be well formed. Our title element is left out. */
static const char *words_of(Scratch *scratch, const char *svg)
{
    xmlDoc *document = xmlReadMemory(svg, (int)strlen(svg), NULL, NULL, XML_PARSE_NONET);
    assert_non_null(document);
    Text words = text_new(&scratch->arena);
    for (xmlNode *node = xmlDocGetRootElement(document)->children; node; node = node->next) {
        xmlChar *content = xmlNodeGetContent(node);
        bool shown = content != NULL && xmlStrcmp(node->name, BAD_CAST "title") != 0;
        for (const char *at = (char *)content; shown && *at != '\0'; at++)
            if (strncmp(at, u8"\u200b", 3) == 0)
                at += 2;
            else
                text_add_bytes(&words, at, 1);
        xmlFree(content);
    }
    xmlFreeDoc(document);
    return text_string(&words);
}

static void every_kind_is_drawn_in_every_format(void **state)
{
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        Chart chart = chart_saying(*state, KINDS[i], "Ridge");
        assert_contains(words_of(*state, draw(*state, chart, (ChartOptions){0})), "Ridge");
        assert_memory_equal(draw(*state, chart, (ChartOptions){.format = CHART_PNG}), "\x89PNG", 4);
        assert_memory_equal(draw(*state, chart, (ChartOptions){.format = CHART_TEXT}), "Ridge\n",
                            6);
    }
}

static void names_stay_text(void **state)
{
    const char *names[] = {"'Tis \"so\" a''b \\n \\", "@W a_b^c {x} $1 50% %s #; ~",
                           "<script>x</script> ]]> &#x0; &amp;", u8"L\u00e9g\u00e8re \\U+221E"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *svg = draw(*state, chart_saying(*state, KINDS[i], names[i]), (ChartOptions){0});
        assert_contains(words_of(*state, svg), names[i]);
        assert_null(strstr(svg, "<script"));
    }
    Chart chart = chart_saying(*state, CHART_HEAT_MAP, "a\nEND\n\x01z\xff");
    assert_contains(words_of(*state, draw(*state, chart, (ChartOptions){0})), u8"a END  z\ufffd");
}

static void a_backtick_runs_nothing(void **state)
{
    const char *names[] = {"`>ran`", "\\`>ran`", "\"\n!>ran\n"};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        for (size_t k = 0; k < COUNT_OF(names); k++) {
            const char *svg =
                draw(*state, chart_saying(*state, KINDS[i], names[k]), (ChartOptions){0});
            assert_contains(words_of(*state, svg), k < 2 ? names[k] : "\" !>ran");
        }
    }
    assert_int_equal(scratch_entries(*state, ".", false), 0);
}

static void charts_with_little_or_no_data_are_still_drawn(void **state)
{
    ChartSeries series[] = {{.values = (double[]){NAN, NAN}}, {.values = (double[]){0, INFINITY}}};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        for (size_t size = 0; size <= 2; size++) {
            Chart chart = {KINDS[i], "Empty", .count = size, .series = series,
                           .series_count = size};
            assert_contains(words_of(*state, draw(*state, chart, (ChartOptions){0})), "Empty");
            assert_contains(draw(*state, chart, (ChartOptions){.format = CHART_TEXT}), "Empty");
        }
    }
}

static void bars_start_from_zero(void **state)
{
    Chart chart = {.count = 2,
                   .categories = (const char *[]){"a", "b"},
                   .series_count = 1,
                   .series = &(ChartSeries){.values = (double[]){50, 100}}};
    Scratch *scratch = *state;
    assert_contains(chart_script(&chart, CHART_SVG, &scratch->arena), "set yrange [0:100]");
    const char *text = draw(scratch, chart, (ChartOptions){.format = CHART_TEXT});
    const char *shorter = strchr(text, '#');
    const char *longer = strchr(strchr(shorter, '\n'), '#');
    assert_near(2.0 * (double)strspn(shorter, "#"), (double)strspn(longer, "#"), 2);
}

static void only_exact_extremes_are_never_and_always(void **state)
{
    Chart chart = {.kind = CHART_HEAT_MAP,
                   .count = 6,
                   .series_count = 1,
                   .series = &(ChartSeries){.values = (double[]){0, 1e-9, 0.5, NAN, 1 - 1e-9, 1}}};
    const char *text = draw(*state, chart, (ChartOptions){.format = CHART_TEXT});
    char cells[6][8];
    assert_int_equal(sscanf(text, "%7s %7s %7s %7s %7s %7s", cells[0], cells[1], cells[2], cells[3],
                            cells[4], cells[5]),
                     6);
    const char *expected[] = {"NEVER", "<1%", "50%", "-", ">99%", "ALWAYS"};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_string_equal(cells[i], expected[i]);
}

static void an_embedded_chart_has_ids_of_its_own(void **state)
{
    Chart chart = chart_saying(*state, CHART_LINES, "url(#x)");
    const char *svg = draw(*state, chart, (ChartOptions){.id = "luck"});
    assert_memory_equal(svg, "<svg", 4);
    assert_contains(words_of(*state, svg), "url(#x)");
    assert_null(strstr(svg, "<title>gnuplot"));
    const char *openings[] = {" id=", "href="};
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        assert_contains(svg, openings[i]);
        for (const char *at = strstr(svg, openings[i]); at; at = strstr(at + 1, openings[i]))
            assert_memory_equal(at + 4 + strspn(at + 4, "=\"'#"), "luck-", 5);
    }
}

static Chart long_line(Scratch *scratch)
{
    enum { COUNT = 100000 };
    double *values = ARENA_NEW(&scratch->arena, double, COUNT);
    for (int i = 0; i < COUNT; i++)
        values[i] = sin(i / 5000.0);
    ChartSeries *series = ARENA_NEW(&scratch->arena, ChartSeries, 1);
    series->values = values;
    return (Chart){.kind = CHART_LINES, .count = COUNT, .series = series, .series_count = 1};
}

static void a_long_line_is_saved_whole(void **state)
{
    Scratch *scratch = *state;
    Chart chart = long_line(scratch);
    assert_true(output_save_chart("|`a`.svg", &chart, CHART_SVG, &scratch->problems));
    assert_in_range(strlen(scratch_read(scratch, "|`a`.svg")), 10000, 200000);
    assert_contains(chart_script(&chart, CHART_SVG, &scratch->arena), "\n99999 ");
    assert_int_equal(scratch_entries(scratch, ".", false), 1);
}

/* The script is more than a pipe holds, and none of these stand-ins reads it. */
static void a_failing_gnuplot_is_explained_and_harms_nothing(void **state)
{
    static const char *const cases[][2] = {
        {NULL, "gnuplot is not installed"},
        {"echo context >&2; echo no cairo >&2; exit 3", "failed with status 3, saying: no cairo"},
        {"echo '<svg>'; kill -9 $$", "gnuplot died"},
        {"echo '<svg>'", "before the picture was finished"},
        {"", "drew nothing"}};
    Scratch *scratch = *state;
    Chart chart = long_line(scratch);
    const char *path = arena_optional_string(&scratch->arena, getenv("PATH"));
    assert_true(output_save("a.svg", "old", 3, &scratch->problems));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (cases[i][0] != NULL) {
            const char *program = arena_format(&scratch->arena, "#!/bin/sh\n%s\n", cases[i][0]);
            assert_true(output_save("gnuplot", program, strlen(program), &scratch->problems));
            chmod("gnuplot", 0700);
        }
        setenv("PATH", ".", 1);
        const bool saved = output_save_chart("a.svg", &chart, CHART_SVG, &scratch->problems);
        setenv("PATH", path, 1);
        assert_false(saved);
        assert_contains(scratch_problem(scratch), cases[i][1]);
        assert_contains(scratch->problems.last->notes[0], "apt install gnuplot-nox");
        assert_string_equal(scratch_read(scratch, "a.svg"), "old");
    }
    assert_int_equal(scratch_entries(scratch, ".", false), 2);
}

static void formats_are_told_from_names(void **state)
{
    ChartFormat format = CHART_SVG;
    assert_true(chart_format_parse("a.b/odds.PNG", &format) && format == CHART_PNG);
    assert_true(chart_format_parse("svg", &format) && format == CHART_SVG);
    assert_true(chart_format_parse("-", &format) && format == CHART_TEXT);
    assert_false(chart_format_parse("odds.pdf", &format));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_kind_is_drawn_in_every_format),
        scratch_test(names_stay_text),
        scratch_test(a_backtick_runs_nothing),
        scratch_test(charts_with_little_or_no_data_are_still_drawn),
        scratch_test(bars_start_from_zero),
        scratch_test(only_exact_extremes_are_never_and_always),
        scratch_test(an_embedded_chart_has_ids_of_its_own),
        scratch_test(a_long_line_is_saved_whole),
        scratch_test(a_failing_gnuplot_is_explained_and_harms_nothing),
        cmocka_unit_test(formats_are_told_from_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
