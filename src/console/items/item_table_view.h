#pragma once

#include "console/items/item_window.h"

namespace oncebook::console {

/// Shows an ItemWindow, slides it as the user scrolls, and tells it which rows must not move.
class ItemTableView : public PlainTable {
    Q_OBJECT

public:
    explicit ItemTableView(QWidget* parent = nullptr);

    void attach(ItemRowsModel& rows, ItemWindow& window);
    void setColumns(const std::vector<ItemColumn>& columns, const std::map<QString, int>& widths);
    /// From left to right, as the user has arranged them.
    [[nodiscard]] std::vector<ItemColumn> shownColumns() const;
    [[nodiscard]] std::map<QString, int> columnWidths() const;
    void showSort();
    void showLastColumn();

    /// Select All means every item that matches, not only those in the window.
    [[nodiscard]] bool selectsAllMatching() const { return m_allMatching; }
    void selectAll() override;
    void moveToRow(int row);

signals:
    void selectionEdited();
    void sortChosen(oncebook::SortColumn column);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    [[nodiscard]] int pinnedRows() const;
    void slideIfNearAnEnd();
    void keepTopRow(int first, int shift);

    ItemRowsModel* m_rows = nullptr;
    ItemWindow* m_window = nullptr;
    bool m_allMatching = false;
    int m_topRow = 0;
};

} // namespace oncebook::console
