#include "catch_up.h"
#include "ledger/open_ledger.h"
#include "ledger/public_requests.h"
#include "measure.h"
#include "support/program.h"

#include <QDir>

namespace oncebook::benchmark {

namespace {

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

QString flowNumbered(int number) {
    return "flow-" + QString::number(number);
}

QString keyNumbered(const Shape& shape, int number) {
    return shape.keyStart + QString::number(qint64{number % shape.keys} * 7919 % 10'000'019);
}

ClaimKey claimNumbered(const Shape& shape, int number) {
    const int item = number % shape.keys;
    const QByteArray payload = R"({"order":)" + QByteArray::number(item) + R"(,"text":")"
                               + QByteArray("lorem ipsum ").repeated(shape.payloadBytes / 12) + R"("})";
    return {.flow = flowNumbered(item % shape.flows),
            .key = Key::parse(keyNumbered(shape, number)),
            .work = Work{.payload = JsonText::parse(payload),
                         .money = Money{Amount::parse("12.50"), "USD"},
                         .source = "n8n",
                         .run = QString::number(number / 10),
                         .batch = "batch-" + QString::number(item / 500)}};
}

/// Made an hour ago, so that what was never reported is stuck. It is kept for the next time.
void fillShape(const QString& path, const Shape& shape) {
    createLedger(path);
    const std::unique_ptr<Ledger> ledger =
        openLedger(path, {.clock = [] { return systemTime() - 1h; }, .isDraft = true});
    for (int flow = 0; flow < shape.flows; ++flow) {
        ledger->call(AddFlow{.name = flowNumbered(flow)});
    }
    const int perBatch = std::min(5000, 10'000'000 / shape.payloadBytes);
    for (int made = 0; made < shape.claims;) {
        ClaimKeys claims;
        for (const int end = std::min(made + perBatch, made < shape.keys ? shape.keys : shape.claims); made < end;
             ++made) {
            claims.claims.push_back(claimNumbered(shape, made));
        }
        ReportAttempts reports;
        for (int i = 0; const ClaimResult& each : ledger->call(claims).results) {
            if (each.ticket && ++i % shape.openOneIn != 0) {
                reports.reports.push_back({*each.ticket, {ReportResult::Done}});
            } else if (each.ticket && i / shape.openOneIn % 2 == 0) {
                reports.reports.push_back({*each.ticket, Report{.result = ReportResult::NotDone,
                                                                .error = "no stock for " + QString::number(i)}});
            }
        }
        ledger->call(reports);
    }
    catchUp(*ledger);
}

double bestOfThree(const std::function<void()>& work) {
    double best = std::numeric_limits<double>::max();
    for (int round = 0; round < 3 && (round == 0 || best < 500); ++round) {
        best = std::min(best, timed(work));
    }
    return best;
}

void measureShape(const QString& path, const Shape& shape) {
    const std::unique_ptr<Ledger> local = openLedger(path);
    const QString token = local->call(AddToken{.name = randomId(), .role = Role::Admin}).secret;
    const test::RunningService service(path);
    const QString url = "http://127.0.0.1:" + QString::number(service.port());
    const std::unique_ptr<Ledger> remote = openLedger(url, {.credentials = {token}});
    qputenv("ONCEBOOK_TOKEN", token.toLatin1());
    print(shape.name, "  on the file     over HTTP");
    const auto ask = [&](const char* what, const auto& request) {
        print(QString("  ") + what, QString::asprintf("%10.1f ms %10.1f ms", bestOfThree([&] { local->call(request); }),
                                                      bestOfThree([&] { remote->call(request); })));
    };
    const auto command = [&](const QStringList& arguments) {
        const auto at = [&](const QString& location) {
            return bestOfThree([&] {
                QProcess program;
                program.setStandardOutputFile(QProcess::nullDevice());
                program.start(test::programPath(), arguments + QStringList{"--ledger", location});
                if (!program.waitForFinished(-1) || program.exitCode() != 0) {
                    qFatal("%s", program.readAllStandardError().constData());
                }
            });
        };
        print("  oncebook " + arguments.mid(0, 2).join(u' '),
              QString::asprintf("%10.1f ms %10.1f ms", at(path), at(url)));
    };
    const auto list = [](const QString& filter, SortColumn sort = SortColumn::Created) {
        return ListItems{ItemQuery{.filter = {filter}, .sort = sort}};
    };
    const ClaimKey known = claimNumbered(shape, 0);
    const GetItem item{known.flow, known.key};
    ask("the overview and the sidebar's counts", GetSummary{});
    ask("the chart of outcomes", GetOutcomes{});
    ask("all that needs a person", list("state:attention"));
    ask("its count", CountItems{{"state:attention"}});
    ask("a queue sorted by key", list("state:stuck", SortColumn::Key));
    ask("all items sorted by amount", list({}, SortColumn::Amount));
    ask("a part of a key", list(u'"' + keyNumbered(shape, shape.keys / 2).right(7) + u'"'));
    ask("a payload's field", list("payload.order:" + QString::number(shape.keys / 2)));
    ask("failures by cause", GroupByCause{{"state:failed"}});
    ask("one item with its history", item);
    ask("keys near it", FindNearKeys{item});
    ask("a claim of it again", known);
    ask("batches", ListBatches{});
    ask("flows", ListFlows{});
    ask("incidents", ListIncidents{});
    for (const IncidentView& incident : local->call(ListIncidents{.limit = 1}).incidents) {
        ask("one incident", GetIncident{incident.id});
    }
    ask("alerts", ListAlerts{});
    ask("the decision log", ListDecisions{});
    ask("the preview of a bulk", PreviewBulk{.action = Action::Dismiss, .filter = {"state:failed batch:batch-0"}});
    command({"status"});
    command({"list", "state:failed"});
    command({"incident", "report"});
    command({"export", "batch:batch-0"});
    command({"alerts", "digest"});
}

} // namespace

} // namespace oncebook::benchmark

int main(int argc, char** argv) {
    using namespace oncebook::benchmark;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.isEmpty()) {
        qCritical("Usage: shapes_benchmark FOLDER [SHAPE ...]");
        return 2;
    }
    const std::vector<Shape> shapes{
        {.name = "small", .claims = 1100, .keys = 1000},
        {.name = "hot-key", .claims = 200'000, .keys = 1},
        {.name = "500-flows", .claims = 250'000, .flows = 500, .keys = 200'000},
        {.name = "korean-keys",
         .claims = 100'000,
         .keyStart = QString("서울특별시-강남구-테헤란로-물류센터-출고주문-").repeated(8)},
        {.name = "100KB-payloads", .claims = 3000, .payloadBytes = 100'000},
        {.name = "million-open", .claims = 1'000'000, .openOneIn = 1},
    };
    try {
        QDir().mkpath(arguments.first());
        for (const Shape& shape : shapes) {
            if (arguments.size() > 1 && !arguments.contains(shape.name)) {
                continue;
            }
            const QString path = QDir(arguments.first()).filePath(shape.name + QString(".db"));
            if (!QFile::exists(path)) {
                fillShape(path, shape);
            }
            measureShape(path, shape);
        }
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
