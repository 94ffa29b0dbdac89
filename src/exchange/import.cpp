#include "exchange/import.h"

#include "core/limits.h"
#include "exchange/known_flows.h"
#include "ledger/requests/files.h"
#include "ledger/requests/flows.h"

#include <set>

namespace oncebook {

namespace {

/// About a twentieth of a second of the write lock.
constexpr size_t rowsPerWrite = 5000;
/// Well inside what a service takes in one request.
constexpr qsizetype bytesPerWrite = qsizetype{3} * 1024 * 1024;
constexpr int mostAttempts = 1000;

class ImportReader {
public:
    ImportReader(Ledger& ledger, const ImportOptions& options)
        : m_options(options), m_sheet(options.path, options.mapping), m_flows(ledger) {
        m_sheet.requireKey();
        if (!m_sheet.has(Meaning::State) && !options.mapping.allAs) {
            throw badRequest(Text::tr("Say which column is the state, or what all rows are (--as)."));
        }
        if (!m_sheet.has(Meaning::Flow) && options.flow.isEmpty()) {
            throw badRequest(Text::tr("Say which flow the rows belong to (--flow)."));
        }
        if (!options.flow.isEmpty()) {
            m_chosen = &m_flows.named(options.flow);
        }
        m_sheet.learnStyles();
        if (m_chosen != nullptr && m_sheet.has(Meaning::Flow)) {
            m_hasSeveralFlows = hasSeveralFlows();
        }
    }

    [[nodiscard]] Proof proof() const { return m_sheet.proof(); }

    /// Hands over the good rows, a few thousand at a time.
    ImportReport read(const std::function<void(std::vector<ImportedItem>)>& take) const {
        ImportReport report;
        std::vector<ImportedItem> items;
        qsizetype bytes = 0;
        const qint64 leftOut = m_sheet.forEachRow(
            [&](const SheetRow& row) {
                try {
                    ImportedItem item = itemOf(row);
                    ++report.rows[item.state];
                    bytes += item.work.payload.bytes().size() + item.data.bytes().size() + item.error.size()
                             + item.key.text().size();
                    if (item.state != ImportedAs::LeftOut) {
                        items.push_back(std::move(item));
                    }
                } catch (const Failure& failure) {
                    report.badRows.add(failure);
                }
                if (items.size() >= rowsPerWrite || bytes > bytesPerWrite) {
                    bytes = 0;
                    take(std::exchange(items, {}));
                }
                return true;
            },
            m_options.progress);
        report.rows[ImportedAs::LeftOut] += leftOut;
        take(std::move(items));
        return report;
    }

private:
    [[nodiscard]] bool hasSeveralFlows() const {
        std::set<QString> names;
        m_sheet.forEachRow([&](const SheetRow& row) {
            names.insert(folded(m_sheet.text(row, Meaning::Flow)));
            return names.size() < 2;
        });
        return names.size() > 1;
    }

    /// Rows to be processed are sent as they stand, where the flow has somewhere to send them.
    [[nodiscard]] JsonText rowAsPayload(const SheetRow& row) const {
        std::map<QString, QString> fields;
        for (qsizetype i = 0; i < m_sheet.headings().size(); ++i) {
            fields[m_sheet.headings().at(i)] = row.cells.value(i).trimmed();
        }
        fields.erase(QString());
        return JsonText::parse(toJson(fields));
    }

    [[nodiscard]] ImportedItem itemOf(const SheetRow& row) const {
        m_sheet.checkWidth(row);
        // One key in two flows is two pieces of work, which must not be merged.
        const bool isOfAnotherFlow =
            m_hasSeveralFlows && folded(m_sheet.text(row, Meaning::Flow)) != folded(m_chosen->name);
        const ImportedAs state = isOfAnotherFlow ? ImportedAs::LeftOut : m_sheet.state(row);
        if (state == ImportedAs::LeftOut) {
            return {.state = state};
        }
        const Flow* flow = m_chosen;
        try {
            flow = flow != nullptr ? flow : &m_flows.named(m_sheet.text(row, Meaning::Flow));
        } catch (const Failure& failure) {
            throw failure.at(Text::tr("Row %1").arg(row.number));
        }
        const bool sendsRow =
            state == ImportedAs::Received && !m_sheet.has(Meaning::Payload) && flow->policy.target.exists();
        // Work is named, since GCC destroys what is in bare nested braces twice if a later member throws.
        return {.flow = flow->name,
                .key = m_sheet.key(row, *flow),
                .state = state,
                .work = Work{.payload = sendsRow ? rowAsPayload(row) : m_sheet.json(row, Meaning::Payload),
                             .money = m_sheet.money(row),
                             .source = m_sheet.label(row, Meaning::Source),
                             .run = m_sheet.label(row, Meaning::Run),
                             .batch = m_sheet.label(row, Meaning::Batch)},
                .externalId = m_sheet.label(row, Meaning::ExternalId),
                .error = m_sheet.text(row, Meaning::Error).right(limits::errorLength),
                .data = m_sheet.json(row, Meaning::Data),
                .createdAt = m_sheet.time(row, Meaning::CreatedAt),
                .updatedAt = m_sheet.time(row, Meaning::UpdatedAt),
                .attempts = static_cast<int>(m_sheet.count(row, Meaning::Attempts, mostAttempts)),
                .duplicates = m_sheet.count(row, Meaning::Duplicates, std::numeric_limits<int>::max()),
                .row = row.number};
    }

    const ImportOptions& m_options;
    MappedSheet m_sheet;
    KnownFlows m_flows;
    const Flow* m_chosen = nullptr;
    bool m_hasSeveralFlows = false;
};

/// The ledger works on one piece while the next is being read.
template <class Request>
ImportReport pour(Ledger& ledger, const ImportReader& reader) {
    const Proof proof = reader.proof();
    CountsBy<ImportOutcome> outcomes;
    std::optional<Pending<Request>> pending;
    const auto collect = [&] {
        if (pending) {
            outcomes += pending->wait();
        }
    };
    ImportReport report = reader.read([&](std::vector<ImportedItem>&& items) {
        collect();
        Request request{.proof = proof};
        request.items = std::move(items);
        if constexpr (std::is_same_v<Request, ImportItems>) {
            request.logsImport = outcomes[ImportOutcome::Unchanged] == outcomes.total();
        }
        pending = ledger.start(std::move(request));
    });
    collect();
    report.outcomes = outcomes;
    return report;
}

} // namespace

ImportReport previewImport(Ledger& ledger, const ImportOptions& options) {
    return pour<PreviewImport>(ledger, ImportReader(ledger, options));
}

ImportReport runImport(Ledger& ledger, const ImportOptions& options) {
    const ImportReader reader(ledger, options);
    // Also when bad rows are skipped, since the file itself may turn out to be broken near its end.
    const BadRows badRows = reader.read([](const std::vector<ImportedItem>&) {}).badRows;
    if (!options.skipsBadRows) {
        badRows.refuseIfAny();
    }
    return pour<ImportItems>(ledger, reader);
}

} // namespace oncebook
