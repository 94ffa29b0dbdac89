#pragma once

#include "tools/disk_plan.h"

#include <QFile>

#include <map>

namespace oncebook::test {

/// While this lives, the programs that the test starts have that ledger on a disk which fails when it is told to.
class FailingDisk {
public:
    enum class Span { Once, FromThenOn };

    explicit FailingDisk(const QString& ledgerPath);
    ~FailingDisk();
    Q_DISABLE_COPY_MOVE(FailingDisk)

    /// `number` counts such calls from now, starting at 1.
    void fail(DiskCall calls, int error, int number = 1, Span span = Span::FromThenOn);
    /// Ends the fault, and returns whether any call met it.
    bool mend();

private:
    QFile m_file;
    DiskPlan* m_plan = nullptr;
    std::map<QByteArray, QByteArray> m_variablesBefore;
};

} // namespace oncebook::test
