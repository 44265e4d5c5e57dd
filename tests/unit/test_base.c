/* Arenas, text, names, places and diagnostics. */
#include "base/name.h"
#include "base/suggestion.h"
#include "support/events.h"

#include <stdalign.h>

static void an_arena_gives_zeroed_aligned_memory_after_a_reset(void **state)
{
    Arena arena = {0};
    for (size_t size = 1; size < 1000000; size *= 3) {
        memset(arena_new(&arena, size, 1), 0xFF, size);
        arena_reset(&arena);
        arena_string(&arena, "odd");
        const char *block = arena_new(&arena, size, 1);
        assert_int_equal((uintptr_t)block % alignof(max_align_t), 0);
        assert_int_equal(block[0] | block[size - 1], 0);
    }
    arena_free(&arena);
}

static void an_arena_copies_text_of_any_length(void **state)
{
    const char *letters = "abcdefghijklmnopqrstuvwxyz";
    for (size_t length = 0; length <= strlen(letters); length++)
        assert_string_equal(arena_copy(*state, letters, length),
                            arena_format(*state, "%.*s", (int)length, letters));
}

static void appending_keeps_earlier_items(void **state)
{
    size_t *items = NULL;
    size_t count = 0;
    for (size_t i = 0; i < 1000; i++)
        *APPEND(*state, items, count) += i;
    for (size_t i = 0; i < 1000; i++)
        assert_int_equal(items[i], i);
}

static void text_makes_lists(void **state)
{
    Text text = text_new(*state);
    text_separate(&text, "; ");
    assert_string_equal(text_string(&text), "");
    for (size_t i = 0; i < 3; i++) {
        text_list_separator(&text, i, 3, " or ");
        text_format(&text, "%zu", i);
    }
    text_separate(&text, "; ");
    assert_string_equal(text_string(&text), "0, 1 or 2; ");
}

static void names_match_as_players_write_them(void **state)
{
    static const char *const alike[][2] = {{"Enemy Support", "enemy_support"},
                                           {" a - b ", "A_B"},
                                           {"d’Erlon", "D'ERLON"},
                                           {"E\u0301lite", "élite"},
                                           {"Straße", "STRASSE"},
                                           {"a\u00A0b", "a–b"},
                                           {"\xFF", "\xFF"}};
    for (size_t i = 0; i < COUNT_OF(alike); i++) {
        assert_true(name_equal(alike[i][0], alike[i][1]));
        assert_string_equal(name_fold(*state, alike[i][0]), name_fold(*state, alike[i][1]));
    }
    static const char *const unlike[][2] = {
        {"ab", "a b"}, {"a", "ab"}, {"", "a"}, {"élite", "elite"}, {"stands", "standa"}};
    for (size_t i = 0; i < COUNT_OF(unlike); i++) {
        assert_false(name_equal(unlike[i][0], unlike[i][1]));
        assert_false(name_equal(unlike[i][1], unlike[i][0]));
    }
    assert_string_equal(name_spoken(*state, "enemy_support"), "enemy support");
}

static void a_table_finds_names_and_keeps_first_numbers(void **state)
{
    NameTable table = {0};
    assert_int_equal(name_table_find(&table, "a"), NOT_FOUND);
    for (size_t i = 0; i < 500; i++)
        name_table_add(&table, *state, arena_format(*state, "Unit %zu", i), i);
    name_table_add(&table, *state, "unit_7", 999);
    for (size_t i = 0; i < 500; i++)
        assert_int_equal(name_table_find(&table, arena_format(*state, "UNIT-%zu", i)), i);
    assert_int_equal(name_table_find(&table, "unit 500"), NOT_FOUND);
}

/* These names are alike at both ends, so that all of them want the same shortcut. */
static void a_table_tells_apart_names_that_differ_only_inside(void **state)
{
    NameTable table = {0};
    for (size_t i = 100; i < 200; i++)
        name_table_add(&table, *state, arena_format(*state, "regiment_%zu_of_the_line", i), i);
    name_table_set(&table, *state, "Regiment 199 of the Line", 0);
    for (size_t i = 100; i < 300; i++) {
        const size_t number = i < 199 ? i : i == 199 ? 0 : NOT_FOUND;
        assert_int_equal(
            name_table_find(&table, arena_format(*state, "regiment_%zu_of_the_line", i)), number);
        assert_int_equal(
            name_table_find(&table, arena_format(*state, "regiment %zu of the line", i)), number);
    }
    assert_int_equal(name_table_find(&table, ""), NOT_FOUND);
}

static const char *suggested(Arena *arena, const char *written)
{
    Suggestion suggestion = suggestion_for(written);
    suggestion_offer(&suggestion, "fire");
    suggestion_offer(&suggestion, "combat");
    return suggestion_text(&suggestion, arena);
}

static void suggests_a_near_name_or_lists_the_choices(void **state)
{
    assert_string_equal(suggested(*state, "Fier"), "; did you mean \"fire\"?");
    assert_string_equal(suggested(*state, "com"), "; did you mean \"combat\"?");
    assert_string_equal(suggested(*state, ""), "; the choices are fire and combat");
    assert_string_equal(suggested(*state, repeated(*state, "", "é", 500, "")),
                        "; the choices are fire and combat");
}

static void an_excerpt_shows_the_line_and_counts_characters(void **state)
{
    const Source source = {"a.xml", "end\nété <b/>\nnext", 19, .start = 100, .start_column = 7};
    Excerpt excerpt = source_excerpt((Position){&source, 110, 2}, *state);
    assert_string_equal(excerpt.text, "été <b/>");
    assert_int_equal(excerpt.column, 5);
    assert_int_equal(excerpt.caret, 6);
    excerpt = source_excerpt((Position){&source, 101, 1}, *state);
    assert_string_equal(excerpt.text, "...end");
    assert_int_equal(excerpt.column, 9);
    excerpt = source_excerpt((Position){&source, 99, 1}, *state);
    assert_null(excerpt.text);
    assert_int_equal(excerpt.line, 1);
    assert_null(source_excerpt((Position){0}, *state).file);
}

static void a_long_line_is_clipped_between_characters(void **state)
{
    const char *line = repeated(*state, repeated(*state, "", "€", 200, "!"), "€", 200, "");
    const Source source = {.name = "a.xml", .text = line, .length = strlen(line)};
    const Excerpt excerpt = source_excerpt((Position){&source, 600, 1}, *state);
    assert_int_equal(excerpt.column, 201);
    assert_string_equal(excerpt.text,
                        repeated(*state, repeated(*state, "...", "€", 16, "!"), "€", 47, "..."));
    assert_int_equal(excerpt.text[excerpt.caret], '!');
}

static void a_copied_diagnostic_outlives_the_original(void **state)
{
    Arena brief = {0};
    Diagnostics original = {.arena = &brief};
    const Source source = {.name = "a.xml", .text = "<a/>", .length = 4};
    diagnostics_add(&original, SEVERITY_WARNING, "code", (Position){&source, 0, 1}, "%d%%", 5);
    diagnostics_note(&original, "a %s", "note");
    Diagnostics copy = {.arena = *state};
    diagnostics_copy(&copy, original.first);
    arena_free(&brief);
    assert_string_equal(copy.first->message, "5%");
    assert_string_equal(copy.first->notes[0], "a note");
    assert_string_equal(copy.first->place.text, "<a/>");
    assert_true(diagnostics_have(&copy, SEVERITY_WARNING));
    assert_false(diagnostics_have(&copy, SEVERITY_ERROR));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arena_gives_zeroed_aligned_memory_after_a_reset),
        cmocka_unit_test(an_arena_copies_text_of_any_length),
        cmocka_unit_test(appending_keeps_earlier_items),
        cmocka_unit_test(text_makes_lists),
        cmocka_unit_test(names_match_as_players_write_them),
        cmocka_unit_test(a_table_finds_names_and_keeps_first_numbers),
        cmocka_unit_test(a_table_tells_apart_names_that_differ_only_inside),
        cmocka_unit_test(suggests_a_near_name_or_lists_the_choices),
        cmocka_unit_test(an_excerpt_shows_the_line_and_counts_characters),
        cmocka_unit_test(a_long_line_is_clipped_between_characters),
        cmocka_unit_test(a_copied_diagnostic_outlives_the_original),
    };
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}
