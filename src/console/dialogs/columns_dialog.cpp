#include "console/dialogs/columns_dialog.h"

#include <QLineEdit>

namespace oncebook::console {

ColumnsDialog::ColumnsDialog(const std::vector<ItemColumn>& shown, const QStringList& payloadPaths, QWidget* parent)
    : ActionDialog(parent) {
    m_ui.setupUi(this);
    for (const ItemColumn& column : shown) {
        add(column, true);
    }
    for (const SortColumn fact : valuesOf<SortColumn>()) {
        if (!std::ranges::contains(shown, ItemColumn(fact))) {
            add(ItemColumn(fact), false);
        }
    }
    m_ui.columns->setCurrentRow(0);
    m_ui.field->addItems(payloadPaths);
    m_ui.field->setCurrentIndex(-1);
    m_ui.field->lineEdit()->setPlaceholderText(tr("Such as customer.name"));
    m_ui.addButton->setAutoDefault(false);
    wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Confirm);
    connect(m_ui.upButton, &QPushButton::clicked, this, [this] { moveCurrent(-1); });
    connect(m_ui.downButton, &QPushButton::clicked, this, [this] { moveCurrent(1); });
    connect(m_ui.columns, &QListWidget::itemChanged, this, [this] { setReady(!ticked().isEmpty()); });
    connect(m_ui.addButton, &QPushButton::clicked, this, [this] {
        const ItemColumn column(m_ui.field->currentText().trimmed());
        if (!column.payloadPath().isEmpty() && !ticked().contains(column.id())) {
            add(column, true);
        }
        m_ui.field->clearEditText();
    });
}

void ColumnsDialog::add(const ItemColumn& column, bool shown) {
    auto* entry = new QListWidgetItem(column.sort() ? column.title() : tr("Payload: %1").arg(column.title()));
    entry->setData(Qt::UserRole, column.id());
    entry->setCheckState(shown ? Qt::Checked : Qt::Unchecked);
    m_ui.columns->insertItem(shown ? static_cast<int>(ticked().size()) : m_ui.columns->count(), entry);
    m_ui.columns->setCurrentItem(entry);
}

void ColumnsDialog::moveCurrent(int step) const {
    const int row = m_ui.columns->currentRow();
    if (row >= 0 && row + step >= 0 && row + step < m_ui.columns->count()) {
        m_ui.columns->insertItem(row + step, m_ui.columns->takeItem(row));
        m_ui.columns->setCurrentRow(row + step);
    }
}

QStringList ColumnsDialog::ticked() const {
    QStringList ids;
    for (int row = 0; row < m_ui.columns->count(); ++row) {
        const QListWidgetItem* entry = m_ui.columns->item(row);
        if (entry->checkState() == Qt::Checked) {
            ids << entry->data(Qt::UserRole).toString();
        }
    }
    return ids;
}

void ColumnsDialog::confirm() {
    // A field that was typed but not yet added is plainly wanted.
    m_ui.addButton->click();
    emit chosen(ticked());
    accept();
}

} // namespace oncebook::console
