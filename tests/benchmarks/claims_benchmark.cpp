#include "catch_up.h"
#include "core/limits.h"
#include "http_load.h"
#include "ledger/copies.h"
#include "ledger/public_requests.h"
#include "measure.h"
#include "peers.h"
#include "support/program.h"

#include <QDir>
#include <QUuid>

#include <thread>
#include <unistd.h>

namespace oncebook::benchmark {

namespace {

constexpr int secondsPerRun = 4;
constexpr int rounds = 3;
constexpr int perBatch = 1000;

QString randomKey() {
    return QUuid::fromRfc4122(QByteArray::fromHex(randomId().toLatin1())).toString(QUuid::WithoutBraces);
}

/// Finished work, made by real claims and reports. It is kept for the next time.
QString filledLedger(const QDir& folder, qint64 items) {
    QString path = folder.filePath(QString("claims-%1.db").arg(items));
    if (QFile::exists(path)) {
        return path;
    }
    createLedger(path);
    const std::unique_ptr<Ledger> ledger = openLedger(path, {.isDraft = true});
    ledger->call(AddFlow{.name = "orders"});
    for (qint64 made = 0; made < items; made += limits::batchSize) {
        ClaimKeys claims;
        claims.claims.resize(limits::batchSize);
        std::ranges::generate(claims.claims, [] { return ClaimKey{.flow = "orders", .key = Key::parse(randomKey())}; });
        ReportAttempts reports;
        for (const ClaimResult& each : ledger->call(claims).results) {
            reports.reports.push_back({each.ticket.value(), {ReportResult::Done}});
        }
        ledger->call(reports);
    }
    catchUp(*ledger);
    return path;
}

LoadRequest nextClaim(QByteArrayView /*reply*/) {
    return {"/v1/claims", R"({"flow":"orders","key":")" + randomKey().toLatin1() + R"("})"};
}

LoadRequest nextClaimOrReport(QByteArrayView reply) {
    constexpr QByteArrayView ticket = R"("ticket":")";
    const qsizetype start = reply.indexOf(ticket);
    if (start < 0) {
        return {"/v1/claims", nextClaim({}).body, 0};
    }
    const qsizetype end = reply.indexOf('"', start + ticket.size());
    return {"/v1/reports", R"({"result":"done",)" + reply.sliced(start, end - start).toByteArray() + R"("})"};
}

LoadRequest nextBatch(QByteArrayView /*reply*/) {
    QByteArrayList claims(perBatch);
    std::ranges::generate(claims, [] { return nextClaim({}).body; });
    return {"/v1/claims/batch", R"({"claims":[)" + claims.join(',') + "]}", perBatch};
}

/// The real service, with a token and its workers.
class ServedLedger {
public:
    explicit ServedLedger(const QString& location)
        : m_location(location), m_ledger(openLedger(location)),
          m_token(m_ledger->call(AddToken{.name = randomId(), .role = Role::Automation}).secret.toLatin1()),
          m_service(location) {}

    Rate run(int connections, const NextRequest& next, const std::function<void()>& meanwhile = {}) {
        // A virtual machine may drop idle pages from the file cache, which a database server's own buffers are spared.
        for (const QString& file : {m_location, QString(m_location + "-wal")}) {
            if (QFile::exists(file)) {
                QProcess::execute("dd", {"if=" + file, "of=/dev/null", "bs=1M", "status=none"});
            }
        }
        Rate rate;
        {
            const std::jthread beside([&meanwhile](const std::stop_token& stop) {
                while (meanwhile && !stop.stop_requested()) {
                    meanwhile();
                }
            });
            rate = driveLoad(m_service.port(), m_token, connections, secondsPerRun * 1000, next);
        }
        catchUp(*m_ledger);
        return rate;
    }

    void timeCommands() {
        std::vector<double> times;
        const auto guard = [&] {
            const double start = wallClock();
            if (test::runProgram(m_location, {"run", "orders", randomId(), "--", "true"}).code != 0) {
                qFatal("oncebook run failed.");
            }
            times.push_back(wallClock() - start);
        };
        while (times.size() < 100) {
            guard();
        }
        printTimes("oncebook run FLOW KEY -- true", std::exchange(times, {}));
        run(64, nextClaim, guard);
        printTimes("the same, while the service is saturated", times);
    }

    /// Reads that follow each other without a gap, which is worse than a console's.
    void watchTheLog() {
        qint64 largest = 0;
        for (int round = 0; round < rounds; ++round) {
            run(64, nextClaim, [&] {
                m_ledger->call(GetSummary{});
                m_ledger->call(ListItems{});
                largest = std::max(largest, QFileInfo(m_location + "-wal").size());
            });
        }
        print("the largest WAL, beside a reader that never rests", QString::asprintf("%9lld MB", largest >> 20));
        printPeakMemory(QString::number(m_service.processId()));
    }

private:
    QString m_location;
    std::unique_ptr<Ledger> m_ledger;
    QByteArray m_token;
    test::RunningService m_service;
};

double medianOf(std::vector<double> figures) {
    std::ranges::sort(figures);
    return figures.at(figures.size() / 2);
}

/// The two take turns, so that both meet the same machine.
void compare(const QString& what, const std::function<Rate()>& ours, const std::function<double()>& theirs) {
    std::vector<double> rates;
    std::vector<double> delays;
    std::vector<double> peers;
    for (int round = 0; round < rounds; ++round) {
        const Rate rate = ours();
        rates.push_back(rate.perSecond);
        delays.push_back(rate.p99);
        peers.push_back(theirs());
    }
    print(what, QString::asprintf("%9.0f a second against %6.0f: %5.2f times; p99 %.1f ms", medianOf(rates),
                                  medianOf(peers), medianOf(rates) / medianOf(peers), medianOf(delays)));
}

void measureAll(const QDir& folder, qint64 items, std::optional<qint64> moreItems) {
    const QTemporaryDir scratch(folder.filePath("run"));
    const auto copyOf = [&](qint64 size, const char* name) {
        QFile::copy(filledLedger(folder, size), scratch.filePath(name));
        ::sync();
        return scratch.filePath(name);
    };
    ServedLedger file(copyOf(items, "file.db"));
    const auto claims = [&file] { return file.run(64, nextClaim); };
    if (moreItems) {
        ServedLedger large(copyOf(*moreItems, "large.db"));
        compare(
            "the larger ledger, against the smaller", [&] { return large.run(64, nextClaim); },
            [&] { return claims().perSecond; });
        large.watchTheLog();
        return;
    }
    test::TestPostgres server({"-c", "shared_buffers=1GB", "-c", "max_wal_size=4GB"});
    const PostgresPeer postgres(server, items);
    const auto singly = [&postgres] { return postgres.claims(64, secondsPerRun); };
    compare("claims, 64 connections", claims, singly);
    compare(
        "claims with reports, 64 connections", [&] { return file.run(64, nextClaimOrReport); },
        [&] { return postgres.claimsWithReports(64, secondsPerRun); });
    compare(
        "claims, one connection", [&] { return file.run(1, nextClaim); },
        [&] { return postgres.claims(1, secondsPerRun); });
    compare("batches of 1,000, against single claims", [&] { return file.run(2, nextBatch); }, singly);
    const RedisPeer redis;
    compare("claims, 64 connections, against Redis", claims, [&] { return redis.claims(64); });
    file.timeCommands();

    const QString url = server.newDatabase();
    moveLedgerToDatabase(copyOf(items, "moved.db"), url);
    catchUp(*openLedger(url));
    test::TestPostgres::runSql(url, "CHECKPOINT");
    ServedLedger database(url);
    compare("our PostgreSQL store, 64 connections", [&] { return database.run(64, nextClaim); }, singly);
}

} // namespace

} // namespace oncebook::benchmark

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.isEmpty()) {
        qCritical("Usage: claims_benchmark FOLDER [ITEMS [MORE_ITEMS]]\nCompares with PostgreSQL and Redis, or else "
                  "with a ledger of MORE_ITEMS.");
        return 2;
    }
    try {
        QDir().mkpath(arguments.first());
        oncebook::benchmark::measureAll(QDir(arguments.first()), arguments.value(1, "2000000").toLongLong(),
                                        arguments.size() > 2 ? std::optional(arguments.at(2).toLongLong())
                                                             : std::nullopt);
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
