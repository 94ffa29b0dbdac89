#include "support/program.h"

#include "support/test_ledger.h"

#include <QCoreApplication>
#include <QDir>

#include <csignal>

namespace oncebook::test {

QString programPath(const QString& name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../../bin/" + name);
}

Program::Program(const QString& ledgerPath, const QStringList& arguments, const QByteArray& input) {
    static const QTemporaryDir forAddresses;
    const QString folder =
        kindOfLocation(ledgerPath) == LocationKind::File ? QFileInfo(ledgerPath).absolutePath() : forAddresses.path();
    const bool needsStore = QStringList{"serve", "tick", "init", "restore", "move"}.contains(arguments.value(0));
    const auto [location, token] =
        needsStore ? std::pair(ledgerPath, QString()) : TestLedger::reach(ledgerPath, systemUserName());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("ONCEBOOK_LEDGER", location);
    if (!token.isEmpty()) {
        environment.insert("ONCEBOOK_TOKEN", token);
    }
    // Nor is their keychain asked.
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + folder + "/no-bus");
    // Whatever goes wrong, the ledger of whoever runs the tests stays out of reach.
    environment.insert("XDG_DATA_HOME", folder);
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(folder);
    m_process.start(programPath(), arguments);
    m_process.write(input);
    m_process.closeWriteChannel();
}

Program::~Program() {
    m_process.kill();
    m_process.waitForFinished();
}

QByteArray Program::readLine() {
    while (!m_process.canReadLine() && m_process.waitForReadyRead()) {
    }
    return m_process.readLine().trimmed();
}

void Program::sendSignal(int signal) {
    if (const auto id = static_cast<pid_t>(m_process.processId()); id > 0) {
        ::kill(id, signal);
    }
}

Ended Program::wait() {
    m_process.waitForFinished();
    const bool exited = m_process.state() == QProcess::NotRunning && m_process.exitStatus() == QProcess::NormalExit
                        && m_process.error() != QProcess::FailedToStart;
    return {.code = exited ? m_process.exitCode() : -1,
            .output = m_process.readAllStandardOutput(),
            .errors = m_process.readAllStandardError()};
}

RunningService::RunningService(const QString& ledgerPath, const QStringList& options)
    : Program(ledgerPath, QStringList{"serve", "--listen", "127.0.0.1:0"} + options),
      m_port(readLine().split(':').last().toUShort()) {
    if (m_port == 0) {
        qFatal("The service did not start: %s", wait().errors.constData());
    }
}

} // namespace oncebook::test
