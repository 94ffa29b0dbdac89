#include "cli/dispatch.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    // Taken first, since Qt would remove arguments that it thinks are its own from a guarded command.
    QStringList arguments;
    for (int i = 1; i < argc; ++i) {
        arguments << QString::fromUtf8(argv[i]);
    }
    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    return static_cast<int>(oncebook::cli::dispatch(arguments));
}
