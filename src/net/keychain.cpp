#include "net/keychain.h"

#include <qt6keychain/keychain.h>

namespace oncebook {

namespace {
constexpr const char* keychainService = "Oncebook";
} // namespace

void readFromKeychain(const QString& name, QObject* receiver, const std::function<void(const QString&)>& done) {
    auto* job = new QKeychain::ReadPasswordJob(keychainService);
    job->setKey(name);
    QObject::connect(job, &QKeychain::Job::finished, receiver, [job, done] { done(job->textData()); });
    job->start();
}

void writeToKeychain(const QString& name, const QString& secret, QObject* receiver,
                     const std::function<void(const QString&)>& done) {
    QKeychain::Job* job = nullptr;
    if (secret.isEmpty()) {
        job = new QKeychain::DeletePasswordJob(keychainService);
    } else {
        auto* writing = new QKeychain::WritePasswordJob(keychainService);
        writing->setTextData(secret);
        job = writing;
    }
    job->setKey(name);
    QObject::connect(job, &QKeychain::Job::finished, receiver, [job, done] {
        done(job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound ? QString()
                                                                                            : job->errorString());
    });
    job->start();
}

} // namespace oncebook
