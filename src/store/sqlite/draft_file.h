#pragma once

#include "store/sqlite/sqlite_connection.h"

#include <QFile>

namespace oncebook {

/// A file beside `path` that only its owner can read. It takes that name whole, or is removed, and replaces nothing.
class DraftFile {
public:
    explicit DraftFile(const QString& path);
    ~DraftFile();
    Q_DISABLE_COPY_MOVE(DraftFile)

    QFile& file() { return m_file; }
    SqliteConnection& db();
    /// Once it is on the disk.
    void publish();

private:
    [[nodiscard]] Failure cannotWrite() const;

    QString m_path;
    QString m_draftPath;
    QFile m_file;
    std::unique_ptr<SqliteConnection> m_db;
};

} // namespace oncebook
