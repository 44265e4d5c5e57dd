#include "xml/malformed.h"

#include "base/name.h"
#include "base/text.h"
#include "xml/entity.h"
#include "xml/limits.h"

#include <string.h>

enum { LONGEST_SHOWN = 60 };

/* Each check_ function takes one construct, and gives false if the search is over. */
typedef struct {
    FaultPlace place;
    Scan scan;
    Arena *arena;
    Fault fault;
} FaultSearch;

static bool found(FaultSearch *search, const char *at, const char *format, ...) PRINTF_LIKE(3, 4);

static bool found(FaultSearch *search, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    search->fault = (Fault){arena_vformat(search->arena, format, arguments), at};
    va_end(arguments);
    return false;
}

static const char *shown(const FaultSearch *search, Scan name)
{
    size_t length = scan_left(name);
    if (length > LONGEST_SHOWN)
        for (length = LONGEST_SHOWN; continues_character(name.at[length]);)
            length--;
    return arena_copy(search->arena, name.at, length);
}

static bool ran_out(FaultSearch *search, const char *start, const char *what, const char *ending)
{
    return search->place.ends_file &&
           found(search, start, "the file ends inside this %s; it is cut off, or %s is missing",
                 what, ending);
}

static bool sees_curly_quote(Scan scan)
{
    return scan_sees(scan, "“") || scan_sees(scan, "”") || scan_sees(scan, "‘") ||
           scan_sees(scan, "’") || scan_sees(scan, "„") || scan_sees(scan, "″") ||
           scan_sees(scan, "«") || scan_sees(scan, "»");
}

static bool found_curly_quote(FaultSearch *search, const char *at, const char *attribute)
{
    return found(search, at,
                 "the value of %s has curly quotes round it; retype them as straight ones (\") "
                 "in a plain text editor",
                 attribute);
}

static bool check_reference(FaultSearch *search)
{
    const char *start = search->scan.at;
    EntityText text;
    const size_t length = entity_read(start, search->scan.end, &text);
    search->scan.at += length;
    if (length > 0)
        return true;
    Scan rest = {start + 1, search->scan.end};
    if (scan_sees(rest, "#"))
        return found(search, start,
                     "this &#...; is not the number of a character that XML allows; type the "
                     "character itself, or write &amp; for a plain \"&\"");
    const Scan name = scan_name(&rest);
    if (scan_left(name) > 0 && scan_sees(rest, ";"))
        return found(search, start,
                     "&%s; is not a known character; type the character itself, or write &amp; "
                     "for a plain \"&\"",
                     shown(search, name));
    return found(search, start, "a bare \"&\" is not allowed in XML; write it as &amp;");
}

static bool check_character(FaultSearch *search)
{
    const char *at = search->scan.at++;
    if ((unsigned char)*at >= ' ' || xml_is_blank(*at))
        return true;
    return found(search, at,
                 "there is an invisible control character here (code %d); delete it, or retype "
                 "the line",
                 *at);
}

static bool check_content(FaultSearch *search)
{
    return scan_sees(search->scan, "&") ? check_reference(search) : check_character(search);
}

/* The value runs on from `quote` to a place where it cannot be meant to. */
static bool found_open_value(FaultSearch *search, const char *quote, const char *attribute)
{
    for (Scan value = {quote, search->scan.at}; value.at < value.end; value.at++)
        if (sees_curly_quote(value))
            return found_curly_quote(search, value.at, attribute);
    return found(search, quote, "the value of %s has no closing quote; add %c after it", attribute,
                 *quote);
}

static bool found_less_than(FaultSearch *search, const char *quote, const char *attribute)
{
    const char *before = search->scan.at - 1;
    while (xml_is_blank(*before))
        before--;
    if (*before == '>' || memchr(quote, '>', (size_t)(before - quote)) != NULL) {
        Scan after = search->scan;
        after.at++;
        if (scan_sees(after, "/") || scan_sees(after, "!") || scan_left(scan_name(&after)) > 0)
            return found_open_value(search, quote, attribute);
    }
    return found(search, search->scan.at,
                 "a \"<\" is not allowed in the value of %s; write it as &lt;", attribute);
}

static bool check_after_value(FaultSearch *search, const char *quote, const char *attribute)
{
    Scan after = search->scan;
    const char next = scan_peek(after);
    if (next == '\0' || next == '/' || next == '>' || next == '<' || xml_is_blank(next))
        return true;
    if (search->scan.at[-2] == '=')
        return found_open_value(search, quote, attribute);
    scan_name(&after);
    if (scan_sees(after, "=") || next == ',' || next == ';')
        return found(search, search->scan.at,
                     "put a space, and nothing else, between %s and the next attribute", attribute);
    return found(search, search->scan.at - 1,
                 "this quote ends the value of %s too early; inside a value, write it as %s",
                 attribute, *quote == '"' ? "&quot;" : "&apos;");
}

static bool check_value(FaultSearch *search, const char *attribute)
{
    Scan *scan = &search->scan;
    const char *quote = scan->at;
    if (sees_curly_quote(*scan))
        return found_curly_quote(search, quote, attribute);
    if (*quote != '"' && *quote != '\'')
        return found(search, quote, "the value of %s needs quotes round it, as in %s=\"...\"",
                     attribute, attribute);
    for (scan->at++; scan_peek(*scan) != *quote;) {
        if (scan_left(*scan) == 0)
            return ran_out(search, quote, "value", "the closing quote");
        if (scan_sees(*scan, "<"))
            return found_less_than(search, quote, attribute);
        if (!check_content(search))
            return false;
    }
    scan->at++;
    return check_after_value(search, quote, attribute);
}

static bool check_attribute(FaultSearch *search, Scan name, NameTable *seen)
{
    const char *attribute = shown(search, name);
    if (name_table_find(seen, attribute) != NOT_FOUND)
        return found(search, name.at, "%s is given twice in this tag; keep one", attribute);
    name_table_add(seen, search->arena, attribute, 0);
    scan_blanks(&search->scan);
    const bool has_value = scan_take(&search->scan, "=");
    scan_blanks(&search->scan);
    if (scan_left(search->scan) == 0)
        return true;
    if (!has_value)
        return found(search, name.at,
                     "%s has no value; write %s=\"...\", with no spaces inside the name", attribute,
                     attribute);
    return check_value(search, attribute);
}

static bool check_start_tag(FaultSearch *search)
{
    Scan *scan = &search->scan;
    const char *start = scan->at++;
    const char *element = shown(search, scan_name(scan));
    if (*element == '\0' && scan_left(*scan) > 0)
        return found(search, start,
                     "a \"<\" must be followed at once by an element's name; for \"less than\", "
                     "write &lt;");
    if (search->place.depth == 0 && search->place.root != NULL)
        return found(search, start,
                     "<%s> comes after the end of <%s>, and a file holds only one; move it "
                     "inside, or to a file of its own",
                     element, search->place.root);
    for (NameTable seen = {0}; seen.count <= XML_MOST_ATTRIBUTES;) {
        scan_blanks(scan);
        if (scan_sees(*scan, ">") || scan_sees(*scan, "/>"))
            return false;
        if (scan_left(*scan) == 0 || scan_is(*scan, "/"))
            return ran_out(search, start, "tag", "\">\"");
        if (scan_sees(*scan, "<"))
            return found(search, start, "the tag <%s is not finished; end it with > or />",
                         element);
        const Scan name = scan_name(scan);
        if (scan_left(name) == 0)
            return found(search, scan->at,
                         "this does not belong in the tag <%s>, which holds only name=\"value\" "
                         "pairs and ends with > or />",
                         element);
        if (!check_attribute(search, name, &seen))
            return false;
    }
    return false;
}

static bool found_mismatch(FaultSearch *search, const char *start, const char *element)
{
    const FaultPlace *place = &search->place;
    const OpenElement *inner = &place->open[place->depth - 1];
    for (size_t i = 0; i + 1 < place->depth; i++)
        if (strcmp(place->open[i].name, element) == 0)
            return found(search, start,
                         "<%s> on line %zu is still open at </%s>; close it with </%s>, or end "
                         "its tag with />",
                         inner->name, inner->line, element, inner->name);
    return found(search, start, "</%s> does not match <%s> on line %zu; %s </%s>", element,
                 inner->name, inner->line,
                 name_equal(element, inner->name) ? "spell both alike:" : "remove it, or write",
                 inner->name);
}

static bool check_end_tag(FaultSearch *search)
{
    Scan *scan = &search->scan;
    const char *start = scan->at;
    scan_take(scan, "</");
    const char *element = shown(search, scan_name(scan));
    scan_blanks(scan);
    if (scan_left(*scan) == 0)
        return ran_out(search, start, "tag", "\">\"");
    if (search->place.depth == 0)
        return found(search, start, "</%s> has nothing to close; remove it", element);
    const char *expected = search->place.open[search->place.depth - 1].name;
    if (*element == '\0' || !scan_sees(*scan, ">"))
        return found(search, start, "a closing tag holds a name and nothing else; write </%s>",
                     expected);
    return strcmp(element, expected) != 0 && found_mismatch(search, start, element);
}

static bool check_until(FaultSearch *search, const char *start, const char *what,
                        const char *ending)
{
    while (!scan_sees(search->scan, ending)) {
        if (scan_left(search->scan) == 0)
            return ran_out(search, start, what, ending);
        if (!check_character(search))
            return false;
    }
    return scan_take(&search->scan, ending);
}

static bool check_comment(FaultSearch *search, const char *start)
{
    Scan rest = search->scan;
    if (!scan_past(&rest, "-->"))
        return ran_out(search, start, "comment", "-->");
    return check_until(search, start, "comment", "--") &&
           (scan_take(&search->scan, ">") ||
            found(search, search->scan.at - 2,
                  "\"--\" is not allowed inside a comment; use one dash, or end the comment "
                  "before it with -->"));
}

static bool check_markup(FaultSearch *search)
{
    Scan *scan = &search->scan;
    const char *start = scan->at;
    if (scan_take(scan, "<!--"))
        return check_comment(search, start);
    if (scan_take(scan, "<![CDATA["))
        return check_until(search, start, "CDATA section", "]]>");
    if (scan_sees(*scan, "<?xml "))
        return found(search, start,
                     "<?xml ...?> may only be the first thing in a file, and must end with ?>; it "
                     "is not needed, so you can delete it");
    if (scan_take(scan, "<?"))
        return check_until(search, start, "instruction", "?>");
    if (search->place.root == NULL && scan_take(scan, "<!DOCTYPE"))
        return check_until(search, start, "DOCTYPE", ">");
    if (scan_sees(*scan, "<!"))
        return found(search, start, "this is not a comment; write one as <!-- ... -->");
    return scan_sees(*scan, "</") ? check_end_tag(search) : check_start_tag(search);
}

static bool check_text(FaultSearch *search)
{
    const char *at = search->scan.at;
    if (scan_blanks(&search->scan))
        return true;
    if (scan_sees(search->scan, "]]>"))
        return found(search, at, "\"]]>\" is not allowed in XML text; write it as ]]&gt;");
    if (search->place.depth > 0 || (unsigned char)*at < ' ')
        return check_content(search);
    if (search->place.root != NULL)
        return found(search, at,
                     "there is text after the closing </%s>; move it inside or remove it",
                     search->place.root);
    if (scan_sees(search->scan, "&lt;"))
        return found(search, at,
                     "the tags are written as &lt; and &gt;, as in a web page's source; copy the "
                     "text from the page as a browser shows it");
    return found(
        search, at,
        "this is not XML, which starts with a tag; remove anything before the first \"<\"");
}

static void explain_early_end(FaultSearch *search)
{
    const FaultPlace *place = &search->place;
    const char *at = place->text.end;
    while (at > place->text.at && xml_is_blank(at[-1]))
        at--;
    if (place->depth > 0) {
        const OpenElement *inner = &place->open[place->depth - 1];
        found(search, at,
              "the file ends while <%s> on line %zu is still open; it is cut off, or </%s> is "
              "missing",
              inner->name, inner->line, inner->name);
    } else if (place->root == NULL) {
        found(search, at, "the file is empty%s", at > place->text.at ? " but for comments" : "");
    }
}

Fault malformed_find_fault(FaultPlace place, Arena *arena)
{
    FaultSearch search = {.place = place, .scan = place.text, .arena = arena};
    while (scan_left(search.scan) > 0)
        if (!(scan_sees(search.scan, "<") ? check_markup(&search) : check_text(&search)))
            return search.fault;
    if (place.ends_file)
        explain_early_end(&search);
    return search.fault;
}
