#pragma once

#include "net/http_call.h"
#include "platform/process_group.h"

#include <QProcess>

namespace oncebook {

struct CommandCall {
    QStringList command; ///< the program and its arguments; no shell reads them
    std::map<QString, QString> environment;
    /// Without input, the command shares this process's standard input and output, and its errors are passed on.
    std::optional<QByteArray> input;
    std::optional<Duration> timeout;
};

/// One run of a command. Calls `done` exactly once, unless it is destroyed first, which kills the command.
class ChildProcess : public QObject {
public:
    ChildProcess(const CommandCall& call, QObject* parent, ReplyHandler done);
    ~ChildProcess() override;
    Q_DISABLE_COPY_MOVE(ChildProcess)

    void sendSignal(int signal);

private:
    void kill();
    void keepErrors();
    void finish(Answer answer, const QString& error);

    ReplyHandler m_done;
    bool m_sharesTerminal;
    bool m_timedOut = false;
    QByteArray m_output;
    QByteArray m_errors;
    QProcess m_process;
    std::optional<ProcessGroup> m_group;
};

} // namespace oncebook
