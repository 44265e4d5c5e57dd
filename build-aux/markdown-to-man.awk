# Usage: awk -f markdown-to-man.awk -v page=NAME -v section=N -v version=V -v summary=TEXT FILE
# Writes a manual page from the Markdown that doc/ uses: headings, paragraphs, lists, tables, fenced
# code, `code`, **bold**, *italics* and links. A table becomes a list, since its cells are too long
# to stand side by side on a terminal.

function replace(text, old, new,    done, at) {
    done = ""
    while ((at = index(text, old)) > 0) {
        done = done substr(text, 1, at - 1) new
        text = substr(text, at + length(old))
    }
    return done text
}

function escape(text) {
    return replace(replace(text, "\\", "\\e"), "…", "...")
}

# What is typed must come out as it is, and not as dashes and curly quotes.
function literal(text) {
    text = replace(replace(escape(text), "-", "\\-"), "'", "\\(aq")
    return replace(replace(replace(text, "`", "\\(ga"), "^", "\\(ha"), "~", "\\(ti")
}

function link(label, target) {
    if (target ~ /^report-format\.md/) return label ", \\fBumpire\\-report\\fR(5)"
    if (target ~ /^language-reference\.md/) return label ", \\fBumpire\\-rules\\fR(5)"
    return target ~ /^#/ ? label : label " (" literal(target) ")"
}

function styled(text,    done, mark, at) {
    done = ""
    while (match(text, /`[^`]+`|\*\*[^*]+\*\*|\*[^* ][^*]*\*|\[[^]]+\]\([^)]+\)/)) {
        done = done escape(substr(text, 1, RSTART - 1))
        mark = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        if (mark ~ /^`/) done = done "\\fB" literal(substr(mark, 2, length(mark) - 2)) "\\fR"
        else if (mark ~ /^\*\*/) done = done "\\fB" escape(substr(mark, 3, length(mark) - 4)) "\\fR"
        else if (mark ~ /^\*/) done = done "\\fI" escape(substr(mark, 2, length(mark) - 2)) "\\fR"
        else {
            at = index(mark, "](")
            done = done link(styled(substr(mark, 2, at - 2)),
                             substr(mark, at + 2, length(mark) - at - 2))
        }
    }
    return done escape(text)
}

function put(line) {
    print (line ~ /^[.']/ ? "\\&" : "") line
}

# A paragraph is gathered first, since a mark may run over the end of a line.
function flush() {
    if (gathered != "") put(styled(gathered))
    gathered = ""
}

function start(request) {
    flush()
    if (request != ".PP" || !after_heading) print request
    after_heading = 0
}

function heading(request, text) {
    start(request " \"" replace(text, "\"", "\\(dq") "\"")
    after_heading = 1
}

function split_row(line, cells,    count, i) {
    count = split(replace(line, "\\|", SUBSEP), cells, "|") - 2
    for (i = 1; i <= count; i++) {
        cells[i] = replace(cells[i + 1], SUBSEP, "|")
        gsub(/^ +| +$/, "", cells[i])
    }
    return count
}

# The first cell that is not empty is the tag. Where several follow, each has its column's name.
function row(line,    cells, count, first, i, said) {
    count = split_row(line, cells)
    for (first = 1; first < count && cells[first] == ""; first++) {}
    start(".TP")
    put(styled(cells[first]))
    for (i = first + 1; i <= count; i++) {
        if (cells[i] == "") continue
        if (said++) print ".br"
        put((count > 2 && columns[i] != "" ? "\\fI" styled(columns[i]) ":\\fR " : "") styled(cells[i]))
    }
}

BEGIN {
    print ".\\\" -*- coding: UTF-8 -*-"
    print ".TH " toupper(page) " " section " \"\" \"umpire " version "\""
    print ".nh\n.ad l\n.SH NAME"
    print literal(page) " \\- " summary
}

/^```/ {
    if (in_code) print ".fi\n.RE"
    else { start(".PP"); print ".RS 4\n.nf" }
    in_code = !in_code
    next
}
in_code { put(literal($0)); next }
/^<!--.*-->$/ { next }
/^ *$/ { flush(); in_table = 0; next }
/^# / { heading(".SH", "DESCRIPTION"); next }
/^## / { heading(".SH", styled(toupper(substr($0, 4)))); next }
/^###+ / { sub(/^#+ /, ""); heading(".SS", styled($0)); next }
/^\|[-|: ]+$/ && in_table { next }
/^\|/ { if (in_table++) row($0); else split_row($0, columns); next }
/^- / { start(".IP \\(bu 2"); gathered = substr($0, 3); next }
/^[0-9]+\. / { start(".IP " $1 " 4"); gathered = substr($0, length($1) + 2); next }
{
    sub(/^ +/, "")
    if (gathered == "") start(".PP")
    gathered = gathered == "" ? $0 : gathered " " $0
}
END { flush() }
