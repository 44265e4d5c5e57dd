/* A front end with no disk and no processes. It is linked without src/system, and supplies from
 * memory all that the core asks for. */
#include "base/file_access.h"
#include "base/memory.h"
#include "chart/chart.h"
#include "chart/gnuplot.h"
#include "chart/rasteriser.h"
#include "replay/replay.h"
#include "support/unit.h"
#include "write/finding_spool.h"
#include "write/image.h"

#include <errno.h>
#include <stdlib.h>

static struct {
    const char *path;
    char text[256];
} files[] = {
    {"/club/game.xml", "<report rules='house'><side id='a'><unit id='Guard' stands='2'/></side>"
                       "<side id='b'><unit id='Line' stands='2'/></side></report>"},
    {"/club/house.xml",
     "<rules format='1' extends='portable-napoleonic'><include file='part.xml'/></rules>"},
    {"/club/part.xml", "<rules format='1'><option name='artillery_range' value='4'/></rules>"},
    {"/club/circle.xml", "<rules format='1' extends='circle'/>"},
    {"/club/photo.gif", "GIF89a and so on"},
};
static size_t times_opened[COUNT_OF(files)];
static size_t scratch_files_opened;

FileInfo file_info(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (strcmp(files[i].path, path) == 0)
            return (FileInfo){.kind = FILE_ORDINARY, .size = strlen(files[i].text), .number = i};
    return (FileInfo){.kind = FILE_MISSING};
}

const char *file_resolve(const char *path, Arena *arena)
{
    if (strcmp(path, "/club/.") == 0)
        return "/club";
    return file_info(path).kind != FILE_MISSING ? arena_string(arena, path) : NULL;
}

FILE *file_open(const char *path)
{
    const FileInfo info = file_info(path);
    if (info.kind == FILE_MISSING) {
        errno = ENOENT;
        return NULL;
    }
    times_opened[info.number]++;
    return fmemopen(files[info.number].text, (size_t)info.size, "r");
}

FILE *file_open_scratch(void)
{
    scratch_files_opened++;
    return fmemopen(NULL, (size_t)64 * 1024, "w+");
}

void file_close(FILE *file)
{
    (void)fclose(file);
}

const char *gnuplot_run(const char *script, Text *output)
{
    if (strstr(script, "Too hard") != NULL)
        return "gave up";
    assert_contains(script, "set terminal svg");
    text_add(output, "<svg><g id='bars'/></svg>");
    return NULL;
}

const char *rasteriser_run(const char *svg, size_t width, size_t height, Text *output)
{
    (void)svg, (void)width, (void)height, (void)output;
    return "is not here";
}

_Noreturn void memory_exhausted(void)
{
    abort();
}

static void keep_finding(void *problems, const Replay *replay, const Diagnostic *finding)
{
    (void)replay;
    diagnostics_copy(problems, finding);
}

static Tally replay_named(const char *path, const char *rules, Diagnostics *problems)
{
    RulesCache *cache = rules_cache_new();
    const Tally tally = replay_file(cache, &(XmlInput){.path = path}, &(Overrides){.rules = rules},
                                    &(Listener){.context = problems, .finding = keep_finding});
    rules_cache_free(cache);
    return tally;
}

static void a_report_and_its_rule_files_are_read(void **state)
{
    Diagnostics problems = {.arena = *state};
    assert_true(replay_named("/club/game.xml", NULL, &problems).read_to_end);
    assert_string_equal(problems.first ? problems.first->message : "", "");
    assert_int_equal(times_opened[file_info("/club/part.xml").number], 1);
}

static void faults_of_files_are_told_as_on_a_disk(void **state)
{
    Diagnostics problems = {.arena = *state};
    assert_false(replay_named("/club/lost.xml", NULL, &problems).read_to_end);
    assert_contains(problems.last->message, "there is no such file");
    assert_false(replay_named("/club/game.xml", "/club/circle.xml", &problems).read_to_end);
    assert_contains(problems.last->message, "is built on itself");
}

static void a_picture_is_embedded(void **state)
{
    const ImageFile photo = image_find("photo.gif", "/club/game.xml", *state);
    Text text = text_new(*state);
    Writer writer = writer_into(&text);
    image_write_data(&photo, &writer);
    assert_string_equal(text_string(&text), "data:image/gif;base64,R0lGODlhIGFuZCBzbyBvbg==");
}

static void many_findings_wait_in_a_scratch_file(void **state)
{
    Diagnostics findings = {.arena = *state};
    Spool spool = {0};
    for (int i = 1; i <= 300; i++) {
        diagnostics_add(&findings, SEVERITY_ERROR, "test", (Position){0}, "finding %d", i);
        spool_add(&spool, findings.last, NULL);
    }
    Text text = text_new(*state);
    Writer writer = writer_into(&text);
    Json json;
    json_begin_line(&json, &writer, "summary");
    spool_json(&spool, &json, NULL);
    json_end_line(&json);
    spool_free(&spool);
    assert_int_equal(scratch_files_opened, 1);
    assert_contains(text_string(&text), "\"finding 1\"");
    assert_contains(text_string(&text), "\"finding 300\"");
}

static void a_chart_is_drawn_or_its_failure_told(void **state)
{
    Diagnostics problems = {.arena = *state};
    Chart chart = {.kind = CHART_LINES,
                   .title = "Luck",
                   .count = 2,
                   .series = &(ChartSeries){.values = (double[]){1, 2}},
                   .series_count = 1};
    ChartImage image;
    assert_true(chart_draw(&chart, &(ChartOptions){.id = "luck"}, *state, &image, &problems));
    assert_string_equal(image.bytes, "<svg>\n<title>Luck</title><g id='luck-bars'/></svg>");
    chart.title = "Too hard";
    assert_false(chart_draw(&chart, &(ChartOptions){0}, *state, &image, &problems));
    assert_string_equal(problems.last->message, "cannot draw the chart: gnuplot gave up");
}

int main(void)
{
    xml_prepare();
    Arena arena = {0};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(a_report_and_its_rule_files_are_read, &arena),
        cmocka_unit_test_prestate(faults_of_files_are_told_as_on_a_disk, &arena),
        cmocka_unit_test_prestate(a_picture_is_embedded, &arena),
        cmocka_unit_test_prestate(many_findings_wait_in_a_scratch_file, &arena),
        cmocka_unit_test_prestate(a_chart_is_drawn_or_its_failure_told, &arena),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
