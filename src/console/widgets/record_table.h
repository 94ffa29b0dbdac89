#pragma once

#include "console/widgets/plain_table.h"

namespace oncebook::console {

struct RecordColumn {
    QString title;
    int width = 0; ///< zero for the one column that takes what is left
    bool numeric = false;
};

struct Record {
    QString id;
    std::vector<Cell> cells;

    bool operator==(const Record&) const = default;
};

/// A table for a short list that is replaced as a whole. The selection stays with its record, and rows wait to move
/// until the pointer has left them.
class RecordTable : public PlainTable {
    Q_OBJECT

public:
    explicit RecordTable(QWidget* parent = nullptr);

    void setColumns(const std::vector<RecordColumn>& columns);
    void refreshRecords(std::vector<Record> records);
    /// For a change that the user asked for, which is shown at once.
    void setRecords(std::vector<Record> records);

    [[nodiscard]] QString currentId() const { return idAt(currentIndex().row()); }
    [[nodiscard]] QString idAt(int row) const;
    /// Returns whether there is such a record.
    bool select(const QString& id);

signals:
    void currentRecordChanged();

private:
    class Model;
    Model* m_model;
    std::optional<std::vector<Record>> m_deferred;
    bool m_replacing = false;
};

} // namespace oncebook::console
