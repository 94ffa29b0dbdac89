#pragma once

#include "support/checks.h"

#include <QProcess>

namespace oncebook::test {

/// Of `oncebook` or another program of this build.
QString programPath(const QString& name = "oncebook");

struct Ended {
    int code = -1; ///< -1 if it was killed, or did not end
    QByteArray output;
    QByteArray errors;

    [[nodiscard]] QString at(const QString& path) const { return jsonAt(output, path); }
};

/// The real `oncebook`, started on a ledger. It is killed if it still runs when this is destroyed.
class Program {
public:
    Program(const QString& ledgerPath, const QStringList& arguments, const QByteArray& input = {});
    ~Program();
    Q_DISABLE_COPY_MOVE(Program)

    /// Empty if the program ends first.
    QByteArray readLine();
    [[nodiscard]] qint64 processId() const { return m_process.processId(); }
    void sendSignal(int signal);
    Ended wait();

private:
    QProcess m_process;
};

inline Ended runProgram(const QString& ledgerPath, const QStringList& arguments, const QByteArray& input = {}) {
    return Program(ledgerPath, arguments, input).wait();
}

/// `oncebook serve` on a free loopback port. It is listening once it is made.
class RunningService : public Program {
public:
    explicit RunningService(const QString& ledgerPath, const QStringList& options = {});

    [[nodiscard]] quint16 port() const { return m_port; }

private:
    quint16 m_port = 0;
};

} // namespace oncebook::test
