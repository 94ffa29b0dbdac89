#pragma once

#include <QDir>

namespace oncebook::test {

/// In memory, where the system has such a place. For tests that would otherwise spend their time waiting for syncs.
inline QString quickTempPath() {
    return QFileInfo("/dev/shm").isWritable() ? "/dev/shm" : QDir::tempPath();
}

/// A template for QTemporaryDir.
inline QString quickFolder() {
    return quickTempPath() + "/oncebook-XXXXXX";
}

/// Puts every TestLedger there from now on.
inline void useQuickFolders() {
    qputenv("TMPDIR", QFile::encodeName(quickTempPath()));
}

} // namespace oncebook::test
