#include "xml/entity.h"

#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_REFERENCE = 32 };

typedef struct {
    char name[12];
    int32_t character;
} Entity;

/* All of HTML 4 and the likelier ones of HTML 5, in strcmp() order. &nbsp; is a plain space. */
static const Entity entities[] = {
    {"AElig", 0xC6},     {"Aacute", 0xC1},   {"Acirc", 0xC2},    {"Agrave", 0xC0},
    {"Alpha", 0x391},    {"Aring", 0xC5},    {"Atilde", 0xC3},   {"Auml", 0xC4},
    {"Beta", 0x392},     {"Ccaron", 0x10C},  {"Ccedil", 0xC7},   {"Chi", 0x3A7},
    {"Dagger", 0x2021},  {"Delta", 0x394},   {"ETH", 0xD0},      {"Eacute", 0xC9},
    {"Ecirc", 0xCA},     {"Egrave", 0xC8},   {"Epsilon", 0x395}, {"Eta", 0x397},
    {"Euml", 0xCB},      {"Gamma", 0x393},   {"Iacute", 0xCD},   {"Icirc", 0xCE},
    {"Igrave", 0xCC},    {"Iota", 0x399},    {"Iuml", 0xCF},     {"Kappa", 0x39A},
    {"Lambda", 0x39B},   {"Lstrok", 0x141},  {"Mu", 0x39C},      {"Ntilde", 0xD1},
    {"Nu", 0x39D},       {"OElig", 0x152},   {"Oacute", 0xD3},   {"Ocirc", 0xD4},
    {"Ograve", 0xD2},    {"Omega", 0x3A9},   {"Omicron", 0x39F}, {"Oslash", 0xD8},
    {"Otilde", 0xD5},    {"Ouml", 0xD6},     {"Phi", 0x3A6},     {"Pi", 0x3A0},
    {"Prime", 0x2033},   {"Psi", 0x3A8},     {"Rcaron", 0x158},  {"Rho", 0x3A1},
    {"Scaron", 0x160},   {"Sigma", 0x3A3},   {"THORN", 0xDE},    {"Tau", 0x3A4},
    {"Theta", 0x398},    {"Uacute", 0xDA},   {"Ucirc", 0xDB},    {"Ugrave", 0xD9},
    {"Upsilon", 0x3A5},  {"Uuml", 0xDC},     {"Xi", 0x39E},      {"Yacute", 0xDD},
    {"Yuml", 0x178},     {"Zcaron", 0x17D},  {"Zeta", 0x396},    {"aacute", 0xE1},
    {"acirc", 0xE2},     {"acute", 0xB4},    {"aelig", 0xE6},    {"agrave", 0xE0},
    {"alefsym", 0x2135}, {"alpha", 0x3B1},   {"amp", 0x26},      {"and", 0x2227},
    {"ang", 0x2220},     {"aogon", 0x105},   {"apos", 0x27},     {"aring", 0xE5},
    {"ast", 0x2A},       {"asymp", 0x2248},  {"atilde", 0xE3},   {"auml", 0xE4},
    {"bdquo", 0x201E},   {"beta", 0x3B2},    {"brvbar", 0xA6},   {"bull", 0x2022},
    {"cacute", 0x107},   {"cap", 0x2229},    {"ccaron", 0x10D},  {"ccedil", 0xE7},
    {"cedil", 0xB8},     {"cent", 0xA2},     {"check", 0x2713},  {"chi", 0x3C7},
    {"circ", 0x2C6},     {"clubs", 0x2663},  {"colon", 0x3A},    {"comma", 0x2C},
    {"cong", 0x2245},    {"copy", 0xA9},     {"crarr", 0x21B5},  {"cross", 0x2717},
    {"cup", 0x222A},     {"curren", 0xA4},   {"dArr", 0x21D3},   {"dagger", 0x2020},
    {"darr", 0x2193},    {"dash", 0x2010},   {"deg", 0xB0},      {"delta", 0x3B4},
    {"diams", 0x2666},   {"divide", 0xF7},   {"eacute", 0xE9},   {"ecaron", 0x11B},
    {"ecirc", 0xEA},     {"egrave", 0xE8},   {"empty", 0x2205},  {"emsp", 0x2003},
    {"ensp", 0x2002},    {"eogon", 0x119},   {"epsilon", 0x3B5}, {"equals", 0x3D},
    {"equiv", 0x2261},   {"eta", 0x3B7},     {"eth", 0xF0},      {"euml", 0xEB},
    {"euro", 0x20AC},    {"excl", 0x21},     {"exist", 0x2203},  {"fnof", 0x192},
    {"forall", 0x2200},  {"frac12", 0xBD},   {"frac13", 0x2153}, {"frac14", 0xBC},
    {"frac23", 0x2154},  {"frac34", 0xBE},   {"frasl", 0x2044},  {"gamma", 0x3B3},
    {"ge", 0x2265},      {"gt", 0x3E},       {"hArr", 0x21D4},   {"half", 0xBD},
    {"harr", 0x2194},    {"hearts", 0x2665}, {"hellip", 0x2026}, {"hyphen", 0x2010},
    {"iacute", 0xED},    {"icirc", 0xEE},    {"iexcl", 0xA1},    {"igrave", 0xEC},
    {"image", 0x2111},   {"infin", 0x221E},  {"int", 0x222B},    {"iota", 0x3B9},
    {"iquest", 0xBF},    {"isin", 0x2208},   {"iuml", 0xEF},     {"kappa", 0x3BA},
    {"lArr", 0x21D0},    {"lambda", 0x3BB},  {"lang", 0x2329},   {"laquo", 0xAB},
    {"larr", 0x2190},    {"lceil", 0x2308},  {"ldquo", 0x201C},  {"le", 0x2264},
    {"lfloor", 0x230A},  {"lowast", 0x2217}, {"lowbar", 0x5F},   {"loz", 0x25CA},
    {"lpar", 0x28},      {"lrm", 0x200E},    {"lsaquo", 0x2039}, {"lsquo", 0x2018},
    {"lstrok", 0x142},   {"lt", 0x3C},       {"macr", 0xAF},     {"mdash", 0x2014},
    {"micro", 0xB5},     {"middot", 0xB7},   {"minus", 0x2212},  {"mu", 0x3BC},
    {"nabla", 0x2207},   {"nacute", 0x144},  {"nbsp", 0x20},     {"ndash", 0x2013},
    {"ne", 0x2260},      {"ni", 0x220B},     {"not", 0xAC},      {"notin", 0x2209},
    {"nsub", 0x2284},    {"ntilde", 0xF1},   {"nu", 0x3BD},      {"num", 0x23},
    {"numsp", 0x2007},   {"oacute", 0xF3},   {"ocirc", 0xF4},    {"odblac", 0x151},
    {"oelig", 0x153},    {"ograve", 0xF2},   {"oline", 0x203E},  {"omega", 0x3C9},
    {"omicron", 0x3BF},  {"oplus", 0x2295},  {"or", 0x2228},     {"ordf", 0xAA},
    {"ordm", 0xBA},      {"oslash", 0xF8},   {"otilde", 0xF5},   {"otimes", 0x2297},
    {"ouml", 0xF6},      {"para", 0xB6},     {"part", 0x2202},   {"percnt", 0x25},
    {"period", 0x2E},    {"permil", 0x2030}, {"perp", 0x22A5},   {"phi", 0x3C6},
    {"pi", 0x3C0},       {"piv", 0x3D6},     {"plus", 0x2B},     {"plusmn", 0xB1},
    {"pound", 0xA3},     {"prime", 0x2032},  {"prod", 0x220F},   {"prop", 0x221D},
    {"psi", 0x3C8},      {"quest", 0x3F},    {"quot", 0x22},     {"rArr", 0x21D2},
    {"radic", 0x221A},   {"rang", 0x232A},   {"raquo", 0xBB},    {"rarr", 0x2192},
    {"rcaron", 0x159},   {"rceil", 0x2309},  {"rdquo", 0x201D},  {"real", 0x211C},
    {"reg", 0xAE},       {"rfloor", 0x230B}, {"rho", 0x3C1},     {"rlm", 0x200F},
    {"rpar", 0x29},      {"rsaquo", 0x203A}, {"rsquo", 0x2019},  {"sacute", 0x15B},
    {"sbquo", 0x201A},   {"scaron", 0x161},  {"sdot", 0x22C5},   {"sect", 0xA7},
    {"shy", 0xAD},       {"sigma", 0x3C3},   {"sigmaf", 0x3C2},  {"sim", 0x223C},
    {"sol", 0x2F},       {"spades", 0x2660}, {"star", 0x2606},   {"starf", 0x2605},
    {"sub", 0x2282},     {"sube", 0x2286},   {"sum", 0x2211},    {"sup", 0x2283},
    {"sup1", 0xB9},      {"sup2", 0xB2},     {"sup3", 0xB3},     {"supe", 0x2287},
    {"szlig", 0xDF},     {"tau", 0x3C4},     {"there4", 0x2234}, {"theta", 0x3B8},
    {"thetasym", 0x3D1}, {"thinsp", 0x2009}, {"thorn", 0xFE},    {"tilde", 0x2DC},
    {"times", 0xD7},     {"trade", 0x2122},  {"uArr", 0x21D1},   {"uacute", 0xFA},
    {"uarr", 0x2191},    {"ucirc", 0xFB},    {"udblac", 0x171},  {"ugrave", 0xF9},
    {"uml", 0xA8},       {"upsih", 0x3D2},   {"upsilon", 0x3C5}, {"uuml", 0xFC},
    {"weierp", 0x2118},  {"xi", 0x3BE},      {"yacute", 0xFD},   {"yen", 0xA5},
    {"yuml", 0xFF},      {"zacute", 0x17A},  {"zcaron", 0x17E},  {"zdot", 0x17C},
    {"zeta", 0x3B6},     {"zwj", 0x200D},    {"zwnj", 0x200C},
};

static int compare_names(const void *name, const void *entity)
{
    return strcmp(name, ((const Entity *)entity)->name);
}

static bool encode(long long character, EntityText *text)
{
    const bool allowed = (character >= ' ' && character < 0xD800) || character == '\t' ||
                         character == '\n' || character == '\r' ||
                         (character >= 0xE000 && character < 0xFFFE) ||
                         (character >= 0x10000 && character <= 0x10FFFF);
    *text = (EntityText){0};
    if (allowed)
        text->length = (size_t)utf8proc_encode_char((int32_t)character, (uint8_t *)text->bytes);
    return allowed;
}

bool entity_named(const char *name, EntityText *text)
{
    const Entity *entity =
        bsearch(name, entities, COUNT_OF(entities), sizeof *entities, compare_names);
    return entity != NULL && encode(entity->character, text);
}

static bool entity_numbered(const char *number, EntityText *text)
{
    const bool hexadecimal = *number == 'x';
    number += hexadecimal;
    const size_t digits = strspn(number, hexadecimal ? "0123456789abcdefABCDEF" : "0123456789");
    return number[digits] == '\0' && encode(strtoll(number, NULL, hexadecimal ? 16 : 10), text);
}

size_t entity_read(const char *at, const char *end, EntityText *text)
{
    const size_t left = (size_t)(end - at);
    const char *semicolon = memchr(at, ';', left < LONGEST_REFERENCE ? left : LONGEST_REFERENCE);
    if (semicolon == NULL)
        return 0;
    char name[LONGEST_REFERENCE] = {0};
    memcpy(name, at + 1, (size_t)(semicolon - at) - 1);
    const bool known = *name == '#' ? entity_numbered(name + 1, text) : entity_named(name, text);
    return known ? (size_t)(semicolon - at) + 1 : 0;
}
