/* Compiling the bands and outcomes of a result. `item` is the <roll> or <result> that has them. */
#ifndef UMPIRE_RULES_COMPILE_BAND_H
#define UMPIRE_RULES_COMPILE_BAND_H

#include "rules/compile/draft.h"

bool band_is_band(const XmlNode *node);
/* The type of the values that the bands and outcomes name. */
const Type *band_infer_type(Loader *loader, Items contents);
void band_compile_bands(Result *result, Item item, Items contents);
void band_compile_outcomes(Result *result, Item item, Items contents);

#endif
