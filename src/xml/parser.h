/* libxml2's push parser, turned into our events, positions and limits. */
#ifndef UMPIRE_XML_PARSER_H
#define UMPIRE_XML_PARSER_H

#include "xml/stream.h"
#include "xml/window.h"

typedef struct Parser Parser;

/* Starts at the beginning of the window, which must hold the start of the document by now. */
Parser *parser_new(Window *window, const XmlHandler *handler);
/* Parses the window's text up to `offset`. Both give false once the reading has stopped. */
bool parser_advance(Parser *parser, uint64_t offset);
bool parser_finish(Parser *parser);
/* The end of the last tag. The window must keep what follows it. */
uint64_t parser_settled(const Parser *parser);
/* Why the reading stopped, or NULL if it was the handler's wish. */
const Diagnostic *parser_problem(const Parser *parser);
void parser_free(Parser *parser);

#endif
