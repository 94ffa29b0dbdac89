#pragma once

#include "console/dialogs/action_dialog.h"
#include "console/items/item_columns.h"

#include "ui_columns_dialog.h"

namespace oncebook::console {

class ColumnsDialog : public ActionDialog {
    Q_OBJECT

public:
    ColumnsDialog(const std::vector<ItemColumn>& shown, const QStringList& payloadPaths, QWidget* parent);

signals:
    void chosen(const QStringList& ids);

protected:
    void confirm() override;

private:
    void add(const ItemColumn& column, bool shown);
    void moveCurrent(int step) const;
    [[nodiscard]] QStringList ticked() const;

    Ui::ColumnsDialog m_ui;
};

} // namespace oncebook::console
