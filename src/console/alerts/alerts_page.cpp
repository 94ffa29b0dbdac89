#include "console/alerts/alerts_page.h"

#include "console/alerts/silence_dialog.h"
#include "console/look/formats.h"
#include "core/alert_wording.h"

namespace oncebook::console {

namespace {

Mark deliveryMark(DeliveryStatus status) {
    switch (status) {
    case DeliveryStatus::Waiting:
        return {Text::tr("Not sent yet"), Icon::Waiting, Tone::Muted};
    case DeliveryStatus::Retrying:
        return {Text::tr("Undelivered, trying again"), Icon::Warning, Tone::Danger};
    case DeliveryStatus::Delivered:
        return {Text::tr("Delivered"), Icon::Done, Tone::Good};
    case DeliveryStatus::GaveUp:
        return {Text::tr("Undelivered, given up"), Icon::Failed, Tone::Danger};
    case DeliveryStatus::Withdrawn:
        break;
    }
    return {Text::tr("Withdrawn"), Icon::Dismissed, Tone::Muted};
}

Mark alertMark(const Alert& alert, Instant now) {
    if (alert.isSilenced(now)) {
        return {Text::tr("Silenced"), Icon::Silenced, Tone::Muted};
    }
    if (!alert.isOpen()) {
        return {Text::tr("Over"), Icon::Done, Tone::Good};
    }
    if (!alert.acknowledgedBy.isEmpty()) {
        return {Text::tr("Acknowledged"), Icon::ByHand, Tone::Info};
    }
    constexpr std::array tones{Tone::Muted, Tone::Warning, Tone::Danger};
    return {severityText(alert.facts.severity),
            alert.facts.severity == Severity::Critical ? Icon::Warning : Icon::Alerts,
            tones.at(static_cast<size_t>(alert.facts.severity))};
}

Html messageHtml(const AlertMessage& message) {
    return (Html(message.title + u'\n').bold() + message.body).paragraph();
}

} // namespace

AlertsPage::AlertsPage(Desk& desk)
    : Page(desk),
      m_alertsQuery(
          session().ledger(), [this](AlertList list) { showAlerts(std::move(list)); }, session().complain()),
      m_deliveriesQuery(
          session().ledger(), [this](DeliveryList list) { showDeliveries(std::move(list)); }, session().complain()) {
    m_ui.setupUi(this);
    setFirstFocus(m_ui.alerts);
    m_ui.alerts->setColumns({{tr("Status"), 160},
                             {tr("Alert")},
                             {tr("Last seen"), 100, true},
                             {tr("Raised"), 70, true},
                             {tr("Held back"), 70, true},
                             {tr("Delivery"), 210}});
    m_ui.alerts->setEmptyText(tr("No alerts"));
    m_ui.messages->setColumns({{tr("When (%1)").arg(zoneText()), 136},
                               {tr("Channel"), 130},
                               {tr("Message")},
                               {tr("Tries"), 60, true},
                               {tr("Delivery"), 210}});
    m_ui.messages->setEmptyText(tr("No messages yet"));
    if (session().actor().may(Permission::Administer)) {
        m_channels = new ChannelsTab(desk);
        m_ui.tabs->addTab(m_channels, tr("Channels"));
    }
    m_ui.tabs->setTabVisible(1, session().actor().may(Permission::Operate));

    connect(m_ui.tabs, &QTabWidget::currentChanged, this, &AlertsPage::refresh);
    connect(m_ui.archive, &QCheckBox::toggled, this,
            [this](bool archived) { m_alertsQuery.ask({.archived = archived}); });
    connect(m_ui.alerts, &RecordTable::currentRecordChanged, this, &AlertsPage::showAlert);
    connect(m_ui.messages, &RecordTable::currentRecordChanged, this, &AlertsPage::showDelivery);
    connect(m_ui.alerts, &RecordTable::chosen, m_ui.showButton, &QPushButton::click);
    connect(m_ui.showButton, &QPushButton::clicked, this,
            [this, &desk] { emit desk.followLink(current()->facts.link); });
    connect(m_ui.acknowledgeButton, &QPushButton::clicked, this,
            [this] { session().change(AcknowledgeAlert{current()->id}, this, {}); });
    connect(m_ui.silenceButton, &QPushButton::clicked, this,
            [this] { (new SilenceDialog(session(), *current(), window()))->open(); });
    m_alertsQuery.prepare({});
    m_deliveriesQuery.prepare({});
    showAlert();
}

void AlertsPage::refresh() {
    if (m_ui.tabs->currentWidget() == m_ui.alertsTab) {
        m_alertsQuery.refresh();
    } else if (m_ui.tabs->currentWidget() == m_ui.messagesTab) {
        m_deliveriesQuery.refresh();
    } else {
        m_channels->refresh();
    }
}

const AlertView* AlertsPage::current() const {
    const auto found = std::ranges::find(m_alerts, AlertId{m_ui.alerts->currentId().toLongLong()}, &Alert::id);
    return found == m_alerts.end() ? nullptr : &*found;
}

void AlertsPage::showAlerts(AlertList list) {
    m_alerts = std::move(list.alerts);
    std::vector<Record> records;
    records.reserve(m_alerts.size());
    for (const AlertView& each : m_alerts) {
        records.push_back({QString::number(static_cast<qint64>(each.id)),
                           {alertMark(each, session().now()),
                            alertTitle(each.facts),
                            {ageText(each.lastAt, session().now()), Tone::Muted, fullTimeText(each.lastAt)},
                            countText(each.times),
                            countText(each.suppressed),
                            each.delivery ? Cell(deliveryMark(*each.delivery)) : Cell(tr("No message"), Tone::Muted)}});
    }
    m_ui.alerts->refreshRecords(std::move(records));
    if (m_ui.alerts->currentId().isEmpty()) {
        m_ui.alerts->select(m_ui.alerts->idAt(0));
    }
    showAlert();
}

void AlertsPage::showAlert() {
    const AlertView* alert = current();
    const bool mayAct = alert != nullptr && session().actor().may(Permission::Operate);
    m_ui.showButton->setEnabled(alert != nullptr && alert->facts.kind != AlertKind::Script);
    m_ui.acknowledgeButton->setEnabled(mayAct && alert->isOpen() && alert->acknowledgedBy.isEmpty());
    m_ui.silenceButton->setEnabled(mayAct);
    m_ui.card->setVisible(alert != nullptr);
    if (alert == nullptr) {
        return;
    }
    Html standing;
    if (!alert->acknowledgedBy.isEmpty()) {
        standing += Html(tr("%1 has acknowledged it.").arg(alert->acknowledgedBy)).toned(Tone::Info).paragraph(4);
    }
    if (alert->isSilenced(session().now())) {
        standing += Html(tr("Silenced until %1: %2")
                             .arg(timeText(alert->silencedUntil.value_or(Instant())), alert->silenceReason))
                        .toned(Tone::Info)
                        .paragraph(4);
    }
    Alert shown = static_cast<const Alert&>(*alert);
    shown.facts.link.clear();
    m_ui.detail->setContent(standing + messageHtml(alertMessage(shown, QTimeZone::systemTimeZone())));
}

void AlertsPage::showDeliveries(DeliveryList list) {
    m_deliveries = std::move(list.deliveries);
    std::vector<Record> records;
    records.reserve(m_deliveries.size());
    for (const Dispatch& each : m_deliveries) {
        records.push_back({QString::number(static_cast<qint64>(each.id)),
                           {{timeText(each.createdAt), Tone::Muted, fullTimeText(each.createdAt)},
                            each.channel,
                            each.message.title,
                            countText(each.tries),
                            deliveryMark(each.status)}});
    }
    m_ui.messages->refreshRecords(std::move(records));
    if (m_ui.messages->currentId().isEmpty()) {
        m_ui.messages->select(m_ui.messages->idAt(0));
    }
    showDelivery();
}

void AlertsPage::showDelivery() {
    const auto found =
        std::ranges::find(m_deliveries, DeliveryId{m_ui.messages->currentId().toLongLong()}, &Dispatch::id);
    m_ui.messageCard->setVisible(found != m_deliveries.end());
    if (found != m_deliveries.end()) {
        const Html error = found->error.isEmpty()
                               ? Html()
                               : Html(tr("Not delivered: %1").arg(found->error)).toned(Tone::Danger).paragraph(4);
        m_ui.message->setContent(error + messageHtml(found->message));
    }
}

} // namespace oncebook::console
