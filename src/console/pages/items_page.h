#pragma once

#include "console/items/detail_pane.h"
#include "console/items/filter_choices.h"
#include "console/pages/page.h"

#include "ui_items_page.h"

namespace oncebook::console {

class CausePanel;

/// The queues, and the whole ledger: a filter, a table and the detail pane.
class ItemsPage : public Page {
    Q_OBJECT

public:
    explicit ItemsPage(Desk& desk);
    ~ItemsPage() override;
    Q_DISABLE_COPY_MOVE(ItemsPage)

    /// Shows what matches, in the order that suits it, with the first item selected.
    void open(const QString& filter);
    [[nodiscard]] QString filter() const { return m_window.query().filter.q.trimmed(); }
    void narrow(ExportOptions& options) const override;

    Triage& triage() { return m_triage; }
    void focusFilter() const;
    void chooseColumns();
    void toggleCauses() const { m_ui.causesButton->click(); }
    void saveView() { m_choices->saveView(); }
    void reload() { load(m_window.query(), true); }
    void restoreLayout();
    void saveLayout() const;

signals:
    void filterChanged();

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void wireFilter();
    void wireTable();
    void setFilter(const QString& filter, bool selectFirst);
    void load(ItemQuery query, bool selectFirst);
    void onJumped(ItemWindow::End end);
    void onDecided(ItemId item, Action action);
    void followSelection();
    void showStatus();
    void showMenu(const QPoint& position);

    Ui::ItemsPage m_ui;
    ItemRowsModel m_rows;
    ItemWindow m_window;
    Triage m_triage;
    LiveQuery<CountItems> m_count;
    DetailPane* m_detail = nullptr;
    FilterChoices* m_choices = nullptr;
    CausePanel* m_causes = nullptr;
    QTimer m_slow;
    QTimer m_selectionSettled;
    QTimer m_ageing;
    bool m_selectsOnJump = false;
    bool m_cancelled = false;
    QString m_failure;
};

} // namespace oncebook::console
