#include "console/standing_banners.h"

#include "console/look/formats.h"

namespace oncebook::console {

StandingBanners::StandingBanners(Desk& desk, BannerStack& stack)
    : m_desk(desk), m_stack(stack), m_outage(stack.addStanding()), m_backup(stack.addStanding()),
      m_undelivered(stack.addStanding()) {
    connect(&desk.session, &Session::summaryChanged, this, &StandingBanners::update);
    connect(&desk.session, &Session::outageChanged, this, &StandingBanners::update);
    update();
}

void StandingBanners::update() {
    const Session& session = m_desk.session;
    Notice outage{.tone = Tone::Danger};
    if (const std::optional<Failure>& failure = session.outage()) {
        outage.text = tr("What you see is stale: it is from %1. Actions are off until the ledger answers again.")
                          .arg(fullTimeText(session.now()))
                      + u' ' + failure->message();
        if (failure->problem() == Problem::Unauthorized) {
            outage.remedy = tr("Give another token…");
            outage.onRemedy = [this] { emit tokenWanted(); };
        }
    }
    m_stack.setStanding(m_outage, outage);

    const std::optional<Instant> backedUpAt = session.summary().backedUpAt;
    m_stack.setStanding(m_backup, {.tone = Tone::Warning,
                                   .text = backedUpAt ? tr("This ledger is a backup, and has forgotten every claim "
                                                           "after %1. Reconcile each flow before you resume it.")
                                                            .arg(fullTimeText(*backedUpAt))
                                                      : QString()});

    QStringList channels;
    for (const ChannelTrouble& each : session.summary().undelivered) {
        channels << each.channel + " (" + (each.error.isEmpty() ? tr("no worker is sending them") : each.error) + u')';
    }
    m_stack.setStanding(
        m_undelivered,
        {.tone = Tone::Danger,
         .text = channels.isEmpty() ? QString()
                                    : tr("Alerts are not being delivered: %1").arg(shortened(channels.join(", "), 300)),
         .remedy = session.actor().may(Permission::Operate) ? tr("Show the messages") : QString(),
         .onRemedy = [this] { emit messagesWanted(); }});
}

} // namespace oncebook::console
