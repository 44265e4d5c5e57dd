#include "write/html.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

static const char common_style[] =
    ":root{--ink:#1f2328;--faint:#59636e;--rule:#d1d9e0;--shade:#f4f2ec;--accent:#8a2b1e}\n"
    "*{box-sizing:border-box}\n"
    "body{max-width:62rem;margin:2rem auto;padding:0 1rem;color:var(--ink);background:#fff;"
    "font:15px/1.45 system-ui,sans-serif;overflow-wrap:break-word}\n"
    "h1,h2{font-family:Georgia,serif;line-height:1.2}\n"
    "h1{margin:0 0 .3em;font-size:1.9em}\n"
    "h2{margin:1.4em 0 .4em;border-bottom:2px solid var(--accent);font-size:1.35em}\n"
    "h3{margin:1em 0 .2em;font-size:1.05em}\n"
    "p{margin:.4em 0}\n"
    "a{color:var(--accent)}\n"
    "code,pre{font:.9em/1.4 ui-monospace,monospace}\n"
    "img,svg{max-width:100%;height:auto}\n"
    "table{margin:.4em 0;border-collapse:collapse}\n"
    "th,td{padding:.2em .6em;border-bottom:1px solid var(--rule);text-align:left;"
    "vertical-align:top}\n"
    "thead th{background:var(--shade)}\n"
    ".faint{color:var(--faint)}\n"
    ".mark{padding:0 .4em;border:1px solid;border-radius:.3em;color:var(--faint);"
    "font:.78em system-ui,sans-serif;white-space:nowrap}\n"
    "@media print{body{max-width:none;margin:0;padding:0;font-size:9pt}"
    "h2,h3{break-after:avoid}tr,figure{break-inside:avoid}a{text-decoration:none}}\n";

static const char *entity_for(char byte)
{
    switch (byte) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    default:
        return NULL;
    }
}

static void write_escaped(void *context, const char *bytes, size_t length)
{
    size_t written = 0;
    for (size_t i = 0; i < length; i++) {
        const char *entity = entity_for(bytes[i]);
        if (entity) {
            writer_bytes(context, bytes + written, i - written);
            writer_raw(context, entity);
            written = i + 1;
        }
    }
    writer_bytes(context, bytes + written, length - written);
}

/* Fit for an element or a double-quoted attribute. It is filtered as writer_text() filters. */
static void html_text(Writer *writer, const char *text)
{
    Writer escaping = {.divert = write_escaped, .context = writer};
    writer_text(&escaping, STYLE_PLAIN, text);
}

/* `conversion` follows a percent sign. Gives its length. */
static size_t write_argument(Writer *writer, const char *conversion, va_list *arguments)
{
    switch (*conversion) {
    case 's':
        html_text(writer, va_arg(*arguments, const char *));
        return 1;
    case 'd':
        writer_format(writer, STYLE_PLAIN, "%d", va_arg(*arguments, int));
        return 1;
    case 'z':
        writer_format(writer, STYLE_PLAIN, "%zu", va_arg(*arguments, size_t));
        return 2;
    default:
        assert(*conversion == '%');
        writer_raw(writer, "%");
        return 1;
    }
}

void html_format(Writer *writer, const char *markup, ...)
{
    va_list arguments;
    va_start(arguments, markup);
    while (*markup) {
        const size_t plain = strcspn(markup, "%");
        writer_bytes(writer, markup, plain);
        markup += plain;
        if (*markup)
            markup += 1 + write_argument(writer, markup + 1, &arguments);
    }
    va_end(arguments);
}

bool address_is_on_the_web(const char *address)
{
    return strncasecmp(address, "https://", strlen("https://")) == 0 ||
           strncasecmp(address, "http://", strlen("http://")) == 0;
}

void html_link(Writer *writer, const char *address, const char *text)
{
    if (address_is_on_the_web(address))
        html_format(writer, "<a href=\"%s\">%s</a>", address, text);
    else
        html_text(writer, text);
}

void html_begin_page(Writer *writer, const char *title, const char *style)
{
    html_format(writer, HTML_UP_TO_TITLE "%s</title>\n<style>\n", title);
    writer_raw(writer, common_style);
    writer_raw(writer, style ? style : "");
    writer_raw(writer, "</style>\n</head>\n<body>\n");
}

void html_end_page(Writer *writer)
{
    writer_raw(writer, "</body>\n</html>\n");
}
