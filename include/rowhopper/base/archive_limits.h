// A zip past any of these is refused before anything is unpacked.
#pragma once

enum {
    ARCHIVE_MAX_ENTRIES = 4096,
    ARCHIVE_MAX_NAME = 255, // bytes
    ARCHIVE_MAX_MIB = 64,   // for the zip, and for any one file in it
    ARCHIVE_MAX_UNPACKED_MIB = 128,
};
