#include "xml/western.h"

#include "base/memory.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <utf8proc.h>

typedef enum { FORM_ASCII, FORM_EITHER, FORM_UTF8, FORM_NOT_UTF8 } ByteForm;

static bool is_ascii(char byte)
{
    return (unsigned char)byte < 0x80U;
}

static const char *after_ascii(Scan bytes)
{
    for (uint64_t words[8]; (size_t)(bytes.end - bytes.at) >= sizeof words;
         bytes.at += sizeof words) {
        memcpy(words, bytes.at, sizeof words);
        if (((words[0] | words[1] | words[2] | words[3] | words[4] | words[5] | words[6] |
              words[7]) &
             UINT64_C(0x8080808080808080)) != 0)
            break;
    }
    while (bytes.at < bytes.end && is_ascii(*bytes.at))
        bytes.at++;
    return bytes.at;
}

/* In Windows-1252, a word's last letter and the punctuation after it can happen to be one character
 * of UTF-8, as in CAFÉ’S and “Gruß”. These letters are É, ß, à, è, é and í. */
static ByteForm form_of(Scan bytes)
{
    ByteForm form = FORM_ASCII;
    while ((bytes.at = after_ascii(bytes)) < bytes.end) {
        const bool ends_words = strchr("\xC9\xDF\xE0\xE8\xE9\xED", *bytes.at) != NULL;
        int32_t character = 0;
        const utf8proc_ssize_t length =
            utf8proc_iterate((const uint8_t *)bytes.at, bytes.end - bytes.at, &character);
        if (length < 0)
            return FORM_NOT_UTF8;
        bytes.at += length;
        form =
            form != FORM_UTF8 && ends_words && is_ascii(scan_peek(bytes)) ? FORM_EITHER : FORM_UTF8;
    }
    return form;
}

bool western_is_utf8(Scan bytes)
{
    return form_of(bytes) != FORM_NOT_UTF8;
}

static char *copy(Scan bytes, char *to)
{
    return (char *)memcpy(to, bytes.at, scan_left(bytes)) + scan_left(bytes);
}

/* The five bytes that Windows-1252 leaves undefined become U+FFFD. */
static char *convert(iconv_t converter, Scan bytes, char *to)
{
    static const char replacement[] = "\xEF\xBF\xBD";
    char *in = (char *)(uintptr_t)bytes.at; /* iconv() only reads it, but has no const */
    size_t left = scan_left(bytes);
    for (size_t room = 3 * left; iconv(converter, &in, &left, &to, &room) == (size_t)-1;
         in++, left--)
        to = copy((Scan){replacement, replacement + strlen(replacement)}, to);
    return to;
}

size_t western_to_utf8(char *text, size_t length, Western *western)
{
    /* An editor may have saved the file as UTF-8, and left its old declaration. */
    const ByteForm form = form_of((Scan){text, text + length});
    if (*western == WESTERN_DECLARED && form != FORM_ASCII)
        *western = form == FORM_UTF8 ? WESTERN_UNDECLARED : WESTERN_BELIEVED;
    if (*western != WESTERN_BELIEVED && form != FORM_NOT_UTF8)
        return length;

    char *original = memory_resize(NULL, length + 1, 1);
    Scan bytes = {original, copy((Scan){text, text + length}, original)};
    iconv_t converter = iconv_open("UTF-8", "WINDOWS-1252");
    memory_check(converter == (iconv_t)-1 ? NULL : converter);
    char *to = text;
    /* With no declaration, any stretch of accents may have been pasted in from UTF-8. */
    while (*western != WESTERN_BELIEVED && bytes.at < bytes.end) {
        Scan accents = {after_ascii(bytes), after_ascii(bytes)};
        while (accents.end < bytes.end && !is_ascii(*accents.end))
            accents.end++;
        to = copy((Scan){bytes.at, accents.at}, to);
        to = form_of(accents) == FORM_UTF8 ? copy(accents, to) : convert(converter, accents, to);
        bytes.at = accents.end;
    }
    to = convert(converter, bytes, to);
    iconv_close(converter);
    free(original);
    return (size_t)(to - text);
}
