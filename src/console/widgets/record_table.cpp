#include "console/widgets/record_table.h"

#include <QHeaderView>
#include <QScrollBar>

namespace oncebook::console {

class RecordTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(records.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        return role == Qt::TextAlignmentRole ? columnAlignment(columns.at(index.column()).numeric)
                                             : records.at(index.row()).cells.at(index.column()).data(role);
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal) {
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            return columnAlignment(columns.at(section).numeric);
        }
        return role == Qt::DisplayRole ? columns.at(section).title : QVariant();
    }

    void reset(const std::function<void()>& change) {
        beginResetModel();
        change();
        endResetModel();
    }

    void updateInPlace(const std::vector<Record>& fresh) {
        for (int row = 0; Record& record : records) {
            const auto same = std::ranges::find(fresh, record.id, &Record::id);
            if (same != fresh.end() && *same != record) {
                record = *same;
                emit dataChanged(index(row, 0), index(row, columnCount({}) - 1));
            }
            ++row;
        }
    }

    std::vector<RecordColumn> columns;
    std::vector<Record> records;
};

RecordTable::RecordTable(QWidget* parent) : PlainTable(parent), m_model(new Model(this)) {
    RecordTable::setModel(m_model);
    setSelectionMode(SingleSelection);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setStretchLastSection(false);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        viewport()->update();
        if (!m_replacing) {
            emit currentRecordChanged();
        }
    });
    connect(this, &PlainTable::pointerLeft, this, [this] {
        if (m_deferred) {
            setRecords(*m_deferred);
        }
    });
}

void RecordTable::setColumns(const std::vector<RecordColumn>& columns) {
    m_model->reset([&] { m_model->columns = columns; });
    for (int section = 0; const RecordColumn& column : columns) {
        if (column.width == 0) {
            horizontalHeader()->setSectionResizeMode(section, QHeaderView::Stretch);
        } else {
            setColumnWidth(section, std::max(column.width, fontMetrics().horizontalAdvance(column.title) + 24));
        }
        ++section;
    }
}

void RecordTable::refreshRecords(std::vector<Record> records) {
    if (rowUnderPointer() < 0) {
        setRecords(std::move(records));
    } else {
        m_model->updateInPlace(records);
        m_deferred = std::move(records);
    }
}

void RecordTable::setRecords(std::vector<Record> records) {
    m_deferred.reset();
    if (std::ranges::equal(records, m_model->records, {}, &Record::id, &Record::id)) {
        m_model->updateInPlace(records);
        return;
    }
    const QString current = currentId();
    const int position = verticalScrollBar()->value();
    m_replacing = true;
    m_model->reset([&] { m_model->records = std::move(records); });
    const bool kept = select(current);
    verticalScrollBar()->setValue(position);
    m_replacing = false;
    if (!kept && !current.isEmpty()) {
        emit currentRecordChanged();
    }
}

QString RecordTable::idAt(int row) const {
    return row < 0 || row >= m_model->rowCount({}) ? QString() : m_model->records[row].id;
}

bool RecordTable::select(const QString& id) {
    const auto found = std::ranges::find(m_model->records, id, &Record::id);
    if (found == m_model->records.end()) {
        return false;
    }
    setCurrentIndex(m_model->index(static_cast<int>(found - m_model->records.begin()), 0));
    return true;
}

} // namespace oncebook::console
