#pragma once

#include "ledger/requests/claims.h"

#include <QDir>

namespace oncebook::benchmark {

/// A ledger that is awkward in one way.
struct Shape {
    const char* name;
    int claims;
    int flows = 1;
    int keys = claims;
    QString keyStart = "SO-";
    int payloadBytes = 60;
    int openOneIn = 50;
};

std::vector<Shape> allShapes();
QString keyNumbered(const Shape& shape, int number);
ClaimKey claimNumbered(const Shape& shape, int number);
/// Made an hour ago, so that what was never reported is stuck.
void fillShape(const QString& path, const Shape& shape);

/// One copy of such a ledger, as a file or behind a service.
struct Trial {
    const Shape& shape;
    QString location;
    QString token; ///< for a service
    QDir scratch;
};

/// In milliseconds, by what was done.
using Timings = std::vector<std::pair<QString, double>>;

Timings timeRequests(const Trial& trial);
Timings timeWindow(const Trial& trial);
/// Last, since they change the ledger most.
Timings timeCommands(const Trial& trial);

} // namespace oncebook::benchmark
