#pragma once

#include "ledger/open_ledger.h"
#include "scenarios/drill.h"
#include "service/service.h"
#include "workers/workers.h"

#include <QTemporaryDir>

namespace oncebook {

/// The world that a drill plays in: a temporary ledger's API, and a stand-in target at `/effect`, on one port.
class DrillGround {
public:
    enum class Mishap { LoseReply, RefuseOnce };

    explicit DrillGround(const DrillOptions& options);
    ~DrillGround();
    Q_DISABLE_COPY_MOVE(DrillGround)

    [[nodiscard]] QString url() const { return m_service->endpoint().url(); }
    Ledger& ledger() { return *m_books.front().ledger; }

    /// For the next time that `ref` reaches the stand-in.
    void arrange(const QString& ref, Mishap mishap);
    /// From now on the API answers from an empty ledger, as after a wrong path or a lost volume.
    void loseHistory() { m_historyLost = true; }

    [[nodiscard]] std::vector<DrillEffect> effects() const;
    /// Rises with every request that reaches the port.
    [[nodiscard]] int requests() const { return m_requests; }

private:
    class Handler;
    struct Book {
        std::unique_ptr<Ledger> ledger;
        std::unique_ptr<Workers> workers;
        QString token;
    };

    HttpResponse takeEffects(const QByteArray& body);

    QTemporaryDir m_folder;
    std::array<Book, 2> m_books;
    std::atomic<bool> m_historyLost = false;
    std::atomic<int> m_requests = 0;
    mutable std::mutex m_mutex;
    std::map<QString, Mishap> m_mishaps;
    std::vector<DrillEffect> m_effects;
    std::unique_ptr<Service> m_service;
};

} // namespace oncebook
