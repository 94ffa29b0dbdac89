#include "cli/dispatch.h"
#include "platform/this_process.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    // Taken first, since Qt would remove arguments that it thinks are its own from a guarded command.
    QStringList arguments;
    for (const std::string& argument : oncebook::programArguments(argc, argv)) {
        arguments << QString::fromStdString(argument);
    }
    oncebook::prepareStandardStreams();
    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    return static_cast<int>(oncebook::cli::dispatch(arguments));
}
