#include "console/pages/log_page.h"

#include "exchange/export.h"

namespace oncebook::console {

LogPage::LogPage(Desk& desk, const QString& title, const QString& lead) : Page(desk) {
    m_ui.setupUi(this);
    setFirstFocus(m_ui.table);
    m_ui.title->setText(title);
    m_ui.lead->setText(lead);
    m_ui.table->setAccessibleName(title);
    const auto turn = [this] {
        m_turning = true;
        load(m_cursors.empty() ? std::nullopt : std::optional(m_cursors.back()));
    };
    connect(m_ui.olderButton, &QPushButton::clicked, this, [this, turn] {
        if (const std::optional<qint64> next = std::exchange(m_next, {})) {
            m_cursors.push_back(*next);
        }
        turn();
    });
    connect(m_ui.newerButton, &QPushButton::clicked, this, [this, turn] {
        m_cursors.resize(std::max<size_t>(m_cursors.size(), 1) - 1);
        turn();
    });
    showPage({}, std::nullopt);
}

void LogPage::restart() {
    m_cursors.clear();
    m_turning = true;
    load(std::nullopt);
}

void LogPage::showPage(std::vector<Record> records, std::optional<qint64> nextCursor) {
    if (std::exchange(m_turning, false)) {
        m_ui.table->setRecords(std::move(records));
        m_ui.table->scrollToTop();
    } else {
        m_ui.table->refreshRecords(std::move(records));
    }
    m_next = nextCursor;
    m_ui.olderButton->setVisible(m_next.has_value());
    m_ui.newerButton->setVisible(!m_cursors.empty());
}

void LogPage::narrow(ExportOptions& options) const {
    options.filter = FilterText::local(m_ui.search->text());
}

} // namespace oncebook::console
