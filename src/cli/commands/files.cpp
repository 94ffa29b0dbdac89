#include "cli/command.h"
#include "cli/local_workers.h"
#include "core/filter.h"
#include "exchange/export.h"
#include "exchange/import.h"
#include "exchange/key_check.h"
#include "exchange/reconcile.h"
#include "platform/this_process.h"

#include <cstdio>

#include <ranges>

namespace oncebook::cli {

namespace {

constexpr size_t findingsShown = 20;
constexpr size_t findingsInJson = 100'000;

std::vector<Option> sheetOptions(std::vector<Option> options) {
    options.insert(
        options.end(),
        {{"key", "COLUMN", "The key's column. Repeat it for a key of several parts. Default: “key”."},
         {"column", "MEANING=COLUMN",
          "state, external_id, amount, currency, created_at, date, payload and others. Repeatable."},
         {"leave-out", "COLUMN=VALUE", "Leave out such rows, as with Status=cancelled. Repeatable."},
         {"encoding", "NAME", "Default: UTF-8. Excel saves Korean as windows-949, and Russian as windows-1251."},
         {"sheet", "NAME", "Of a workbook, or the table of an SQLite file."},
         {"header-row", "N", "Default: found by itself."},
         {"currency", "CODE", "If no column has it."},
         {"zone", "NAME", "Of times that name none. Default: this computer's."},
         {"date-order", "ORDER", "day_first or month_first, if no row shows it."},
         {"decimal", "MARK", "point or comma, if no row shows it."},
         {"mapping", "FILE", "Read these choices from a file."},
         {"save-mapping", "FILE", "Write them to one."}});
    return options;
}

Mapping mappingIn(const Invocation& call, const std::function<void(Mapping&)>& more = {}) {
    Mapping mapping = call.has("mapping") ? Mapping::load(call.text("mapping")) : Mapping{};
    if (call.has("key")) {
        mapping.key = call.texts("key");
    }
    for (const auto& [meaning, column] : call.pairs("column")) {
        mapping.columns[meaning] = column;
    }
    for (const auto& [column, value] : call.pairs("leave-out")) {
        mapping.leaveOut[column] << value;
    }
    for (const auto& [option, text] : {std::pair{"encoding", &mapping.encoding},
                                       {"sheet", &mapping.sheet},
                                       {"currency", &mapping.currency},
                                       {"zone", &mapping.zone}}) {
        if (call.has(option)) {
            *text = call.text(option);
        }
    }
    if (call.has("header-row")) {
        mapping.headerRow = call.number("header-row", 1, 1'000'000);
    }
    if (call.has("date-order")) {
        mapping.dateOrder = parseEnum<DateOrder>(call.text("date-order").replace(u'-', u'_'));
    }
    if (call.has("decimal")) {
        mapping.decimal = parseEnum<DecimalMark>(call.text("decimal"));
    }
    if (more) {
        more(mapping);
    }
    if (call.has("save-mapping")) {
        mapping.save(call.text("save-mapping"));
    }
    return mapping;
}

bool showProgress(qint64 rows) {
    static const bool onTerminal = errorsGoToTerminal();
    if (onTerminal) {
        static_cast<void>(std::fputs(("\x1b[K" + QByteArray::number(rows) + " rows\r").constData(), stderr));
    }
    return true;
}

void listBadRows(const BadRows& bad) {
    for (const QString& line : bad.listed) {
        complain(line);
    }
    if (bad.count > bad.listed.size()) {
        complain(QString("And %1 more bad rows.").arg(bad.count - bad.listed.size()));
    }
}

Exit importFile(Invocation& call) {
    const Mapping mapping = mappingIn(call, [&call](Mapping& more) {
        if (call.has("as")) {
            more.allAs = parseEnum<ImportedAs>(call.text("as"));
        }
        for (const auto& [word, meaning] : call.pairs("state")) {
            more.stateWords[word] = parseEnum<ImportedAs>(meaning);
        }
    });
    const ImportOptions options{.path = call.argument(0),
                                .mapping = mapping,
                                .flow = call.text("flow"),
                                .skipsBadRows = call.has("skip-bad-rows"),
                                .progress = showProgress};
    const ImportReport report = (call.has("preview") ? previewImport : runImport)(call.ledger(), options);
    call.show(report, [&] {
        std::vector<QStringList> rows;
        for (const ImportedAs state : valuesOf<ImportedAs>()) {
            if (report.rows[state] > 0) {
                rows.push_back({QString::number(report.rows[state]), "rows as " + nameOf(state)});
            }
        }
        for (const ImportOutcome outcome : valuesOf<ImportOutcome>()) {
            rows.push_back({QString::number(report.outcomes[outcome]),
                            (call.has("preview") ? "would be " : "") + QString(nameOf(outcome))});
        }
        say(formatTable(rows));
        listBadRows(report.badRows);
    });
    return call.has("preview") && report.badRows.count > 0 && !options.skipsBadRows ? Exit::Error : Exit::Ok;
}

struct ReconcileReport {
    CountsBy<Bucket> buckets;
    qint64 agreeing = 0;
    CountsBy<Bucket> applied;
    qint64 refused = 0;
    QString caveat;
    std::vector<Finding> findings;
    BadRows badRows;

    static void form(auto& self, auto&& field) {
        field("buckets", self.buckets);
        field("agreeing", self.agreeing);
        field("applied", self.applied);
        field("refused", self.refused);
        field("caveat", self.caveat);
        field("findings", self.findings, Presence::Always);
        field("bad_rows", self.badRows);
    }
};

void printReconciliation(const ReconcileReport& report, bool applied) {
    std::vector<QStringList> rows{{"BUCKET", "ITEMS", "APPLIED", "MEANS"}};
    for (const Bucket bucket : valuesOf<Bucket>()) {
        rows.push_back({nameOf(bucket), QString::number(report.buckets[bucket]),
                        QString::number(report.applied[bucket]), bucketText(bucket)});
    }
    rows.push_back({"", QString::number(report.agreeing), "", "Done here, and once there"});
    std::vector<QStringList> details{{"BUCKET", "KEY", "STATE", "AMOUNT", "THEIR AMOUNT", "THEIR ID", "ROW"}};
    for (const Finding& each : report.findings) {
        details.push_back({nameOf(each.bucket), each.key.text(), each.state ? nameOf(*each.state) : QLatin1String(),
                           each.amount.text(), each.theirAmount.text(), each.theirId,
                           each.row ? QString::number(*each.row) : QString()});
    }
    QStringList parts{formatTable(rows), report.findings.empty() ? QString() : formatTable(details), report.caveat,
                      applied ? QString() : "Nothing was changed. Add --apply to go ahead.",
                      report.refused > 0 ? QString("Refused, as “oncebook log” shows: %1").arg(report.refused)
                                         : QString()};
    parts.removeAll(QString());
    say(parts.join("\n\n"));
    listBadRows(report.badRows);
}

Exit reconcileFile(Invocation& call) {
    ReconcileOptions options{.path = call.argument(0),
                             .mapping = mappingIn(call),
                             .flow = call.required("flow"),
                             .matchBy = call.has("by") ? parseEnum<MatchBy>(call.text("by")) : MatchBy::Key,
                             .progress = showProgress};
    const QTimeZone zone = options.mapping.timeZone();
    if (call.has("from")) {
        options.from = spanNamed(call.text("from"), systemTime(), zone).from;
    }
    if (call.has("to")) {
        options.until = spanNamed(call.text("to"), systemTime(), zone).until;
    }
    std::vector<Bucket> chosen;
    for (const QString& name : (call.has("buckets") ? call.text("buckets") : "found,absent,twice").split(u',')) {
        chosen.push_back(parseEnum<Bucket>(name.trimmed()));
    }

    const Reconciliation reconciliation(call.ledger(), options);
    ReconcileReport report{.buckets = reconciliation.counts(),
                           .agreeing = reconciliation.agreeing(),
                           .caveat = reconciliation.caveat(),
                           .badRows = reconciliation.badRows()};
    const bool blocked = report.badRows.count > 0 && !call.has("skip-bad-rows");
    if (call.has("apply") && blocked) {
        report.badRows.refuseIfAny();
    }
    for (const Bucket bucket : valuesOf<Bucket>()) {
        report.findings.append_range(reconciliation.findings(bucket, call.has("json") ? findingsInJson : findingsShown)
                                     | std::views::as_rvalue);
        if (call.has("apply") && bucket != Bucket::CannotTell && std::ranges::contains(chosen, bucket)) {
            const AppliedBucket result = reconciliation.apply(call.ledger(), bucket, showProgress);
            report.applied[bucket] = result.applied;
            report.refused += result.refused;
        }
    }
    call.show(report, [&] { printReconciliation(report, call.has("apply")); });
    return blocked ? Exit::Error : Exit::Ok;
}

Exit checkKeyOfFile(Invocation& call) {
    const KeyCheck check = checkKey(call.argument(0), mappingIn(call));
    call.show(check, [&] {
        say(QString("Rows checked: %1. %2")
                .arg(check.rows)
                .arg(check.isSound() ? "Nothing is wrong with this key in them." : "This key is doubtful."));
        for (const QString& line : check.findings() + check.examples) {
            say(oneLine(line));
        }
    });
    return check.isSound() ? Exit::Ok : Exit::NotPassed;
}

Exit exportRows(Invocation& call) {
    ExportOptions options{.subject = call.has("of") ? parseEnum<ExportSubject>(call.text("of")) : ExportSubject::Items,
                          .filter = FilterText::local(call.argumentsFrom(0).join(u' ')),
                          .target = {.path = call.text("output"), .decimalComma = call.has("decimal-comma")},
                          .progress = showProgress};
    if (options.subject == ExportSubject::Incidents && !options.filter.q.isEmpty()) {
        throw UsageError("Incidents take no filter.");
    }
    if (options.subject == ExportSubject::Incidents) {
        detectDuplicates(call.ledger());
    }
    const ExportFormat implied = call.has("json") ? ExportFormat::JsonLines : formatOfName(options.target.path);
    options.target.format = call.has("format") ? parseEnum<ExportFormat>(call.text("format")) : implied;
    const qint64 rows = runExport(call.ledger(), options);
    if (call.has("output")) {
        say(QString(rows == 1 ? "Wrote %1 row to %2" : "Wrote %1 rows to %2").arg(rows).arg(options.target.path));
    }
    if (rows == 0 && options.subject == ExportSubject::Decisions && !options.filter.q.isEmpty()) {
        complain("No decision has that text. Decisions are searched for plain text, and take no filter.");
    }
    return Exit::Ok;
}

} // namespace

std::vector<Command> fileCommands() {
    constexpr Option skip{"skip-bad-rows", nullptr, "List rows that cannot be read, and apply the rest."};
    return {
        {.name = "import",
         .arguments = "FILE",
         .summary = "Bring in a ledger, a history or a list from CSV, TSV, XLSX, JSON Lines or SQLite.",
         .details = "A failed or running row becomes needs_review. Nothing is downgraded or sent, and the same file "
                    "twice changes nothing.",
         .options =
             sheetOptions({{"flow", "NAME", "Needed unless a column names it."},
                           {"as", "STATE", "For all rows: done, handled, received, needs_review or dismissed."},
                           {"state", "WORD=STATE", "What a word in the state column means; leave_out too. Repeatable."},
                           {"preview", nullptr, "Only show what would happen."},
                           skip}),
         .example = "oncebook import orders.xlsx --flow supplier-order --key 'Order no' --as done",
         .run = importFile},
        {.name = "reconcile",
         .arguments = "FILE",
         .summary = "Hold a flow against the other system's export.",
         .details = "Buckets: found, absent, cannot_tell, twice, only_there, amount_differs, done_but_absent. Applying "
                    "“absent”\nconfirms that those runs had ended before the export was made.",
         .options = sheetOptions(
             {{"flow", "NAME", "Required."},
              {"by", "WHAT", "Match by key (the default) or external_id."},
              {"from", "DATE", "The first day or minute that the export covers. Without it, nothing is absent."},
              {"to", "DATE", "The last. Default: when the file was saved."},
              {"apply", nullptr, "Make the decisions."},
              {"buckets", "A,B", "Which to apply. Default: found,absent,twice."},
              skip}),
         .example = "oncebook reconcile portal.csv --flow supplier-order --key 'Your ref' --from 2027-01-02 "
                    "--leave-out Status=cancelled",
         .run = reconcileFile},
        {.name = "check-key",
         .arguments = "FILE",
         .summary = "Try a key on a sample of events. Exits 19 if it is doubtful.",
         .options = sheetOptions({}),
         .example = "oncebook check-key events.csv --key email",
         .run = checkKeyOfFile},
        {.name = "export",
         .arguments = "[FILTER ...]",
         .summary = "Write items, decisions or incidents as CSV, XLSX or JSON Lines.",
         .details = "For decisions, FILTER is plain text to search for. Incidents take none.",
         .options = {{"output", "FILE", "Default: standard output."},
                     {"format", "NAME", "csv, xlsx or jsonl. Default: by the file's ending, else csv."},
                     {"of", "WHAT", "items (the default), decisions or incidents."},
                     {"decimal-comma", nullptr, "CSV with semicolons and decimal commas."}},
         .example = "oncebook export state:needs_review --output review.xlsx",
         .run = exportRows},
    };
}

} // namespace oncebook::cli
