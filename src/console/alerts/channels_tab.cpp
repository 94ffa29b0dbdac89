#include "console/alerts/channels_tab.h"

#include "console/alerts/channel_dialog.h"
#include "console/dialogs/name_dialog.h"
#include "console/look/formats.h"

namespace oncebook::console {

ChannelsTab::ChannelsTab(Desk& desk)
    : m_desk(desk),
      m_query(
          desk.session.ledger(), [this](ChannelList list) { showChannels(std::move(list)); }, desk.session.complain()),
      m_outcome(
          desk.session.ledger(), [this](const DeliveryList& list) { tellOutcome(list); }, desk.session.complain()) {
    m_ui.setupUi(this);
    m_ui.channels->setColumns(
        {{tr("Name"), 160}, {tr("Kind"), 110}, {tr("Flows"), 180}, {tr("Next digest"), 140}, {tr("Status")}});
    m_ui.channels->setEmptyText(tr("No channels yet"),
                                tr("Until there is one, alerts are only listed here, and reach nobody."));
    connect(m_ui.addButton, &QPushButton::clicked, this,
            [this] { (new ChannelDialog(m_desk.session, {}, window()))->open(); });
    connect(m_ui.editButton, &QPushButton::clicked, this, &ChannelsTab::edit);
    connect(m_ui.channels, &RecordTable::chosen, this, &ChannelsTab::edit);
    connect(m_ui.removeButton, &QPushButton::clicked, this, &ChannelsTab::remove);
    const auto follower = std::bind_front(&ChannelsTab::follow, this);
    connect(m_ui.testButton, &QPushButton::clicked, this,
            [this, follower] { m_desk.session.change(TestChannel{m_ui.channels->currentId()}, this, follower); });
    connect(m_ui.digestButton, &QPushButton::clicked, this,
            [this, follower] { m_desk.session.change(SendDigests{}, this, follower); });
    connect(&desk.session, &Session::changed, this, [this] { m_outcome.refresh(); });
    m_query.prepare({});
    showChannels({});
}

void ChannelsTab::refresh() {
    m_query.refresh();
}

void ChannelsTab::showChannels(ChannelList list) {
    m_channels = std::move(list.channels);
    std::vector<Record> records;
    records.reserve(m_channels.size());
    for (ChannelView& each : m_channels) {
        records.push_back(
            {each.name,
             {each.name, each.settings["kind"],
              each.settings["flows"].isEmpty() ? tr("All flows") : each.settings["flows"],
              each.nextDigest ? timeText(*each.nextDigest) : QString("–"),
              each.error.isEmpty() ? Mark{tr("No failure"), Icon::Done, Tone::Good}
                                   : Mark{tr("Not delivered: %1").arg(each.error), Icon::Warning, Tone::Danger}}});
    }
    m_ui.channels->setRecords(std::move(records));
    if (m_ui.channels->currentId().isEmpty()) {
        m_ui.channels->select(m_ui.channels->idAt(0));
    }
    for (QPushButton* button : {m_ui.editButton, m_ui.testButton, m_ui.removeButton, m_ui.digestButton}) {
        button->setEnabled(!m_channels.empty());
    }
}

void ChannelsTab::edit() {
    if (const auto chosen = std::ranges::find(m_channels, m_ui.channels->currentId(), &ChannelView::name);
        chosen != m_channels.end()) {
        (new ChannelDialog(m_desk.session, *chosen, window()))->open();
    }
}

void ChannelsTab::remove() {
    const QString name = m_ui.channels->currentId();
    auto* dialog =
        new NameDialog(tr("Remove %1").arg(name),
                       tr("Its waiting messages will not be sent. Type its name to go ahead:"), tr("Remove"), window());
    dialog->require(name);
    connect(dialog, &NameDialog::named, this, [this, dialog, name] {
        m_desk.session.change(
            RemoveChannel{name}, dialog, [dialog](Nothing) { dialog->accept(); }, dialog->closeOrFail());
    });
    dialog->open();
}

void ChannelsTab::follow(const QueuedMessages& queued) {
    m_desk.notify(
        {.text = queued.deliveries.empty() ? tr("There is nothing to send.") : tr("Sending…"), .topic = "channels"});
    if (!queued.deliveries.empty()) {
        m_desk.session.backstage().deliver(queued.deliveries);
        m_outcome.ask({queued.deliveries});
    }
}

void ChannelsTab::tellOutcome(const DeliveryList& list) {
    const auto failed = std::ranges::find_if(list.deliveries, &Dispatch::isUndelivered);
    if (failed != list.deliveries.end()) {
        m_desk.notify({.tone = Tone::Danger,
                       .text = failed->channel + ": " + tr("Not delivered: %1").arg(failed->error),
                       .topic = "channels"});
    } else if (!std::ranges::contains(list.deliveries, DeliveryStatus::Waiting, &Dispatch::status)) {
        m_desk.notify({.tone = Tone::Good,
                       .text = tr("It was accepted. Check that it reads well where it arrived."),
                       .topic = "channels"});
    } else {
        return;
    }
    m_outcome.cancel();
}

} // namespace oncebook::console
