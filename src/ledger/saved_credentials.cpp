#include "ledger/saved_credentials.h"

#include "net/keychain.h"

#include <QFileInfo>

namespace oncebook {

void findCredentials(const QString& location, const Credentials& given, QObject* receiver,
                     const std::function<void(const Credentials&)>& done) {
    if (kindOfLocation(location) != LocationKind::Service || !given.token.isEmpty()) {
        done(given);
        return;
    }
    readFromKeychain(shownLocation(location), receiver, [given, done](const QString& secret) {
        const QString caFile = secret.section(u'\n', 1);
        done({secret.section(u'\n', 0, 0), given.caFile.isEmpty() ? caFile : given.caFile});
    });
}

void saveCredentials(const QString& location, const Credentials& credentials, QObject* receiver,
                     const std::function<void(const QString&)>& done) {
    const QString caFile = credentials.caFile.isEmpty() ? QString() : QFileInfo(credentials.caFile).absoluteFilePath();
    writeToKeychain(shownLocation(location),
                    credentials.token.isEmpty() ? QString() : credentials.token + u'\n' + caFile, receiver, done);
}

} // namespace oncebook
