#pragma once

#include "console/look/formats.h"
#include "console/session/off_thread.h"
#include "exchange/mapped_sheet.h"

#include <QTimer>

namespace oncebook::console {

/// One piece of work on a file at a time, off the GUI thread. Starting another, or going away, gives up the last.
class FileJob : public QObject {
    Q_OBJECT

public:
    FileJob() {
        connect(&m_ticks, &QTimer::timeout, this,
                [this] { emit progressed(tr("Rows so far: %1").arg(countText(m_run->rows))); });
    }
    ~FileJob() override { m_run->wanted = false; }
    Q_DISABLE_COPY_MOVE(FileJob)

    /// `work` takes a Progress, and must own all that it uses.
    template <class Work, class Then>
    void start(const Work& work, const Then& then) {
        cancel();
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Progress>>>();
        const Progress progress = [run = m_run](qint64 rows) {
            run->rows = rows;
            return run->wanted.load();
        };
        m_ticks.start(150ms);
        offThread(
            this, [result, work, progress] { result->emplace(work(progress)); },
            [this, run = m_run, result, then](const std::optional<Failure>& failure) {
                if (run != m_run) {
                    return;
                }
                cancel();
                if (*result) {
                    then(std::move(**result));
                } else if (failure) {
                    emit failed(failure->message());
                }
            });
    }

    void cancel() {
        std::exchange(m_run, std::make_shared<Run>())->wanted = false;
        m_ticks.stop();
        emit progressed({});
    }

signals:
    /// Empty once it has ended.
    void progressed(const QString& text);
    void failed(const QString& message);

private:
    struct Run {
        std::atomic<bool> wanted = true;
        std::atomic<qint64> rows = 0;
    };

    std::shared_ptr<Run> m_run = std::make_shared<Run>();
    QTimer m_ticks;
};

} // namespace oncebook::console
