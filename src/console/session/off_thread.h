#pragma once

#include "core/failure.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace oncebook::console {

/// Runs `work` on another thread, and then, unless `receiver` is gone, `then` on the GUI thread with what went wrong.
inline void offThread(const QObject* receiver, std::function<void()> work,
                      std::function<void(const std::optional<Failure>&)> then) {
    QThreadPool::globalInstance()->start([guard = QPointer(receiver), work = std::move(work), then = std::move(then)] {
        std::optional<Failure> failure;
        try {
            work();
        } catch (const Failure& caught) {
            failure = caught;
        }
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [guard, then, failure] {
                if (!guard.isNull()) {
                    then(failure);
                }
            },
            Qt::QueuedConnection);
    });
}

} // namespace oncebook::console
