#pragma once

#include "console/session/preferences.h"
#include "console/session/session.h"
#include "core/filter_syntax.h"

namespace oncebook::console {

enum class PageId { Overview, Items, Batches, Bulks, Recovery, Incidents, Alerts, Decisions, Flows, Tokens };

/// What every page and dialog works with, and how they lead to each other without knowing each other.
class Desk : public QObject {
    Q_OBJECT

public:
    Desk(Session& openSession, Preferences& userPreferences) : session(openSession), preferences(userPreferences) {}

    void notify(const Notice& notice) const { emit session.notice(notice); }
    void showItem(const QString& flow, const Key& key) {
        emit showItems(writeTerm(FilterField::Flow, flow) + u' ' + writeTerm(FilterField::Key, key.text()));
    }

    Session& session;
    Preferences& preferences;

signals:
    void showPage(oncebook::console::PageId page);
    void showItems(const QString& filter);
    void showBatch(const QString& flow, const QString& batch);
    void showBulk(oncebook::BulkId bulk);
    void showFlow(const QString& flow);
    void followLink(const QString& link);
    void showIncident(oncebook::IncidentId incident);
};

} // namespace oncebook::console
