#include "support/suite.h"

#include <QCoreApplication>

// The linker takes this from the library only for a program that has no main of its own.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return oncebook::test::runSuites(QCoreApplication::arguments());
}
