#pragma once

#include <QDir>

namespace oncebook::test {

/// A template for QTemporaryDir, in memory where the system has such a place.
inline QString quickFolder() {
    return (QFileInfo("/dev/shm").isWritable() ? "/dev/shm" : QDir::tempPath()) + "/oncebook-XXXXXX";
}

} // namespace oncebook::test
