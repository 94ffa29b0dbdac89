#pragma once

#include "console/pages/page.h"
#include "ledger/requests/tokens.h"
#include "ui_tokens_page.h"

namespace oncebook::console {

class TokensPage : public Page {
    Q_OBJECT
public:
    explicit TokensPage(Desk& desk);

protected:
    void refresh() override { m_query.refresh(); }

private:
    void showTokens(TokenList list);
    void revoke();

    Ui::TokensPage m_ui;
    LiveQuery<ListTokens> m_query;
};

} // namespace oncebook::console
