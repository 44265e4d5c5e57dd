/* A game told order by order, as text or as JSON lines. */
#ifndef UMPIRE_RENDER_STORY_H
#define UMPIRE_RENDER_STORY_H

#include "render/describe.h"
#include "write/writer.h"

/* Where a story goes, and what it is about. */
typedef struct {
    Writer *out;
    const Replay *replay;
    Arena *arena; /* may be reset between calls */
} Story;

typedef struct {
    void (*heading)(const Story *story);
    void (*turn)(const Story *story, int number);
    void (*order)(const Story *story, const JudgedOrder *judged);
    void (*roll)(const Story *story, const LooseRoll *roll);
    void (*event)(const Story *story, const Event *event);
    /* How the named units stand: all with their sides, or `only` that unit or side if given. */
    void (*standing)(const Story *story, const Owner *only);
} Storyteller;

extern const Storyteller text_storyteller;
extern const Storyteller json_storyteller;

#endif
