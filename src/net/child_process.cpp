#include "net/child_process.h"

#include "core/limits.h"

#include <QTimer>

#include <cstdio>

namespace oncebook {

ChildProcess::ChildProcess(const CommandCall& call, QObject* parent, ReplyHandler done)
    : QObject(parent), m_done(std::move(done)), m_sharesTerminal(!call.input) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : call.environment) {
        environment.insert(name, value);
    }
    m_process.setProcessEnvironment(environment);
    if (m_sharesTerminal) {
        m_process.setInputChannelMode(QProcess::ForwardedInputChannel);
        m_process.setProcessChannelMode(QProcess::ForwardedOutputChannel);
    } else {
#ifdef Q_OS_UNIX
        m_process.setChildProcessModifier(ProcessGroup::lead);
#endif
    }

    connect(&m_process, &QProcess::readyReadStandardError, this, &ChildProcess::keepErrors);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, [this] {
        m_output +=
            m_process.readAllStandardOutput().left(std::max(qsizetype{0}, limits::replyBytes + 1 - m_output.size()));
    });
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this, program = call.command.value(0)](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                finish(Answer::NeverReached, program + ": " + m_process.errorString());
            }
        },
        Qt::QueuedConnection);
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        const QString errors = QString::fromUtf8(m_errors);
        if (status == QProcess::NormalExit) {
            finish(Answer::ExitCode, errors);
        } else if (m_timedOut) {
            finish(Answer::TimedOut, errors + "timed out");
        } else {
            finish(Answer::Broken, errors + QString("killed by signal %1").arg(code));
        }
    });

    m_process.start(call.command.value(0), call.command.mid(1));
    // A time-out ends whatever the command started as well.
    m_group.emplace(m_process.processId(),
                    m_sharesTerminal ? ProcessGroup::Reach::Child : ProcessGroup::Reach::Descendants);
    if (call.input && m_process.state() != QProcess::NotRunning) {
        m_process.write(*call.input);
        m_process.closeWriteChannel();
    }
    if (call.timeout) {
        QTimer::singleShot(*call.timeout, Qt::PreciseTimer, this, [this] {
            m_timedOut = true;
            kill();
        });
    }
}

ChildProcess::~ChildProcess() {
    disconnect(&m_process, nullptr, this, nullptr);
    kill();
    m_process.waitForFinished();
}

void ChildProcess::sendSignal(int signal) {
    if (m_group && m_process.processId() > 0) {
        m_group->passOn(signal);
    }
}

void ChildProcess::kill() {
    if (m_group && m_process.processId() > 0) {
        m_group->kill();
    }
}

void ChildProcess::keepErrors() {
    const QByteArray more = m_process.readAllStandardError();
    if (m_sharesTerminal) {
        static_cast<void>(std::fwrite(more.constData(), 1, more.size(), stderr));
    }
    m_errors = (m_errors + more).right(limits::errorLength * 4);
}

void ChildProcess::finish(Answer answer, const QString& error) {
    m_done({.answer = answer, .code = m_process.exitCode(), .body = m_output, .error = error});
}

} // namespace oncebook
