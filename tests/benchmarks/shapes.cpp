#include "shapes.h"

#include "catch_up.h"
#include "ledger/open_ledger.h"
#include "ledger/public_requests.h"

namespace oncebook::benchmark {

namespace {

QString flowNumbered(int number) {
    return "flow-" + QString::number(number);
}

} // namespace

std::vector<Shape> allShapes() {
    return {
        {.name = "small", .claims = 1100, .keys = 1000},
        {.name = "hot-key", .claims = 200'000, .keys = 1},
        {.name = "500-flows", .claims = 250'000, .flows = 500, .keys = 200'000},
        {.name = "korean-keys",
         .claims = 100'000,
         .keyStart = QString("서울특별시-강남구-테헤란로-물류센터-출고주문-").repeated(8)},
        {.name = "100KB-payloads", .claims = 3000, .payloadBytes = 100'000},
        {.name = "million-open", .claims = 1'000'000, .openOneIn = 1},
    };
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

} // namespace oncebook::benchmark
