#include "support/server_process.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

#include <csignal>
#include <pwd.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace oncebook::test {

quint16 ServerProcess::freePort() {
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

void runAs(QProcess& process, const char* user) {
    const passwd* account = user != nullptr && ::geteuid() == 0 ? ::getpwnam(user) : nullptr;
    process.setChildProcessModifier([changes = account != nullptr, id = account != nullptr ? account->pw_uid : 0] {
        if (changes && ::setuid(id) != 0) {
            ::_exit(1);
        }
        ::prctl(PR_SET_PDEATHSIG, SIGQUIT);
    });
}

ServerProcess::ServerProcess(const QStringList& command, quint16 port, const char* user) {
    runAs(m_process, user);
    m_process.setWorkingDirectory("/");
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(qEnvironmentVariable("ONCEBOOK_SERVER_LOG", QProcess::nullDevice()),
                                   QIODevice::Append);
    m_process.start(command.first(), command.mid(1));
    for (const QDeadlineTimer deadline(60'000);;) {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, port);
        if (socket.waitForConnected()) {
            return;
        }
        if (m_process.waitForFinished(20) || m_process.state() == QProcess::NotRunning || deadline.hasExpired()) {
            qFatal("%s did not start. Set ONCEBOOK_SERVER_LOG to a file to see why.", qPrintable(command.first()));
        }
    }
}

// For PostgreSQL this is an immediate shutdown, after which it recovers as from a crash.
void ServerProcess::stop() {
    if (const auto id = static_cast<pid_t>(m_process.processId()); id > 0) {
        ::kill(id, SIGQUIT);
        if (!m_process.waitForFinished(3000)) {
            m_process.kill();
            m_process.waitForFinished();
        }
    }
}

TestCertificate TestCertificate::make(const QString& pathStart, const QString& names) {
    const TestCertificate made{pathStart + "-certificate.pem", pathStart + "-key.pem"};
    QProcess openssl;
    openssl.start("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes",
                              "-days", "2", "-subj", "/CN=Oncebook test", "-addext", "subjectAltName=" + names,
                              "-keyout", made.key, "-out", made.certificate});
    if (!openssl.waitForFinished() || openssl.exitCode() != 0) {
        qFatal("openssl made no certificate: %s", openssl.readAllStandardError().constData());
    }
    return made;
}

} // namespace oncebook::test
