#include "exchange/reconcile.h"

#include "core/filter_syntax.h"
#include "exchange/item_scan.h"
#include "exchange/known_flows.h"
#include "ledger/requests/flows.h"

#include <QFileInfo>
#include <QUuid>

namespace oncebook {

namespace {

constexpr qsizetype askedAtOnce = 2000;
constexpr size_t decidedAtOnce = 500;
/// With this many rows and no match at all, the wrong column is far likelier than that everything is missing.
constexpr size_t rowsThatShouldMatch = 5;
/// A file's time is coarser than the ledger's clock.
constexpr Duration fileTimeSlack = 2s;

std::optional<Bucket> bucketIfThere(const ItemView& view, const TheirRecord& theirs) {
    const Item& item = view.item;
    if (theirs.times > item.revision) {
        return Bucket::Twice;
    }
    // What is there may be an earlier revision, or an attempt that is about to report by itself.
    if (item.state != State::Done
        && (theirs.times < item.revision || (item.state == State::Processing && !view.stuck && !item.accepted))) {
        return Bucket::CannotTell;
    }
    const bool comparable = item.revision == 1 && !item.money.amount.isEmpty() && !theirs.money.amount.isEmpty();
    const bool inAnotherCurrency = !item.money.currency.isEmpty() && !theirs.money.currency.isEmpty()
                                   && item.money.currency != theirs.money.currency;
    if (comparable
        && (inAnotherCurrency
            || (item.money.amount != theirs.money.amount && item.money.amount.compare(theirs.money.amount) != 0))) {
        return Bucket::AmountDiffers;
    }
    if (item.state == State::Processing && !view.stuck) {
        return Bucket::CannotTell;
    }
    return item.state == State::Done ? std::nullopt : std::optional(Bucket::Found);
}

Action actionFor(Bucket bucket, std::optional<State> state) {
    if (bucket == Bucket::Absent) {
        return Action::NotHappened;
    }
    if (bucket == Bucket::DoneButAbsent) {
        return Action::Reopen;
    }
    if (bucket == Bucket::AmountDiffers || state == State::Done) {
        return Action::Note;
    }
    return !state || state == State::Received || state == State::Dismissed ? Action::Handled : Action::Happened;
}

} // namespace

Reconciliation::Reconciliation(Ledger& ledger, const ReconcileOptions& options)
    : m_flow(KnownFlows(ledger).named(options.flow)), m_matchBy(options.matchBy), m_from(options.from) {
    // Whatever the operator says, a file knows nothing of what happened after it was saved.
    m_until = std::min(options.until.value_or(Instant::max()),
                       instantOf(QFileInfo(options.path).lastModified()) + fileTimeSlack);
    readFile(options);
    const QString inFlow = writeTerm(FilterField::Flow, m_flow.name);
    qint64 compared = 0;
    const auto visit = [&](const ScannedItem& scanned) {
        compare(scanned);
        if (++compared % ScanItems::pageSize == 0) {
            reportProgress(options.progress, compared);
        }
    };
    scanItems(ledger, {.filter = {.q = inFlow + " state:open"}}, visit);
    if (m_from) {
        scanItems(ledger, {.filter = {.q = inFlow + " state:done updated:>=" + formatInstant(*m_from).left(16)}},
                  visit);
    }
    compareTheRest(ledger);

    m_matchesNothing = m_theirs.size() >= rowsThatShouldMatch && std::ranges::none_of(m_matched, std::identity());
    if (m_matchesNothing) {
        std::erase_if(m_entries, [](const Entry& entry) { return entry.bucket == Bucket::DoneButAbsent; });
    }
    for (Entry& entry : m_entries) {
        ++m_counts[entry.bucket =
                       m_matchesNothing && entry.bucket == Bucket::Absent ? Bucket::CannotTell : entry.bucket];
    }
}

void Reconciliation::readFile(const ReconcileOptions& options) {
    MappedSheet sheet(options.path, options.mapping);
    if (m_matchBy == MatchBy::Key) {
        sheet.requireKey();
    } else if (!sheet.has(Meaning::ExternalId)) {
        throw badRequest(Text::tr("Say which column is the reference (--column external_id=NAME)."));
    }
    sheet.learnStyles();
    m_proof = sheet.proof();
    sheet.forEachRow(
        [&](const SheetRow& row) {
            try {
                sheet.checkWidth(row);
                const TheirRecord record{.key = sheet.keyColumns().empty() ? QString() : sheet.key(row, m_flow).text(),
                                         .externalId = sheet.label(row, Meaning::ExternalId),
                                         .money = sheet.money(row),
                                         .row = row.number};
                if (m_matchBy == MatchBy::ExternalId && record.externalId.isEmpty()) {
                    throw badRequest(Text::tr("A value is missing here.")).at(Text::tr("Row %1").arg(row.number));
                }
                m_theirs.add(m_matchBy == MatchBy::Key ? record.key : record.externalId, record);
            } catch (const Failure& failure) {
                m_badRows.add(failure);
                // A line of totals has no key, and so cannot be any item's row. Anything else that is unreadable could
                // be.
                const auto isBlank = [&row](qsizetype column) { return row.cells.value(column).trimmed().isEmpty(); };
                m_hasUnknownRows = m_hasUnknownRows || m_matchBy != MatchBy::Key
                                   || !std::ranges::all_of(sheet.keyColumns(), isBlank)
                                   || sheet.text(row, Meaning::ExternalId).size() > 0;
            }
            return true;
        },
        options.progress);
    m_theirs.sort();
    m_matched.assign(m_theirs.size(), false);
}

std::optional<Bucket> Reconciliation::bucketIfAbsent(const ScannedItem& scanned) const {
    const Item& item = scanned.view.item;
    const bool uncertain = scanned.view.stuck || item.state == State::NeedsReview;
    const Instant began = scanned.effectSince.value_or(item.createdAt);
    const bool covered = m_from && began >= *m_from && (uncertain ? item.waitingSince() : began) < m_until;
    const bool provable = covered && !m_hasUnknownRows && (m_matchBy == MatchBy::Key || !item.externalId.isEmpty());
    if (uncertain) {
        return provable ? Bucket::Absent : Bucket::CannotTell;
    }
    return item.state == State::Done && provable ? std::optional(Bucket::DoneButAbsent) : std::nullopt;
}

void Reconciliation::compare(const ScannedItem& scanned) {
    const Item& item = scanned.view.item;
    const std::optional<size_t> place = m_theirs.find(m_matchBy == MatchBy::Key ? item.key.text() : item.externalId);
    const std::optional<Bucket> bucket =
        place ? bucketIfThere(scanned.view, m_theirs.recordAt(*place)) : bucketIfAbsent(scanned);
    if (place) {
        m_matched[*place] = true;
        m_agreeing += bucket ? 0 : 1;
    }
    if (bucket) {
        m_entries.push_back({.bucket = *bucket,
                             .state = item.state,
                             .place = place,
                             .version = item.version,
                             .key = item.key,
                             .amount = item.money.amount});
    }
}

// Their other rows are asked for by name, so that a small export does not mean reading a large flow.
void Reconciliation::compareTheRest(Ledger& ledger) {
    const FilterField field = m_matchBy == MatchBy::Key ? FilterField::Key : FilterField::ExternalId;
    QStringList asked;
    for (size_t place = 0; place < m_theirs.size(); ++place) {
        if (m_theirs.startsRecord(place) && !m_matched[place]) {
            asked << m_theirs.matchedOn(place);
        }
        if (asked.size() == askedAtOnce || (place + 1 == m_theirs.size() && !asked.isEmpty())) {
            for (const ScannedItem& scanned :
                 ledger.call(ScanItems{.filter = {.q = writeTerm(field, std::exchange(asked, {})) + u' '
                                                       + writeTerm(FilterField::Flow, m_flow.name)}})) {
                compare(scanned);
            }
        }
    }
    for (size_t place = 0; place < m_theirs.size(); ++place) {
        if (m_theirs.startsRecord(place) && !m_matched[place]) {
            m_entries.push_back(
                {.bucket = m_theirs.recordAt(place).times > 1 ? Bucket::Twice : Bucket::OnlyThere, .place = place});
        }
    }
}

QString Reconciliation::caveat() const {
    if (m_matchesNothing) {
        return Text::tr("No row matches any item, so nothing is called absent. Check the flow and the key's column.");
    }
    if (m_hasUnknownRows) {
        return Text::tr("A row that cannot be read could be any item's, so nothing is called absent.");
    }
    return m_from ? QString()
                  : Text::tr("Nothing is called absent until you say which period the export covers (--from).");
}

Finding Reconciliation::findingOf(const Entry& entry) const {
    const TheirRecord theirs = entry.place ? m_theirs.recordAt(*entry.place) : TheirRecord{};
    return {.bucket = entry.bucket,
            .key = entry.key.isEmpty() ? Key::trusted(theirs.key) : entry.key,
            .state = entry.state,
            .amount = entry.amount,
            .theirId = theirs.externalId,
            .theirAmount = theirs.money.amount,
            .row = entry.place ? std::optional(theirs.row) : std::nullopt};
}

std::vector<Finding> Reconciliation::findings(Bucket bucket, size_t most) const {
    std::vector<Finding> found;
    for (const Entry& entry : m_entries) {
        if (entry.bucket == bucket && found.size() < most) {
            found.push_back(findingOf(entry));
        }
    }
    return found;
}

AppliedBucket Reconciliation::apply(Ledger& ledger, Bucket bucket, const Progress& progress) const {
    if (bucket == Bucket::CannotTell) {
        throw badRequest(Text::tr("The export says nothing about these, so there is nothing to apply."));
    }
    AppliedBucket result;
    DecideEach request;
    const auto send = [&] {
        for (const DecisionOutcome outcome : ledger.call(std::exchange(request, {})).results) {
            ++(outcome == DecisionOutcome::Applied ? result.applied : result.refused);
        }
        reportProgress(progress, result.applied + result.refused);
    };
    for (const Entry& entry : m_entries) {
        const Finding finding = entry.bucket == bucket ? findingOf(entry) : Finding{};
        result.refused += entry.bucket == bucket && finding.key.isEmpty() ? 1 : 0;
        if (finding.key.isEmpty()) {
            continue;
        }
        // The same file again is the same decision, and acts once.
        const QString identity =
            QStringList{m_proof.sha256, m_flow.name, nameOf(bucket), finding.key.text(), QString::number(entry.version)}
                .join(u'\n');
        const QString amounts = bucket == Bucket::AmountDiffers
                                    ? ": " + finding.amount.text() + " ≠ " + finding.theirAmount.text()
                                    : QString();
        request.decisions.push_back({.decisionId = QUuid::createUuidV5({}, identity).toString(QUuid::Id128),
                                     .flow = m_flow.name,
                                     .key = finding.key,
                                     .decision = {.action = actionFor(bucket, entry.state),
                                                  .version = entry.version,
                                                  .note = bucketText(bucket) + amounts,
                                                  .externalId = finding.theirId,
                                                  .proof = Proof{m_proof.file, m_proof.sha256, finding.row},
                                                  .isThereTwice = bucket == Bucket::Twice}});
        if (request.decisions.size() == decidedAtOnce) {
            send();
        }
    }
    send();
    return result;
}

QString bucketText(Bucket bucket) {
    switch (bucket) {
    case Bucket::Found:
        return Text::tr("Unsettled here, found there");
    case Bucket::Absent:
        return Text::tr("Uncertain here, absent there");
    case Bucket::CannotTell:
        return Text::tr("Cannot tell");
    case Bucket::Twice:
        return Text::tr("Twice there");
    case Bucket::OnlyThere:
        return Text::tr("Only there");
    case Bucket::AmountDiffers:
        return Text::tr("The amount differs");
    case Bucket::DoneButAbsent:
        return Text::tr("Done here, absent there");
    }
    return {};
}

QString bucketRemedyText(Bucket bucket) {
    switch (bucket) {
    case Bucket::Found:
        return Text::tr("Records that they happened.");
    case Bucket::Absent:
        return Text::tr("Records that they did not happen, so that they can be re-run. Their runs must have ended "
                        "before the export was made.");
    case Bucket::CannotTell:
        break;
    case Bucket::Twice:
        return Text::tr("Records that they happened, and opens an incident for each.");
    case Bucket::OnlyThere:
        return Text::tr("Records them as handled, so that no automation does them again.");
    case Bucket::AmountDiffers:
        return Text::tr("Adds a note with both amounts, and settles nothing.");
    case Bucket::DoneButAbsent:
        return Text::tr("Reopens them for review.");
    }
    return {};
}

} // namespace oncebook
