#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace oncebook::test {

/// Runs the suite that the first argument names, or all of the program's. The other arguments are Qt Test's own.
int runSuites(QStringList arguments);

bool addSuite(const char* file, std::unique_ptr<QObject> (*make)()) noexcept;

} // namespace oncebook::test

/// Offers a Qt Test class under the name of its file.
#define ONCEBOOK_SUITE(Class)                                                                                          \
    const bool Class##Added =                                                                                          \
        oncebook::test::addSuite(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })
