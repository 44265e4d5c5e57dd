/* What the command line needs of files, besides base/files.h. */
#ifndef UMPIRE_SYSTEM_FILES_H
#define UMPIRE_SYSTEM_FILES_H

#include "base/files.h"

FileInfo file_info_of_descriptor(int descriptor);

#endif
