#include "console/dialogs/supplier_dialog.h"

#include "console/look/formats.h"
#include "console/session/off_thread.h"

#include <ranges>

namespace oncebook::console {

SupplierDialog::SupplierDialog(Session& session, QWidget* parent) : QDialog(parent), m_session(session) {
    m_ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui.orders->setColumns({{tr("Key")}, {tr("Reference"), 130}, {tr("Arrived"), 150}, {tr("When"), 130}});
    m_ui.orders->setEmptyText(tr("The supplier has no such order"));
    m_ui.closeButton->setAutoDefault(false);
    connect(m_ui.closeButton, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui.search, &QLineEdit::textChanged, this, &SupplierDialog::list);
    connect(&session, &Session::changed, this, &SupplierDialog::read);
    read();
}

void SupplierDialog::read() {
    const auto orders = std::make_shared<std::vector<SupplierOrder>>();
    offThread(
        this, [orders, path = m_session.location()] { *orders = readSupplierOrders(path); },
        [this, orders](const std::optional<Failure>& failure) {
            if (!failure) {
                m_orders = std::move(*orders);
                list();
            }
        });
}

void SupplierDialog::list() {
    std::map<QString, int> arrivals;
    for (const SupplierOrder& order : m_orders) {
        ++arrivals[order.key];
    }
    std::vector<Record> records;
    for (const SupplierOrder& order : std::views::reverse(m_orders)) {
        if (order.key.contains(m_ui.search->text().trimmed(), Qt::CaseInsensitive)) {
            const int times = arrivals[order.key];
            const Mark mark = times == 1 ? Mark{tr("Once"), Icon::Done, Tone::Good}
                                         : Mark{tr("%Ln time(s)", nullptr, times), Icon::Warning, Tone::Danger};
            records.push_back({order.id,
                               {order.key,
                                order.id,
                                mark,
                                {ageText(order.at, m_session.now()), Tone::Muted, fullTimeText(order.at)}}});
        }
    }
    m_ui.orders->setRecords(std::move(records));
}

} // namespace oncebook::console
