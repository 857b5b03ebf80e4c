// Where the game's own files are.
#pragma once

#include "rowhopper/base/path.h"

Path paths_program_folder(void);

// A path under the folder that holds data/ and levels/, such as "data/manifest.ini". That folder
// is $ROWHOPPER_DATA if set; else the installed one, found from the program's own place so that a
// prefix can be moved; else the checkout that the program was built from.
Path paths_shipped(const char *relative);

// The platform's folder for this user's settings and saves. It may not exist yet.
Path paths_user(void);
