#pragma once

#include "core/alert.h"

#include <QUrl>

namespace oncebook {

struct Mail {
    QUrl server;
    bool needsTls = true;
    QString caFile;
    QString user;
    QString password;
    Duration timeout{};
    QString from;
    QStringList to;
    QString id;
    Instant at;
    AlertMessage message;
};

/// Blocks until the server has taken it for every recipient, or has not.
DeliveryResult sendMail(const Mail& mail);

} // namespace oncebook
