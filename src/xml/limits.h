/* What a document may ask of us. Sizes are bytes of UTF-8, counted after decompression. Each is far
 * above real use, and low enough that reaching it takes a small part of a second. */
#ifndef UMPIRE_XML_LIMITS_H
#define UMPIRE_XML_LIMITS_H

enum {
    XML_DEEPEST = 100,
    XML_LONGEST_NAME = 200, /* of an element or an attribute */
    XML_MOST_NAMES = 20000, /* different ones, which libxml2 keeps until the end */
    XML_MOST_ATTRIBUTES = 500,
    XML_LONGEST_VALUE = 1000000, /* room for the half a million dice of a fairness trial */
    /* Apart from its longest value. libxml2 2.9 takes quadratic time over a tag's attributes. */
    XML_LONGEST_TAG = 120000,
    XML_LONGEST_TEXT = 1000000,      /* between two tags, comments included */
    XML_LARGEST_TREE = 1000000,      /* a tree can take 30 times the size of its text */
    XML_LARGEST_DOCUMENT = 20000000, /* one that is held whole, to be added to */
    XML_LARGEST_PAGE = 20000000      /* a saved web page, which may have its pictures inside it */
};

#endif
