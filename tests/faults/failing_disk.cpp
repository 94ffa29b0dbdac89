#include "failing_disk.h"

#include <QCoreApplication>
#include <QDir>

namespace oncebook::test {

FailingDisk::FailingDisk(const QString& ledgerPath) : m_file(QFileInfo(ledgerPath).dir().filePath("disk-plan")) {
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Truncate) || !m_file.resize(sizeof(DiskPlan))) {
        qFatal("Cannot write %s", qPrintable(m_file.fileName()));
    }
    m_plan = new (m_file.map(0, sizeof(DiskPlan))) DiskPlan{};
    const std::map<QByteArray, QString> variables{
        {"LD_PRELOAD", QCoreApplication::applicationDirPath() + "/libfailing_disk.so"},
        {"ASAN_OPTIONS", "verify_asan_link_order=0"},
        {DiskPlan::fileVariable, m_file.fileName()},
        {DiskPlan::ledgerVariable, QFileInfo(ledgerPath).canonicalFilePath()}};
    for (const auto& [name, value] : variables) {
        m_variablesBefore[name] = qgetenv(name);
        qputenv(name, QFile::encodeName(value));
    }
}

FailingDisk::~FailingDisk() {
    for (const auto& [name, value] : m_variablesBefore) {
        qputenv(name, value);
    }
}

void FailingDisk::fail(DiskCall calls, int error, int number, Span span) {
    m_plan->error = error;
    m_plan->first = number;
    m_plan->last = span == Span::Once ? number : std::numeric_limits<int>::max();
    m_plan->counted = 0;
    m_plan->calls = static_cast<int>(calls);
}

bool FailingDisk::mend() {
    m_plan->calls = 0;
    return m_plan->counted >= m_plan->first;
}

} // namespace oncebook::test
