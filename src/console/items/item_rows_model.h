#pragma once

#include "console/items/item_columns.h"

#include <QAbstractTableModel>

namespace oncebook::console {

struct ShownRow {
    ItemRow row;
    bool departed = false; ///< no longer matches, and stays only so that nothing moves

    [[nodiscard]] ItemId id() const { return row.view.item.id; }
};

/// The rows that the table holds at the moment. ItemWindow decides which those are.
class ItemRowsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit ItemRowsModel(Clock now, QObject* parent = nullptr) : QAbstractTableModel(parent), m_now(std::move(now)) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : size(); }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    [[nodiscard]] const std::vector<ItemColumn>& columns() const { return m_columns; }
    void setColumns(std::vector<ItemColumn> columns);

    [[nodiscard]] int size() const { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] const ShownRow& at(int row) const { return m_rows.at(row); }
    /// -1 if it is not here.
    [[nodiscard]] int rowOf(ItemId id) const;

    void replaceAll(std::vector<ItemRow> rows);
    /// Leaves out any that are here already.
    void insertAt(int row, std::vector<ItemRow> rows);
    void removeRange(int first, int count);
    void updateAt(int row, ShownRow shown);

private:
    Clock m_now;
    std::vector<ItemColumn> m_columns;
    std::vector<ShownRow> m_rows;
};

} // namespace oncebook::console
