#pragma once

#include "console/pages/page.h"
#include "core/filter.h"

#include "ui_workspace.h"

class QMenu;
class QActionGroup;

namespace oncebook::console {

class ItemsPage;
class IncidentsPage;
class AlertsPage;
class StandingBanners;
class DesktopNotifier;
class FlowsPage;

/// An open ledger in the window: the sidebar, the pages and the banners. It only wires them together.
class Workspace : public QWidget {
    Q_OBJECT

public:
    struct Menus {
        QMenu* item;
        QMenu* go;
        QMenu* files;
        QMenu* view;
    };

    /// Fills the menus with actions that go when it does.
    Workspace(Session& session, Preferences& preferences, Menus menus);
    ~Workspace() override;
    Q_DISABLE_COPY_MOVE(Workspace)

    void followLink(const QString& text);
    void saveLayout() const;
    void restoreLayout();
    /// Goes to edits that rebuilding this would lose. Returns whether there are any.
    bool pointOutUnsavedEdits();

signals:
    void tokenWanted();

private:
    template <class Kind>
    Kind* addPage(PageId id);
    QAction* addPlace(const QString& text, const QIcon& picture, const QString& shortcut, std::function<void()> go);
    void addPlaces();
    void addCommands();
    void addFileCommands();
    void listSavedViews();
    void showPage(PageId id);
    void showItems(const QString& filter);
    void markPlace();
    void showCounts() const;
    void offerSupplier();
    void followOutage();

    Desk m_desk;
    Menus m_menus;
    Ui::Workspace m_ui;
    std::map<PageId, Page*> m_pages;
    std::map<PageId, QAction*> m_pagePlaces;
    std::map<Status, QAction*> m_queuePlaces;
    QList<QAction*> m_viewPlaces;
    int m_fixedPlaces = 0;
    FlowsPage* m_flows = nullptr;
    AlertsPage* m_alerts = nullptr;
    std::unique_ptr<StandingBanners> m_standing;
    QActionGroup* m_needLedger = nullptr;
    std::unique_ptr<DesktopNotifier> m_notifier;
    ItemsPage* m_items = nullptr;
    bool m_itemsOpened = false;
    IncidentsPage* m_incidents = nullptr;
};

} // namespace oncebook::console
