#pragma once

#include "ledger/ledger.h"

#include <QPointer>

#include <mutex>

namespace oncebook {

/// Asks a ledger on behalf of objects on one thread, and gives them the replies on that thread.
class AsyncLedger : public QObject {
public:
    using OnFailure = std::function<void(const Failure&)>;
    template <class Request>
    using OnResult = std::function<void(typename Request::Result)>;

    explicit AsyncLedger(Ledger& ledger, QObject* parent = nullptr)
        : QObject(parent), m_ledger(ledger), m_mailbox(std::make_shared<Mailbox>()) {
        m_mailbox->owner = this;
    }
    ~AsyncLedger() override {
        const std::scoped_lock lock(m_mailbox->mutex);
        m_mailbox->owner = nullptr;
    }
    Q_DISABLE_COPY_MOVE(AsyncLedger)

    [[nodiscard]] bool isIdle() const { return m_waiting.empty(); }

    /// Calls one of the two, unless `receiver` is gone by then.
    template <class Request>
    std::weak_ptr<Operation> ask(Request request, const QObject* receiver, OnResult<Request> onResult,
                                 OnFailure onFailure, Caller caller = {}) {
        // The handlers stay on this thread, since what they hold may not be safe to destroy on another.
        const auto reply = std::make_shared<std::optional<Reply<Request>>>();
        const quint64 number = ++m_asked;
        m_waiting[number] = [reply, guard = QPointer(receiver), onResult = std::move(onResult),
                             onFailure = std::move(onFailure)] {
            if (guard.isNull() || !reply->has_value()) {
                return;
            }
            if (const auto* failure = std::get_if<Failure>(&**reply)) {
                onFailure(*failure);
            } else if (onResult) {
                onResult(std::get<0>(std::move(**reply)));
            }
        };
        return m_ledger.post(
            std::move(request), std::move(caller), [reply, number, mailbox = m_mailbox](Reply<Request> arrived) {
                *reply = std::move(arrived);
                const std::scoped_lock lock(mailbox->mutex);
                if (AsyncLedger* owner = mailbox->owner) {
                    QMetaObject::invokeMethod(
                        owner, [owner, number] { owner->m_waiting.extract(number).mapped()(); }, Qt::QueuedConnection);
                }
            });
    }

private:
    struct Mailbox {
        std::mutex mutex;
        AsyncLedger* owner = nullptr;
    };

    Ledger& m_ledger;
    std::shared_ptr<Mailbox> m_mailbox;
    std::map<quint64, std::function<void()>> m_waiting;
    quint64 m_asked = 0;
};

} // namespace oncebook
