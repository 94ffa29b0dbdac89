#include "console/items/item_rows_model.h"

#include <set>

namespace oncebook::console {

QVariant ItemRowsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const ItemColumn& column = m_columns.at(index.column());
    if (role == Qt::TextAlignmentRole) {
        return columnAlignment(column.isNumeric());
    }
    const ShownRow& shown = at(index.row());
    Cell cell = column.cell(shown.row, m_now());
    if (shown.departed && role == Qt::ForegroundRole && !cell.icon) {
        return colors().faint;
    }
    if (shown.departed) {
        cell.tip = tr("This item no longer matches the filter.");
    }
    return cell.data(role);
}

QVariant ItemRowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({})) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return columnAlignment(m_columns.at(section).isNumeric());
    }
    return role == Qt::DisplayRole ? m_columns.at(section).title() : QVariant();
}

void ItemRowsModel::setColumns(std::vector<ItemColumn> columns) {
    beginResetModel();
    m_columns = std::move(columns);
    endResetModel();
}

int ItemRowsModel::rowOf(ItemId id) const {
    const auto found = std::ranges::find(m_rows, id, &ShownRow::id);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

void ItemRowsModel::replaceAll(std::vector<ItemRow> rows) {
    removeRange(0, size());
    insertAt(0, std::move(rows));
}

void ItemRowsModel::insertAt(int row, std::vector<ItemRow> rows) {
    std::set<ItemId> here;
    for (const ShownRow& shown : m_rows) {
        here.insert(shown.id());
    }
    std::vector<ShownRow> added;
    for (ItemRow& each : rows) {
        if (!here.contains(each.view.item.id)) {
            added.push_back({.row = std::move(each)});
        }
    }
    if (!added.empty()) {
        beginInsertRows({}, row, row + static_cast<int>(added.size()) - 1);
        m_rows.insert(m_rows.begin() + row, std::move_iterator(added.begin()), std::move_iterator(added.end()));
        endInsertRows();
    }
}

void ItemRowsModel::removeRange(int first, int count) {
    if (count > 0) {
        beginRemoveRows({}, first, first + count - 1);
        m_rows.erase(m_rows.begin() + first, m_rows.begin() + first + count);
        endRemoveRows();
    }
}

void ItemRowsModel::updateAt(int row, ShownRow shown) {
    const auto looks = [](const ShownRow& each) {
        return std::tie(each.row.view.item, each.row.view.stuck, each.row.view.overdue, each.row.fields, each.departed);
    };
    const bool differs = looks(shown) != looks(m_rows.at(row));
    m_rows.at(row) = std::move(shown);
    if (differs) {
        emit dataChanged(index(row, 0), index(row, columnCount({}) - 1));
    }
}

} // namespace oncebook::console
