#include "support/scratch.h"
#include "system/output.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>

static bool save(Scratch *scratch, const char *path, const char *text)
{
    return output_save(path, text, strlen(text), &scratch->problems);
}

static mode_t mode_of(const char *path)
{
    struct stat status = {0};
    assert_int_equal(lstat(path, &status), 0);
    return status.st_mode;
}

static void the_old_file_stays_until_closing(void **state)
{
    Scratch *scratch = *state;
    assert_true(save(scratch, "a", "old"));
    Output kept;
    Output dropped;
    assert_true(output_open(&kept, "a", &scratch->problems));
    assert_true(output_open(&dropped, "a", &scratch->problems));
    fputs("new", kept.file);
    fputs("unwanted", dropped.file);
    fflush(kept.file);
    output_abandon(&dropped);
    assert_string_equal(scratch_read(scratch, "a"), "old");
    assert_true(output_close(&kept, &scratch->problems));
    assert_string_equal(scratch_read(scratch, "a"), "new");
    assert_int_equal(scratch_entries(scratch, ".", false), 1);
}

static void modes_follow_the_umask_or_the_old_file(void **state)
{
    mode_t before = umask(027);
    assert_true(save(*state, "a", "one"));
    assert_int_equal(mode_of("a") & 0777, 0640);
    chmod("a", 0604);
    assert_true(save(*state, "a", "two"));
    assert_int_equal(mode_of("a") & 0777, 0604);
    umask(before);
}

static void links_are_followed_even_to_nothing(void **state)
{
    Scratch *scratch = *state;
    assert_true(output_make_directory("in", &scratch->problems));
    assert_int_equal(symlink("in/second", "first"), 0);
    assert_int_equal(symlink("real", "in/second"), 0);
    assert_true(save(scratch, "first", "one"));
    assert_true(save(scratch, "first", "two"));
    assert_true(S_ISLNK(mode_of("first")));
    assert_string_equal(scratch_read(scratch, "in/real"), "two");
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_false(save(scratch, "loop", "three"));
}

static void a_pipe_is_written_directly(void **state)
{
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_true(save(*state, "pipe", "hello"));
    char received[8] = "";
    assert_int_equal(read(reader, received, sizeof received - 1), 5);
    assert_string_equal(received, "hello");
    assert_true(S_ISFIFO(mode_of("pipe")));
    close(reader);
}

static void a_dash_is_standard_output(void **state)
{
    Scratch *scratch = *state;
    Output output;
    assert_true(output_open(&output, "-", &scratch->problems));
    assert_ptr_equal(output.file, stdout);
    assert_true(output_close(&output, &scratch->problems));
    assert_true(output_open(&output, NULL, &scratch->problems));
    assert_ptr_equal(output.file, stdout);
    output_abandon(&output);
    assert_int_equal(scratch_entries(scratch, ".", false), 0);
}

/* A limit on file size stands in for a full disk. One length fails at once, one on closing. */
static void a_failed_write_loses_nothing(void **state)
{
    Scratch *scratch = *state;
    assert_true(save(scratch, "a", "old"));
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    for (size_t length = 200; length <= 200000; length *= 1000) {
        const char *bytes = arena_new(&scratch->arena, length, 1);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, before.rlim_max});
        bool saved = output_save("a", bytes, length, &scratch->problems);
        setrlimit(RLIMIT_FSIZE, &before);
        assert_false(saved);
        assert_string_equal(scratch_problem(scratch), "cannot write \"a\": File too large");
        assert_string_equal(scratch_read(scratch, "a"), "old");
        assert_int_equal(scratch_entries(scratch, ".", false), 1);
    }
}

static void folders_are_made_and_bad_paths_explained(void **state)
{
    Scratch *scratch = *state;
    assert_false(save(scratch, "a/b/c/file", ""));
    assert_contains(scratch_problem(scratch), "\"a/b/c/file\": its folder does not exist");
    assert_true(output_make_directory("a/b//c/", &scratch->problems));
    assert_true(output_make_directory("a/b", &scratch->problems));
    assert_true(save(scratch, "a/b/c/file", ""));
    assert_false(save(scratch, "a/b", ""));
    assert_contains(scratch_problem(scratch), "it is a folder");
    assert_false(output_make_directory("a/b/c/file/d", &scratch->problems));
    assert_contains(scratch_problem(scratch), "a file where a folder should be");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_old_file_stays_until_closing),
        scratch_test(modes_follow_the_umask_or_the_old_file),
        scratch_test(links_are_followed_even_to_nothing),
        scratch_test(a_pipe_is_written_directly),
        scratch_test(a_dash_is_standard_output),
        scratch_test(a_failed_write_loses_nothing),
        scratch_test(folders_are_made_and_bad_paths_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
