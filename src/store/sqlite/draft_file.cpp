#include "store/sqlite/draft_file.h"

#include "platform/files.h"

#include <QDir>
#include <QFileInfo>

namespace oncebook {

namespace {

void checkSync(const QString& path, std::error_code error) {
    if (error) {
        throw Failure(Problem::Storage, Text::tr("Cannot write %1: %2").arg(path, qt_error_string(error.value())));
    }
}

} // namespace

DraftFile::DraftFile(const QString& path)
    : m_path(path), m_draftPath(QFileInfo(path).absoluteFilePath() + ".new-" + randomId().left(8)),
      m_file(m_draftPath) {
    const QFileInfo file(path);
    if (file.exists() || file.isSymLink()) {
        throw Failure(Problem::Conflict, Text::tr("%1 exists already, and was left untouched.").arg(path));
    }
    if (QFileInfo(path + "-wal").size() > 0) {
        throw Failure(
            Problem::Conflict,
            Text::tr("%1 holds the last changes of a ledger that was here. Move it away first.").arg(path + "-wal"));
    }
    QDir().mkpath(file.absolutePath());
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        throw cannotWrite();
    }
}

DraftFile::~DraftFile() {
    m_db.reset();
    for (const char* suffix : {"", "-journal", "-wal", "-shm"}) {
        QFile::remove(m_draftPath + suffix);
    }
}

SqliteConnection& DraftFile::db() {
    if (!m_db) {
        m_file.close();
        m_db = std::make_unique<SqliteConnection>(m_draftPath, Access::Write);
    }
    return *m_db;
}

void DraftFile::publish() {
    if (m_db) {
        m_db->runScript("PRAGMA journal_mode = WAL");
        m_db.reset();
    } else if (!m_file.flush()) {
        throw cannotWrite();
    }
    checkSync(m_draftPath, syncFile(m_file.filesystemFileName()));
    if (!m_file.rename(QFileInfo(m_path).absoluteFilePath())) {
        throw cannotWrite();
    }
    const QFileInfo file(m_path);
    checkSync(file.absolutePath(), syncFolder(file.filesystemAbsolutePath()));
}

Failure DraftFile::cannotWrite() const {
    return {Problem::Storage, Text::tr("Cannot write %1: %2").arg(m_path, m_file.errorString())};
}

} // namespace oncebook
