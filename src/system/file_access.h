/* What the command line needs of files, besides base/file_access.h. */
#ifndef UMPIRE_SYSTEM_FILE_ACCESS_H
#define UMPIRE_SYSTEM_FILE_ACCESS_H

#include "base/file_access.h"

FileInfo file_info_of_descriptor(int descriptor);

#endif
