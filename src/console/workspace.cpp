#include "console/workspace.h"

#include "console/admin/tokens_page.h"
#include "console/admin/upkeep_commands.h"
#include "console/alerts/alerts_page.h"
#include "console/alerts/desktop_notifier.h"
#include "console/dialogs/supplier_dialog.h"
#include "console/files/export_dialog.h"
#include "console/files/import_wizard.h"
#include "console/files/key_check_wizard.h"
#include "console/files/reconcile_wizard.h"
#include "console/incidents/duplicate_dialog.h"
#include "console/incidents/incidents_page.h"
#include "console/incidents/report_dialog.h"
#include "console/look/formats.h"
#include "console/pages/batches_page.h"
#include "console/pages/bulks_page.h"
#include "console/pages/decisions_page.h"
#include "console/pages/flows_page.h"
#include "console/pages/items_page.h"
#include "console/pages/overview_page.h"
#include "console/pages/recovery_page.h"
#include "console/standing_banners.h"
#include "core/console_link.h"

#include <QActionGroup>
#include <QMenu>

namespace oncebook::console {

Workspace::Workspace(Session& session, Preferences& preferences, Menus menus)
    : m_desk(session, preferences), m_menus(menus) {
    m_ui.setupUi(this);
    addPage<OverviewPage>(PageId::Overview);
    m_items = addPage<ItemsPage>(PageId::Items);
    auto* batches = addPage<BatchesPage>(PageId::Batches);
    auto* bulks = addPage<BulksPage>(PageId::Bulks);
    addPage<RecoveryPage>(PageId::Recovery);
    m_incidents = addPage<IncidentsPage>(PageId::Incidents);
    m_alerts = addPage<AlertsPage>(PageId::Alerts);
    addPage<DecisionsPage>(PageId::Decisions);
    m_flows = addPage<FlowsPage>(PageId::Flows);
    if (session.actor().may(Permission::Administer)) {
        addPage<TokensPage>(PageId::Tokens);
    }
    addPlaces();
    addCommands();
    addFileCommands();

    m_notifier = std::make_unique<DesktopNotifier>(m_desk, this);
    m_standing = std::make_unique<StandingBanners>(m_desk, *m_ui.topBanners);
    connect(m_standing.get(), &StandingBanners::tokenWanted, this, &Workspace::tokenWanted);
    connect(m_standing.get(), &StandingBanners::messagesWanted, this, [this] {
        showPage(PageId::Alerts);
        m_alerts->showMessages();
    });
    followOutage();
    connect(&m_desk, &Desk::followLink, this, &Workspace::followLink);
    connect(&m_desk, &Desk::showPage, this, &Workspace::showPage);
    connect(&m_desk, &Desk::showItems, this, &Workspace::showItems);
    connect(&m_desk, &Desk::showBatch, this, [this, batches](const QString& flow, const QString& batch) {
        showPage(PageId::Batches);
        batches->select(flow, batch);
    });
    connect(&m_desk, &Desk::showBulk, this, [this, bulks](BulkId bulk) {
        showPage(PageId::Bulks);
        bulks->select(bulk);
    });
    connect(&m_desk, &Desk::showIncident, this, [this](IncidentId incident) {
        showPage(PageId::Incidents);
        m_incidents->select(incident);
    });
    connect(&m_desk, &Desk::showFlow, this, [this](const QString& flow) {
        showPage(PageId::Flows);
        m_flows->select(flow);
    });
    connect(m_items, &ItemsPage::filterChanged, this, &Workspace::markPlace);
    connect(&session, &Session::notice, m_ui.banners, &BannerStack::present);
    connect(&session, &Session::summaryChanged, this, &Workspace::showCounts);
    connect(&preferences, &Preferences::changed, this, &Workspace::listSavedViews);
    if (session.isDemo()) {
        offerSupplier();
    }
    listSavedViews();
    showCounts();
    showPage(PageId::Overview);
}

// The pages use the desk, so they go before it.
Workspace::~Workspace() {
    qDeleteAll(window()->findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete m_ui.pages;
}

template <class Kind>
Kind* Workspace::addPage(PageId id) {
    auto* page = new Kind(m_desk);
    m_pages[id] = page;
    m_ui.pages->addWidget(page);
    return page;
}

QAction* Workspace::addPlace(const QString& text, const QIcon& picture, const QString& shortcut,
                             std::function<void()> go) {
    auto* action = new QAction(picture, plainCaption(text), this);
    action->setShortcut(QKeySequence(shortcut));
    connect(action, &QAction::triggered, this, std::move(go));
    m_menus.go->addAction(action);
    m_ui.sidebar->addPlace(action);
    return action;
}

void Workspace::addPlaces() {
    const auto page = [this](PageId id, const QString& text, Icon picture, const char* shortcut) {
        m_pagePlaces[id] =
            addPlace(text, icon(picture), shortcut, [this, id] { id == PageId::Items ? showItems({}) : showPage(id); });
    };
    page(PageId::Overview, tr("Overview"), Icon::Overview, "Ctrl+0");
    m_ui.sidebar->addHeading(tr("Triage"));
    for (int number = 0; const Status status : {Status::Attention, Status::Stuck, Status::NeedsReview, Status::Failed,
                                                Status::Changed, Status::Overdue}) {
        const Mark mark = markOf(status);
        m_queuePlaces[status] = addPlace(mark.text, icon(mark.icon, mark.tone), "Ctrl+" + QString::number(++number),
                                         [this, status] { showItems(writeTerm(status)); });
    }
    page(PageId::Recovery, tr("Recovery"), Icon::Recovery, "");
    m_ui.sidebar->addHeading(tr("Ledger"));
    page(PageId::Items, tr("All items"), Icon::Items, "Ctrl+7");
    page(PageId::Batches, tr("Batches"), Icon::Batches, "Ctrl+8");
    page(PageId::Bulks, tr("Bulk decisions"), Icon::Bulks, "Ctrl+9");
    page(PageId::Incidents, tr("Incidents"), Icon::Incidents, "");
    page(PageId::Alerts, tr("Alerts"), Icon::Alerts, "");
    page(PageId::Decisions, tr("Decision log"), Icon::Decisions, "Ctrl+L");
    page(PageId::Flows, tr("Flows"), Icon::Flows, "");
    if (m_pages.contains(PageId::Tokens)) {
        page(PageId::Tokens, tr("Tokens"), Icon::Tokens, "");
    }
    m_fixedPlaces = m_ui.sidebar->count();
}

void Workspace::addCommands() {
    const auto command = [this](QMenu* menu, const QString& text, const char* shortcut,
                                const std::function<void()>& run) {
        auto* action = new QAction(text, this);
        action->setShortcut(QKeySequence(shortcut));
        action->setAutoRepeat(false);
        action->setSeparator(text.isEmpty());
        connect(action, &QAction::triggered, this, run);
        menu->addAction(action);
    };
    const auto onItems = [this](const std::function<void()>& run) {
        return [this, run] {
            if (!m_itemsOpened) {
                showItems(m_desk.preferences->lastFilter);
            }
            showPage(PageId::Items);
            run();
        };
    };
    for (QAction* action : m_items->triage().menuOrder()) {
        if (action == nullptr) {
            command(m_menus.item, {}, "", [] {});
        } else {
            m_menus.item->addAction(action);
        }
    }
    command(m_menus.item, {}, "", [] {});
    command(m_menus.item, tr("Work done by hand…"), "Ctrl+Shift+H", [this] { m_items->triage().recordWorkByHand(); });
    command(m_menus.item, tr("Record a reported duplicate…"), "",
            [this] { (new DuplicateDialog(m_desk, window()))->open(); });
    if (m_desk.session.actor().may(Permission::Manage)) {
        command(m_menus.item, tr("Erase the payload…"), "", [this] {
            if (const Selection& chosen = m_items->triage().selection(); chosen.isOne() && m_items->isVisible()) {
                askToErase(m_desk.session, chosen.items.front(), window());
            } else {
                m_desk.notify({.text = tr("Select one item first.")});
            }
        });
    }
    command(m_menus.view, tr("Search or filter"), "Ctrl+F", onItems([this] { m_items->focusFilter(); }));
    command(m_menus.view, tr("Update the list"), "F5", onItems([this] { m_items->reload(); }));
    command(m_menus.view, tr("Group by cause"), "Ctrl+G", onItems([this] { m_items->toggleCauses(); }));
    command(m_menus.view, tr("Columns…"), "", onItems([this] { m_items->chooseColumns(); }));
    command(m_menus.view, tr("Save this view…"), "", onItems([this] { m_items->saveView(); }));
    command(m_menus.view, tr("Close all messages"), "Ctrl+W", [this] { m_ui.banners->closeAll(); });
}

void Workspace::addFileCommands() {
    const auto command = [this](const QString& text, const std::function<void()>& run) {
        auto* action = new QAction(text, this);
        connect(action, &QAction::triggered, this, run);
        m_menus.files->addAction(action);
    };
    const auto exporting = [this](ExportSubject subject, PageId id) {
        return [this, subject, id] {
            ExportOptions options{.subject = subject};
            if (const Page* page = m_pages.at(id); page->isVisible()) {
                page->narrow(options);
            }
            ExportDialog::ask(m_desk.session, options, window());
        };
    };
    command(tr("Reconcile with an export…"), [this] { (new ReconcileWizard(m_desk.session, window()))->open(); });
    command(tr("Import…"), [this] { (new ImportWizard(m_desk.session, window()))->open(); });
    command(tr("Check a key…"), [this] { (new KeyCheckWizard(window()))->open(); });
    command(tr("Export the list of items…"), exporting(ExportSubject::Items, PageId::Items));
    command(tr("Export the decision log…"), exporting(ExportSubject::Decisions, PageId::Decisions));
    command(tr("Export the incidents…"), exporting(ExportSubject::Incidents, PageId::Incidents));
    command(tr("Report on duplicates…"), [this] { (new ReportDialog(m_desk.session, window()))->open(); });
}

void Workspace::listSavedViews() {
    m_ui.sidebar->truncate(m_fixedPlaces);
    for (QAction* old : std::exchange(m_viewPlaces, {})) {
        old->deleteLater();
    }
    if (!m_desk.preferences->views.empty()) {
        m_ui.sidebar->addHeading(tr("Saved views"));
    }
    for (const SavedView& view : m_desk.preferences->views) {
        m_viewPlaces << addPlace(view.name, icon(Icon::View), {}, [this, filter = view.filter] { showItems(filter); });
        m_viewPlaces.last()->setData(view.filter);
    }
    markPlace();
}

void Workspace::showPage(PageId id) {
    m_ui.pages->setCurrentWidget(m_pages.at(id));
    m_pages.at(id)->takeFocus();
    markPlace();
}

void Workspace::showItems(const QString& filter) {
    m_itemsOpened = true;
    m_items->open(filter);
    showPage(PageId::Items);
}

void Workspace::markPlace() {
    const QAction* place = nullptr;
    for (const auto& [id, page] : m_pages) {
        place = page == m_ui.pages->currentWidget() ? m_pagePlaces.at(id) : place;
    }
    if (m_ui.pages->currentWidget() == m_items) {
        for (const auto& [status, action] : m_queuePlaces) {
            place = m_items->filter().section(u' ', 0, 0) == writeTerm(status) ? action : place;
        }
        for (const QAction* action : std::as_const(m_viewPlaces)) {
            place = action->data() == m_items->filter() ? action : place;
        }
    }
    m_ui.sidebar->mark(place);
}

void Workspace::showCounts() const {
    const Workload& total = m_desk.session.summary().total;
    for (const auto& [status, action] : m_queuePlaces) {
        const std::optional<Queue> queue = enumNamed<Queue>(QString(nameOf(status)));
        m_ui.sidebar->setCount(action, queue ? total.queues[*queue] : total.attention);
    }
    m_ui.sidebar->setCount(m_pagePlaces.at(PageId::Alerts), m_desk.session.summary().alerts);
    const CountsBy<IncidentKind>& incidents = m_desk.session.summary().incidents;
    m_ui.sidebar->setCount(m_pagePlaces.at(PageId::Incidents),
                           incidents[IncidentKind::Escaped] + incidents[IncidentKind::Suspected]);
}

void Workspace::followOutage() {
    m_needLedger = new QActionGroup(this);
    m_needLedger->setExclusive(false);
    for (QAction* action : m_menus.item->actions() + m_menus.files->actions()) {
        m_needLedger->addAction(action);
    }
    connect(&m_desk.session, &Session::outageChanged, this, [this] {
        const bool answers = !m_desk.session.outage();
        m_needLedger->setEnabled(answers);
        m_ui.pages->setEnabled(answers);
        if (answers && window()->focusWidget() == m_ui.sidebar) {
            qobject_cast<Page*>(m_ui.pages->currentWidget())->takeFocus();
        }
    });
}

void Workspace::followLink(const QString& text) {
    const ConsoleLink link = ConsoleLink::parse(text).value_or(ConsoleLink());
    switch (link.place) {
    case ConsoleLink::Place::Items:
        showItems(link.detail);
        break;
    case ConsoleLink::Place::Incident:
        emit m_desk.showIncident(IncidentId{link.detail.toLongLong()});
        break;
    case ConsoleLink::Place::Flow:
        emit m_desk.showFlow(link.detail);
        break;
    case ConsoleLink::Place::Alerts:
        showPage(PageId::Alerts);
    }
}

void Workspace::offerSupplier() {
    auto* action = new QAction(tr("The pretend supplier's orders"), this);
    connect(action, &QAction::triggered, this, [this] {
        qDeleteAll(window()->findChildren<SupplierDialog*>());
        (new SupplierDialog(m_desk.session, window()))->show();
    });
    m_menus.go->addAction(action);
    m_ui.topBanners->present({.tone = Tone::Info,
                              .text = tr("This is a demo. Re-run a failed order, and see it arrive once."),
                              .remedy = action->text(),
                              .onRemedy = [action] { action->trigger(); }});
}

bool Workspace::pointOutUnsavedEdits() {
    if (!m_flows->pointOutUnsavedEdits()) {
        return false;
    }
    showPage(PageId::Flows);
    return true;
}

void Workspace::saveLayout() const {
    if (m_itemsOpened) {
        m_items->saveLayout();
    }
}

void Workspace::restoreLayout() {
    m_items->restoreLayout();
    if (m_itemsOpened) {
        m_items->reload();
    }
}

} // namespace oncebook::console
