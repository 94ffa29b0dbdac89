#pragma once

#include "store/connection.h"
#include "store/sqlite/checkpoint_pace.h"
#include "store/sqlite/held_inserts.h"
#include "store/sqlite/write_lock.h"

#include <QDeadlineTimer>

struct sqlite3;

namespace oncebook {

/// Qt Sql runs the reads. SQLite's own API cancels queries, and runs the writes and long scans, where it is nearly
/// twice as fast. A writer does without Qt's driver, which takes longer to load than a claim takes.
class SqliteConnection : public Connection {
public:
    /// Opens a file that exists, and reads none of its pages yet.
    SqliteConnection(const QString& path, Access access);
    ~SqliteConnection() override;
    Q_DISABLE_COPY_MOVE(SqliteConnection)

    /// The first bytes of the file, read without taking a lock or making a journal.
    QByteArray fileHeader();
    /// Once the file is known to be ours: from now on it may be changed.
    void adopt(qint64 newestKnownFormat);
    /// A power cut may then lose the last commits.
    void skipSyncs();
    void runScript(const QByteArray& script);

    /// Copies what this connection sees into an empty file, page by page.
    void copyPagesTo(SqliteConnection& target);

    [[nodiscard]] Dialect dialect() const override { return Dialect::Sqlite; }
    [[nodiscard]] Instant now() const override {
        return std::chrono::floor<Duration>(std::chrono::system_clock::now());
    }
    void begin() override;
    void commit() override;
    void rollback() noexcept override;
    [[nodiscard]] qint64 writeCount() const override;
    qint64 insert(std::string_view sql, std::span<const SqlValue> values) override;
    void scrubAfterCommit() override { m_scrubs = true; }
    QStringList checkIntegrity() override;
    void watch(const std::atomic<bool>* flag) override { m_cancelled = flag; }
    void setPatience(std::optional<Duration> patience) override;

    /// Throws whatever the last error on this connection means.
    [[noreturn]] void fail(int code, const QString& message) const;

protected:
    void writeNewRows() override { m_held.writeAll(); }
    std::shared_ptr<Statement> prepare(std::string_view sql) override;
    std::shared_ptr<Statement> prepareForSpeed(std::string_view sql) override;

private:
    [[nodiscard]] bool isCancelled() const { return m_cancelled != nullptr && m_cancelled->load(); }
    /// Each says why, if it fails.
    std::optional<QString> openNatively(const QString& uri);
    std::optional<QString> openThroughQt(const QString& uri);
    void close() noexcept;
    qint64 insertNow(std::string_view sql, std::span<const SqlValue> values);
    void checkpointIfDue() noexcept;

    QString m_path;
    Access m_access;
    QString m_name;
    sqlite3* m_handle = nullptr;
    WriteLock m_writeLock;
    HeldInserts m_held{std::bind_front(&SqliteConnection::insertNow, this)};
    bool m_adopted = false;
    bool m_syncsLog = false; ///< at each commit
    bool m_scrubs = false;
    int m_pagesInLog = 0;
    CheckpointPace m_checkpoints;
    qint64 m_newestKnownFormat = 0;
    const std::atomic<bool>* m_cancelled = nullptr;
    QDeadlineTimer m_patience{QDeadlineTimer::Forever};
};

} // namespace oncebook
