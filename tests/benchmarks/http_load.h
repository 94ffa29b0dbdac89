#pragma once

#include <QByteArray>

#include <functional>

namespace oncebook::benchmark {

struct Rate {
    double perSecond = 0;
    double p99 = 0; ///< of one request, in milliseconds
};

struct LoadRequest {
    const char* path = nullptr;
    QByteArray body;
    int finishes = 1; ///< how much work its reply completes
};

/// Gives a connection's next request, from the body of its last reply, which is empty at first.
using NextRequest = std::function<LoadRequest(QByteArrayView reply)>;

/// Keeps each connection to a loopback port busy from one thread, as `pgbench -j 1` does. Every reply must be a 2xx.
Rate driveLoad(quint16 port, const QByteArray& token, int connections, double milliseconds, const NextRequest& next);

} // namespace oncebook::benchmark
