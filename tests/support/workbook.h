#pragma once

#include <QStringList>

namespace oncebook::test {

struct TestSheet {
    QString name;
    /// A cell that starts with # is written as a number.
    std::vector<QStringList> rows;
};

void writeWorkbook(const QString& path, const std::vector<TestSheet>& sheets);

} // namespace oncebook::test
