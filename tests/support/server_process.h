#pragma once

#include <QProcess>

namespace oncebook::test {

/// A server of the test's own on loopback. It ends with this, or with the test's process.
class ServerProcess {
public:
    /// A port that nothing is listening on.
    static quint16 freePort();

    /// Is listening on `port` on return. A server that refuses to run as root is run as `user`.
    ServerProcess(const QStringList& command, quint16 port, const char* user = nullptr);
    ~ServerProcess() { stop(); }
    Q_DISABLE_COPY_MOVE(ServerProcess)

    void stop();

private:
    QProcess m_process;
};

/// Makes the process run as `user`, if this one runs as root.
void runAs(QProcess& process, const char* user);

/// A key, and a certificate for 127.0.0.1 and localhost that is its own authority.
struct TestCertificate {
    QString certificate;
    QString key;

    static TestCertificate make(const QString& pathStart, const QString& names = "IP:127.0.0.1,DNS:localhost");
};

} // namespace oncebook::test
