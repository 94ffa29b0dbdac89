#include "console/admin/tokens_page.h"

#include "console/admin/token_dialog.h"
#include "console/dialogs/name_dialog.h"
#include "console/look/formats.h"

namespace oncebook::console {

namespace {
/// Names are one line, so this can start no token's.
constexpr QChar revokedMark = u'\n';
} // namespace

TokensPage::TokensPage(Desk& desk)
    : Page(desk),
      m_query(session().ledger(), [this](TokenList list) { showTokens(std::move(list)); }, session().complain()) {
    m_ui.setupUi(this);
    setFirstFocus(m_ui.table);
    m_ui.table->setColumns({{tr("Name"), 200},
                            {tr("Status"), 130},
                            {tr("Role"), 110},
                            {tr("Flows")},
                            {tr("Added"), 140},
                            {tr("Expires"), 140}});
    m_ui.table->setEmptyText(tr("No tokens yet"));
    m_ui.revokeButton->setEnabled(false);
    connect(m_ui.table, &RecordTable::currentRecordChanged, this, [this] {
        m_ui.revokeButton->setEnabled(!m_ui.table->currentId().isEmpty()
                                      && !m_ui.table->currentId().startsWith(revokedMark));
    });
    connect(m_ui.addButton, &QPushButton::clicked, this, [this] { (new TokenDialog(session(), window()))->open(); });
    connect(m_ui.revokeButton, &QPushButton::clicked, this, &TokensPage::revoke);
    m_query.prepare({});
}

void TokensPage::showTokens(TokenList list) {
    std::ranges::stable_partition(list.tokens, [](const TokenRecord& each) { return !each.revokedAt; });
    std::vector<Record> records;
    for (const TokenRecord& each : list.tokens) {
        Mark status{tr("In use"), Icon::Done, Tone::Good};
        if (each.revokedAt) {
            status = {tr("Revoked"), Icon::Dismissed, Tone::Muted};
        } else if (each.expiresAt.value_or(Instant::max()) <= session().now()) {
            status = {tr("Expired"), Icon::Overdue, Tone::Warning};
        }
        records.push_back({each.revokedAt ? revokedMark + QString::number(records.size()) : each.name,
                           {each.name,
                            status,
                            QString(nameOf(each.role)),
                            each.flows.isEmpty() ? tr("All flows") : each.flows.join(", "),
                            {timeText(each.createdAt), Tone::Muted},
                            each.expiresAt ? timeText(*each.expiresAt) : tr("Never")}});
    }
    m_ui.table->setRecords(std::move(records));
}

void TokensPage::revoke() {
    const QString name = m_ui.table->currentId();
    auto* dialog =
        new NameDialog(tr("Revoke %1").arg(name),
                       tr("Whoever uses it is refused from their next request on. Type its name to go ahead:"),
                       tr("Revoke"), window());
    dialog->require(name);
    connect(dialog, &NameDialog::named, this, [this, dialog, name] {
        session().change(RevokeToken{name}, dialog, [dialog](Nothing) { dialog->accept(); }, dialog->closeOrFail());
    });
    dialog->open();
}

} // namespace oncebook::console
