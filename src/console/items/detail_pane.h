#pragma once

#include "console/items/triage.h"

#include "ui_detail_pane.h"

namespace oncebook::console {

/// Beside the table: the selected item's story, timeline and payload, or the decisions for a larger selection.
class DetailPane : public QFrame {
    Q_OBJECT

public:
    DetailPane(Desk& desk, Triage& triage, QWidget* parent = nullptr);

    /// How many items the filter matches, for when all of them are selected.
    void setMatchCount(std::optional<qint64> count);
    void focusTabs() const { m_ui.tabs->setFocus(); }
    [[nodiscard]] const std::optional<ItemDetail>& detail() const { return m_detail; }

signals:
    void loaded();

private:
    void follow();
    void onDetail(ItemDetail detail);
    void showHead();
    void showButtons(std::optional<Action> suggested);
    void showTab();
    void bind(QPushButton* button, Action action) const;

    Desk& m_desk;
    Triage& m_triage;
    Ui::DetailPane m_ui;
    LiveQuery<GetItem> m_query;
    std::optional<ItemId> m_wanted;
    std::optional<ItemDetail> m_detail;
    std::optional<qint64> m_matchCount;
    Action m_suggested = Action::Note;
    size_t m_timelineLength = 0;
    JsonText m_payloadShown;
    std::map<Action, QPushButton*> m_bulkButtons;
};

} // namespace oncebook::console
