/* Files as people save them: encodings, line ends, gzip, and things that are not XML at all. */
#include "support/events.h"
#include "xml/decode.h"

#include <iconv.h>
#include <stdio.h>
#include <unistd.h>

#define ZLIB_CONST
#include <zlib.h>

#define READ_LITERAL(arena, literal) read_bytes(arena, literal, sizeof(literal) - 1)

static Reading read_encoded(Arena *arena, const char *text, const char *encoding)
{
    char *in = arena_string(arena, text);
    size_t in_left = strlen(in);
    size_t out_left = 4 * in_left;
    char *bytes = arena_new(arena, out_left, 1);
    char *out = bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &in, &in_left, &out, &out_left), 0);
    iconv_close(converter);
    return read_bytes(arena, bytes, (size_t)(out - bytes));
}

static void add_gzipped(Text *file, const char *text)
{
    const size_t room = strlen(text) + 1024;
    Bytef *packed = arena_new(file->arena, room, 1);
    z_stream zlib = {.next_in = (const Bytef *)text,
                     .avail_in = strlen(text),
                     .next_out = packed,
                     .avail_out = room};
    assert_int_equal(deflateInit2(&zlib, 1, Z_DEFLATED, 31, 8, Z_DEFAULT_STRATEGY), Z_OK);
    assert_int_equal(deflate(&zlib, Z_FINISH), Z_STREAM_END);
    text_add_bytes(file, (const char *)packed, zlib.total_out);
    deflateEnd(&zlib);
}

static void reads_every_usual_encoding_however_it_is_declared(void **state)
{
    static const char *const saved[][2] = {
        {"UTF-8", ""},          {"UTF-8", "\uFEFF"},    {"WINDOWS-1252", ""},
        {"UTF-16LE", "\uFEFF"}, {"UTF-16BE", "\uFEFF"}, {"UTF-16LE", ""},
        {"UTF-16BE", ""},       {"UTF-32LE", "\uFEFF"}, {"UTF-32BE", "\uFEFF"}};
    static const char *const declared[] = {
        "", "<?xml version='1.0' encoding='UTF-8'?>", "<?xml version='1.0' encoding='utf-16'?>",
        "<?xml version='1.0' encoding='ISO-8859-1'?>", "<?xml encoding=\"windows-1252\"?>"};
    for (size_t i = 0; i < COUNT_OF(saved); i++) {
        for (size_t j = 0; j < COUNT_OF(declared); j++) {
            const char *text = arena_format(*state, "%s%s\r\n<a\u00A0x='d’Érlon'>€<b/></a>",
                                            saved[i][1], declared[j]);
            const Reading reading = read_encoded(*state, text, saved[i][0]);
            assert_string_equal(events_of(reading), "(a x=d’Érlon)€(b)(/)(/)");
            assert_string_equal(text_string(&reading.places), "2:1 2:17");
        }
    }
}

static void follows_a_declaration_of_another_encoding(void **state)
{
    assert_string_equal(
        events_of(read_text(*state, "<?xml version='1.0' encoding='ISO-8859-15'?><a>\xA4</a>")),
        "(a)€(/)");
    assert_contains(problem_of(read_text(*state, "<?xml version='1.0' encoding='runes'?><a/>")),
                    "the encoding \"runes\" is not known");
    assert_contains(problem_of(READ_LITERAL(*state, "\xFF\xFE<\0a\0>\0\n\0\0\xDC<\0")),
                    "2:1: the text stops being UTF-16LE");
}

static void joins_what_a_chunk_boundary_splits(void **state)
{
    for (int shift = 0; shift < 9; shift++) {
        const char *start = arena_format(*state, "<a%*s>", shift, "");
        const char *text = repeated(*state, start, "€\r\n🎲", 20000, "</a>");
        const char *events = repeated(*state, "(a)", "€\n🎲", 20000, "(/)");
        assert_true(strcmp(events_of(read_text(*state, text)), events) == 0);
        assert_true(strcmp(events_of(read_encoded(*state, text, "UTF-16LE")), events) == 0);
    }
}

static void finds_the_first_odd_byte_after_chunks_of_plain_text(void **state)
{
    static const char *const changes[][2] = {
        {"\r\n", "\n"}, {"€", "€"}, {"\xE9", "é"}, {"\x1A", ""}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        for (size_t plain = 2 * (size_t)DECODER_CHUNK - 8; plain < 2 * (size_t)DECODER_CHUNK;
             plain++) {
            const char *text =
                repeated(*state, "<a>", "x", plain, arena_format(*state, "%s.</a>", changes[i][0]));
            const char *events =
                repeated(*state, "(a)", "x", plain, arena_format(*state, "%s.(/)", changes[i][1]));
            assert_true(strcmp(events_of(read_text(*state, text)), events) == 0);
        }
    }
}

static void counts_every_kind_of_line_end(void **state)
{
    const Reading reading = read_text(*state, "<a>\r<b/>\r\n<c/>\n\r<d/></a>\x1A");
    assert_string_equal(events_of(reading), "(a)\n(b)(/)\n(c)(/)\n\n(d)(/)(/)");
    assert_string_equal(text_string(&reading.places), "1:1 2:1 3:1 5:1");
}

static void reads_gzip_in_several_members(void **state)
{
    Text file = text_new(*state);
    add_gzipped(&file, "<a>one");
    add_gzipped(&file, " two");
    text_add(&file, "\n");
    add_gzipped(&file, "</a>");
    assert_string_equal(events_of(read_bytes(*state, file.bytes, file.length)), "(a)one two(/)");
}

static void refuses_gzip_cut_off_anywhere(void **state)
{
    Text file = text_new(*state);
    add_gzipped(&file, "<a>\n<b x='1'/>\n</a>\n");
    for (size_t length = 2; length < file.length; length++)
        assert_contains(problem_of(read_bytes(*state, file.bytes, length)), "gzip file is cut off");
}

static void blames_damaged_gzip_and_not_its_xml(void **state)
{
    Text file = text_new(*state);
    add_gzipped(&file, repeated(*state, "<a>&", "<b/>", 100000, "</a>"));
    assert_contains(problem_of(read_bytes(*state, file.bytes, file.length)), "a bare \"&\"");
    file.bytes[file.length - 6] ^= 1;
    assert_contains(problem_of(read_bytes(*state, file.bytes, file.length)), "is damaged");
}

static void reads_standard_input(void **state)
{
    Text packed = text_new(*state);
    add_gzipped(&packed, "<a/>");
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], packed.bytes, packed.length), packed.length);
    close(ends[1]);
    dup2(ends[0], STDIN_FILENO);
    assert_string_equal(events_of(read_input(*state, (XmlInput){.path = "-"})), "(a)(/)");
}

static void names_what_it_was_given_instead(void **state)
{
    assert_contains(problem_of(read_input(*state, (XmlInput){.path = "no-such-file.xml"})),
                    "0:0: there is no such file");
    assert_contains(problem_of(read_input(*state, (XmlInput){.path = "."})), "this is a folder");
    assert_contains(problem_of(read_text(*state, "PK\3\4...")), "this is a zip file");
    assert_contains(problem_of(read_text(*state, "\3757zXZ")), "this is an xz file");
    assert_contains(problem_of(read_text(*state, "{\\rtf1 <a/>}")), "save the XML as plain text");
    assert_contains(problem_of(READ_LITERAL(*state, "a.xml\0\0\0")), "not a text file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_usual_encoding_however_it_is_declared),
        cmocka_unit_test(follows_a_declaration_of_another_encoding),
        cmocka_unit_test(joins_what_a_chunk_boundary_splits),
        cmocka_unit_test(finds_the_first_odd_byte_after_chunks_of_plain_text),
        cmocka_unit_test(counts_every_kind_of_line_end),
        cmocka_unit_test(reads_gzip_in_several_members),
        cmocka_unit_test(refuses_gzip_cut_off_anywhere),
        cmocka_unit_test(blames_damaged_gzip_and_not_its_xml),
        cmocka_unit_test(reads_standard_input),
        cmocka_unit_test(names_what_it_was_given_instead),
    };
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}
