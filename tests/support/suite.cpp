#include "support/suite.h"

#include <QFileInfo>

namespace oncebook::test {

namespace {
std::map<QString, std::unique_ptr<QObject> (*)()>& suites() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> all;
    return all;
}
} // namespace

bool addSuite(const char* file, std::unique_ptr<QObject> (*make)()) noexcept {
    return suites().emplace(QFileInfo(file).baseName(), make).second;
}

int runSuites(QStringList arguments) {
    const QString wanted = arguments.value(1).endsWith("_test") ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite %s in this program.", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (wanted.isEmpty() || name == wanted) {
            failures += QTest::qExec(make().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace oncebook::test
