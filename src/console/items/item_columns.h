#pragma once

#include "console/widgets/plain_table.h"
#include "ledger/requests/item_lists.h"

namespace oncebook::console {

/// One column of the item table: a fact of every item, or a field of its payload.
class ItemColumn {
public:
    explicit ItemColumn(SortColumn fact) : m_source(fact) {}
    explicit ItemColumn(QString payloadPath) : m_source(std::move(payloadPath)) {}

    /// From the ids that the preferences keep. None gives the default columns.
    static std::vector<ItemColumn> withIds(const QStringList& ids);
    [[nodiscard]] QString id() const;

    [[nodiscard]] QString title() const;
    [[nodiscard]] int defaultWidth() const;
    [[nodiscard]] bool isNumeric() const;
    [[nodiscard]] std::optional<SortColumn> sort() const;
    [[nodiscard]] QString payloadPath() const;

    [[nodiscard]] Cell cell(const ItemRow& row, Instant now) const;
    /// The term that matches items with the same value here. Empty if there is none.
    [[nodiscard]] QString termFor(const ItemRow& row) const;

    bool operator==(const ItemColumn&) const = default;

private:
    std::variant<SortColumn, QString> m_source;
};

} // namespace oncebook::console
