#include "exchange/export.h"

#include "core/limits.h"
#include "exchange/item_scan.h"
#include "exchange/save_file.h"
#include "ledger/requests/item_lists.h"

#include <QFile>

namespace oncebook {

namespace {

using WriteRow = std::function<void(std::initializer_list<QString>)>;

template <class E>
QString nameOrNothing(const std::optional<E>& value) {
    return value ? QString(nameOf(*value)) : QString();
}

std::vector<ExportColumn> columnsOf(ExportSubject subject) {
    using enum CellKind;
    if (subject == ExportSubject::Items) {
        return {{"flow"},
                {"key"},
                {"state"},
                {"external_id"},
                {"amount", Decimal},
                {"currency"},
                {"created_at"},
                {"updated_at"},
                {"source"},
                {"run_id"},
                {"batch"},
                {"attempts", Count},
                {"duplicates", Count},
                {"error"},
                {"data", Json},
                {"payload", Json}};
    }
    if (subject == ExportSubject::Decisions) {
        return {{"id", Count},   {"at"},       {"actor"},   {"subject"},        {"flow"},
                {"key"},         {"action"},   {"outcome"}, {"state_before"},   {"state_after"},
                {"external_id"}, {"assignee"}, {"note"},    {"evidence", Json}, {"changes", Json}};
    }
    return {{"id", Count},
            {"opened_at"},
            {"kind"},
            {"cause"},
            {"sign"},
            {"flow"},
            {"key"},
            {"amount", Decimal},
            {"currency"},
            {"duplicates", Count},
            {"items", Count},
            {"status"},
            {"owner"},
            {"fix"},
            {"recovered", Decimal},
            {"recovered_currency"},
            {"evidence"},
            {"amounts", Json}};
}

void exportItems(Ledger& ledger, const FilterText& filter, const WriteRow& write) {
    scanItems(ledger, {.filter = filter, .withContent = true}, [&write](const ScannedItem& scanned) {
        const Item& item = scanned.view.item;
        const QString state = item.settledAs == Settlement::ByHand ? nameOf(ImportedAs::Handled) : nameOf(item.state);
        write({scanned.view.flow, item.key.text(), state, item.externalId, item.money.amount.text(),
               item.money.currency, formatInstant(item.createdAt), formatInstant(item.updatedAt), item.source, item.run,
               item.batch, QString::number(item.attempts), QString::number(item.duplicates), item.error,
               QString::fromUtf8(scanned.view.data.bytes()), QString::fromUtf8(scanned.payload.bytes())});
    });
}

void exportDecisions(Ledger& ledger, const QString& text, const WriteRow& write) {
    ListDecisions request{.text = text, .limit = limits::pageSize};
    do {
        const DecisionPage page = ledger.call(request);
        for (const DecisionRecord& each : page.decisions) {
            write({QString::number(each.id), formatInstant(each.at), each.actor, nameOf(each.subject), each.flow,
                   each.key, each.action.text(), nameOf(each.outcome), nameOrNothing(each.stateBefore),
                   nameOrNothing(each.stateAfter), each.externalId, each.assignee, each.note,
                   each.proof ? QString::fromUtf8(toJson(*each.proof)) : QString(),
                   each.changes.empty() ? QString() : QString::fromUtf8(toJson(each.changes))});
        }
        request.cursor = page.nextCursor;
    } while (request.cursor);
}

void exportIncidents(Ledger& ledger, ListIncidents request, const WriteRow& write) {
    do {
        const IncidentPage page = ledger.call(request);
        for (const IncidentView& each : page.incidents) {
            const Money only = each.amounts.size() == 1 ? each.amounts.front() : Money();
            write({QString::number(static_cast<qint64>(each.id)), formatInstant(each.openedAt), nameOf(each.kind),
                   nameOf(each.cause), nameOf(each.sign), each.flow, each.key.text(), only.amount.text(), only.currency,
                   QString::number(each.duplicates), QString::number(each.items), nameOf(each.status()), each.owner,
                   each.fix, each.recovered.amount.text(), each.recovered.currency, each.evidence,
                   QString::fromUtf8(toJson(each.amounts))});
        }
        request.cursor = page.nextCursor;
    } while (request.cursor);
}

} // namespace

qint64 runExport(Ledger& ledger, const ExportOptions& options) {
    refuseToOverwriteLedger(options.target.path);
    if (options.subject == ExportSubject::Items && options.target.format == ExportFormat::Xlsx) {
        checkFitsWorkbook(ledger.call(CountItems{options.filter}).count);
    }
    const std::unique_ptr<TableWriter> writer = TableWriter::open(options.target, columnsOf(options.subject));
    qint64 rows = 0;
    const WriteRow write = [&](std::initializer_list<QString> cells) {
        writer->write(cells);
        if (++rows % ScanItems::pageSize == 0) {
            reportProgress(options.progress, rows);
        }
    };
    if (options.subject == ExportSubject::Items) {
        exportItems(ledger, options.filter, write);
    } else if (options.subject == ExportSubject::Decisions) {
        exportDecisions(ledger, options.filter.q, write);
    } else {
        exportIncidents(ledger, options.incidents, write);
    }
    writer->finish();
    return rows;
}

} // namespace oncebook
