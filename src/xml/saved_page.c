/* libxml2's HTML parser is no help here: it gives no lines for text, drops <br>, and differs from
 * one version to the next. Finding blocks and undoing their escapes needs far less than it does. */
#include "xml/saved_page.h"

#include "xml/entity.h"
#include "xml/limits.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Scan page;
    const char *root;
    char *xml;
    size_t length;
    size_t whole;   /* the length of `xml` when the last complete document ended */
    size_t settled; /* what comes before this is never blanked */
    char closing[XML_LONGEST_NAME + 3]; /* "</root" while a document is unfinished, else empty */
} Extractor;

static bool is_one_of(Scan name, const char *const *words)
{
    for (; *words != NULL; words++)
        if (scan_is(name, *words))
            return true;
    return false;
}

static bool is_html(Scan name)
{
    static const char *const names[] = {
        "html",   "head",    "body",   "meta",   "title",      "link",     "style",
        "script", "article", "main",   "div",    "span",       "pre",      "code",
        "p",      "br",      "h1",     "h2",     "h3",         "font",     "b",
        "i",      "em",      "strong", "figure", "blockquote", "textarea", NULL};
    return is_one_of(name, names);
}

static Scan first_element(Scan text)
{
    scan_prolog(&text);
    return scan_take(&text, "<") ? scan_name(&text) : (Scan){text.at, text.at};
}

bool page_recognise(Scan head)
{
    scan_blanks(&head);
    return scan_sees(head, "<!doctype html") || is_html(first_element(head));
}

static void put(Extractor *extractor, const char *bytes, size_t length)
{
    memcpy(extractor->xml + extractor->length, bytes, length);
    extractor->length += length;
}

/* Leaves out the page up to `to`, all but its line ends. */
static void pass_over(Extractor *extractor, const char *to)
{
    for (; extractor->page.at < to; extractor->page.at++)
        if (*extractor->page.at == '\n')
            put(extractor, "\n", 1);
}

/* Takes back what was written from `from` on, all but its line ends. */
static void take_back(Extractor *extractor, size_t from, size_t to)
{
    size_t kept = from;
    for (size_t i = from; i < extractor->length; i++)
        if (i >= to || extractor->xml[i] == '\n')
            extractor->xml[kept++] = extractor->xml[i];
    extractor->length = kept;
}

/* Takes the tag or comment that starts here, and gives the element's name if it opens one. */
static Scan take_markup(Scan *scan)
{
    if (scan_take(scan, "<!--")) {
        scan_past(scan, "-->");
        return (Scan){scan->at, scan->at};
    }
    scan_take(scan, "<");
    const Scan name = scan_name(scan);
    while (scan->at < scan->end && !scan_take(scan, ">")) {
        if (scan_take(scan, "=\""))
            scan_past(scan, "\"");
        else if (scan_take(scan, "='"))
            scan_past(scan, "'");
        else
            scan->at++;
    }
    return name;
}

static bool sees_markup(Scan scan)
{
    return scan_take(&scan, "<") &&
           (scan_sees(scan, "/") || scan_sees(scan, "!") || scan_left(scan_name(&scan)) > 0);
}

static void put_unescaped(Extractor *extractor, const char *end)
{
    static const char *const breaks[] = {"br", "div", "p", "li", "tr", NULL};
    Scan *page = &extractor->page;
    while (page->at < end) {
        Scan ahead = {page->at, end};
        EntityText text;
        const size_t escape = *page->at == '&' ? entity_read(page->at, end, &text) : 0;
        if (escape > 0) {
            /* A line end that the page does not have would shift every line after it. */
            const bool blank = xml_is_blank(*text.bytes) || strcmp(text.bytes, "\xC2\xA0") == 0;
            put(extractor, blank ? " " : text.bytes, blank ? 1 : text.length);
            page->at += escape;
        } else if (sees_markup(ahead)) {
            if (is_one_of(take_markup(&ahead), breaks))
                put(extractor, " ", 1);
            pass_over(extractor, ahead.at);
        } else {
            put(extractor, page->at++, 1);
        }
    }
}

static bool is_root(const Extractor *extractor, Scan name)
{
    if (extractor->root != NULL)
        return scan_is(name, extractor->root);
    return scan_left(name) > 0 && scan_left(name) <= XML_LONGEST_NAME && !is_html(name);
}

static Scan written_since(const Extractor *extractor, size_t from)
{
    return (Scan){extractor->xml + from, extractor->xml + extractor->length};
}

/* A document starts in a block that starts with its root, and may go on in later blocks. One that
 * is still unfinished when the next starts was only a mention in the prose, or was empty. */
static void weigh_block(Extractor *extractor, size_t from)
{
    Scan block = written_since(extractor, from);
    const Scan name = first_element(block);
    const bool unfinished = extractor->closing[0] != '\0';
    if (is_root(extractor, name) && (!unfinished || scan_is(name, extractor->closing + 2))) {
        snprintf(extractor->closing, sizeof extractor->closing, "</%.*s", (int)scan_left(name),
                 name.at);
        const size_t block_length = scan_left(block);
        take_back(extractor, extractor->settled, from);
        extractor->settled = extractor->length - block_length;
        block = written_since(extractor, extractor->settled);
    } else if (!unfinished) {
        take_back(extractor, from, extractor->length);
        return;
    }
    if (scan_to(&block, extractor->closing)) {
        extractor->closing[0] = '\0';
        extractor->whole = extractor->settled = extractor->length;
    }
}

static const char *end_of_element(Scan page, Scan name)
{
    char closing[16];
    snprintf(closing, sizeof closing, "</%.*s", (int)scan_left(name), name.at);
    scan_to(&page, closing);
    return page.at;
}

static void take_block(Extractor *extractor, const char *end)
{
    Scan content = {extractor->page.at, end};
    scan_blanks(&content);
    if (scan_sees(content, "<code")) {
        take_markup(&content);
        pass_over(extractor, content.at);
        scan_to(&content, "</code");
        content = (Scan){extractor->page.at, content.at};
    }
    const size_t from = extractor->length;
    if (is_root(extractor, first_element(content))) {
        /* Pasted with no escapes: a browser hides it, but it is all there. */
        put(extractor, extractor->page.at, (size_t)(content.end - extractor->page.at));
        extractor->page.at = content.end;
    }
    put_unescaped(extractor, end);
    weigh_block(extractor, from);
}

size_t page_extract(Scan page, const char *root, char *xml)
{
    static const char *const blocks[] = {"pre", "code", "textarea", NULL};
    static const char *const hidden[] = {"script", "style", NULL};
    Extractor extractor = {.page = page, .root = root};
    extractor.xml = xml;
    while (scan_to(&page, "<")) {
        if (!sees_markup(page)) {
            page.at++;
            continue;
        }
        const Scan name = take_markup(&page);
        pass_over(&extractor, page.at);
        if (is_one_of(name, hidden) || is_one_of(name, blocks))
            page.at = end_of_element(page, name);
        if (is_one_of(name, blocks))
            take_block(&extractor, page.at);
    }
    return extractor.whole == 0 && extractor.closing[0] ? extractor.length : extractor.whole;
}
