#include "console/items/detail_sections.h"

#include "console/items/item_story.h"
#include "console/look/formats.h"
#include "core/event_wording.h"
#include "core/incident_wording.h"
#include "core/wording.h"

#include <QDesktopServices>

#include <span>

namespace oncebook::console {

namespace {

constexpr qsizetype longestPayloadShown = 30'000;
constexpr qsizetype longestValueShown = 400;
constexpr size_t differencesShown = 40;

Tone toneOfEvent(const Event& event) {
    if (event.result == ReportResult::Done) {
        return Tone::Good;
    }
    if (event.result == ReportResult::NotDone) {
        return Tone::Danger;
    }
    return event.result == ReportResult::Unknown || event.kind == EventKind::HandoffLapsed ? Tone::Warning
                                                                                           : Tone::Plain;
}

/// `oldest` differs from `newest` for a run of refusals, of which the history holds only a sample.
Html timelineEntry(const Event& newest, const Event& oldest) {
    const EventText text = eventText(newest);
    Html entry = Html(text.headline).bold().toned(toneOfEvent(newest));
    if (const qint64 times = newest.sighting.value_or(0) - oldest.sighting.value_or(0) + 1; times > 1) {
        entry += u'\n' + Text::tr("%Ln time(s), since %1", nullptr, plural(times)).arg(timeText(oldest.at));
    }
    entry += Html(u'\n' + fullTimeText(newest.at) + " · " + newest.actor).toned(Tone::Muted);
    for (const QString& line : text.details) {
        entry += u'\n' + shortened(line, 1500);
    }
    return entry.paragraph(10);
}

Html valueCell(const JsonText& value, Tone tone) {
    if (value.isEmpty()) {
        return Html(Text::tr("(absent)")).toned(Tone::Muted).cell();
    }
    return Html(shortened(QString::fromUtf8(value.bytes().left(longestValueShown * 4)), longestValueShown))
        .toned(tone)
        .cell();
}

Html relatedFacts(RichView& view, const ItemDetail& detail, Desk& desk) {
    const Item& item = detail.view.item;
    Html rows;
    if (!item.run.isEmpty()) {
        Html run =
            item.run + u'\n'
            + view.link(Text::tr("%Ln item(s) in this run", nullptr, plural(detail.itemsInRun)),
                        [&desk, filter = writeTerm(FilterField::Run, item.run)] { emit desk.showItems(filter); });
        if (!detail.runUrl.isEmpty()) {
            run += QString(u'\n')
                   + view.link(Text::tr("Open the run at %1").arg(QUrl(detail.runUrl).host()),
                               [url = QUrl(detail.runUrl)] { QDesktopServices::openUrl(url); });
        }
        rows += factRow(Text::tr("Run"), run);
    }
    if (detail.batch) {
        rows += factRow(Text::tr("Batch"),
                        item.batch + u'\n' + view.link(batchSentence(*detail.batch), [&desk, batch = *detail.batch] {
                            emit desk.showBatch(batch.flow, batch.batch);
                        }));
    }
    Html others;
    for (const ItemView& other : detail.sameKey) {
        const Mark mark = markOf(other.item, other.overdue, desk.session.now());
        others += QString(others.isEmpty() ? "" : "\n") + view.link(other.flow, [&desk, other] {
            desk.showItem(other.flow, other.item.key);
        }) + Html(": " + mark.text).toned(mark.tone);
    }
    rows += factRow(Text::tr("Same key in"), others);
    for (const Incident& incident : detail.incidents) {
        const Mark mark = markOf(incident.kind);
        rows += factRow(Text::tr("Incident"),
                        view.link(mark.text + " · " + causeText(incident.cause), [&desk, id = incident.id] {
                            emit desk.showIncident(id);
                        }) + (incident.isRollUp() ? Html() : Html(u'\n' + evidenceText(incident.diagnosis))));
    }
    return rows;
}

} // namespace

void showTimeline(RichView& view, const ItemDetail& detail, size_t most, const std::function<void()>& showAll) {
    Html content;
    auto newest = detail.history.rbegin();
    for (size_t shown = 0; newest != detail.history.rend() && shown < most; ++shown) {
        const auto end = std::find_if(newest + 1, detail.history.rend(), [&newest](const Event& older) {
            return !newest->refusal || older.refusal != newest->refusal || older.source != newest->source
                   || older.fields != newest->fields;
        });
        content += timelineEntry(*newest, *(end - 1));
        newest = end;
    }
    if (newest != detail.history.rend()) {
        content += view.link(Text::tr("Show earlier entries"), showAll).paragraph();
    }
    view.setContent(content);
}

Html differenceRows(const std::vector<FieldDifference>& differences) {
    Html rows = (Html(Text::tr("Field")).bold().cell() + Html(Text::tr("On record")).bold().cell()
                 + Html(Text::tr("New")).bold().cell())
                    .row();
    for (const FieldDifference& field : std::span(differences).first(std::min(differencesShown, differences.size()))) {
        const QString name = field.path.isEmpty() ? Text::tr("(the whole payload)") : shortened(field.path, 100);
        rows += (Html(name).cell() + valueCell(field.before, Tone::Muted) + valueCell(field.after, Tone::Info)).row();
    }
    return rows;
}

void showDifferences(RichView& view, const ItemDetail& detail) {
    Html rows = differenceRows(detail.differences);
    if (!detail.changedMoney.amount.isEmpty() && detail.changedMoney != detail.view.item.money) {
        rows += (Html(Text::tr("Amount")).cell() + Html(moneyText(detail.view.item.money)).toned(Tone::Muted).cell()
                 + Html(moneyText(detail.changedMoney)).toned(Tone::Info).cell())
                    .row();
    }
    view.setContent(
        rows.table()
        + (detail.differences.size() > differencesShown ? Html(Text::tr("More fields differ.")).paragraph() : Html()));
}

void showFacts(RichView& view, const ItemDetail& detail, Desk& desk) {
    const Item& item = detail.view.item;
    const auto when = [&desk](Instant instant) {
        return fullTimeText(instant) + " · " + ageText(instant, desk.session.now());
    };
    Html rows = relatedFacts(view, detail, desk);
    rows += factRow(Text::tr("Flow"),
                    view.link(detail.view.flow, [&desk, flow = detail.view.flow] { emit desk.showFlow(flow); }));
    const std::initializer_list<std::pair<QString, QString>> facts{
        {Text::tr("Key"), item.key.text()},
        {Text::tr("Reference"), item.externalId},
        {Text::tr("Amount"), moneyText(item.money)},
        {Text::tr("Source"), item.source},
        {Text::tr("Held by"), item.holder},
        {Text::tr("Assigned to"), item.assignee},
        {Text::tr("Attempts"), countText(item.attempts)},
        {Text::tr("Refused claims"), countText(item.duplicates)},
        {Text::tr("Revision"), item.revision > 1 ? countText(item.revision) : QString()},
        {Text::tr("First seen"), when(item.createdAt)},
        {Text::tr("Last change"), when(item.updatedAt)},
        {Text::tr("Error"), item.error},
        {Text::tr("Result"),
         shortened(QString::fromUtf8(detail.view.data.bytes().left(longestValueShown * 4)), longestValueShown)}};
    for (const auto& [name, value] : facts) {
        rows += factRow(name, value);
    }
    view.setContent(rows.table());
}

QString payloadText(const JsonText& payload) {
    if (payload.bytes().size() <= longestPayloadShown) {
        return prettyJson(payload);
    }
    return QString::fromUtf8(payload.bytes().left(longestPayloadShown / 4)) + "\n\n"
           + Text::tr("Only the start is shown. The whole payload is %1.")
                 .arg(QLocale().formattedDataSize(payload.bytes().size()));
}

} // namespace oncebook::console
