// What the user's folder holds besides the two save files.
#pragma once

#define PROFILE_LEVELS "levels"
#define PROFILE_REMOVED "removed"
#define PROFILE_REPLAYS "replays"
#define PROFILE_SCREENSHOTS "screenshots"
#define PROFILE_PAD_MAPPINGS "gamecontrollerdb.txt"
