#pragma once

#include "console/items/decider.h"
#include "ledger/requests/bulks.h"
#include "ledger/requests/item_detail.h"

class QAction;

namespace oncebook::console {

/// What a decision would be about: nothing, one item, several, or all that match a filter.
struct Selection {
    std::vector<ItemView> items;
    std::optional<FilterText> allMatching;

    [[nodiscard]] bool isOne() const { return items.size() == 1 && !allMatching; }
    [[nodiscard]] bool isMany() const { return items.size() > 1 || allMatching; }
};

/// The decisions as actions. It asks the rules which are allowed and why not, and opens the right dialog for each.
class Triage : public QObject {
    Q_OBJECT

public:
    Triage(Desk& desk, QWidget* page);

    [[nodiscard]] QAction* action(Action which) const { return m_actions.at(which); }
    /// As menus list them. A null stands for a separator.
    [[nodiscard]] QList<QAction*> menuOrder() const;
    /// Empty if it is allowed.
    [[nodiscard]] QString reasonAgainst(Action which) const;

    void setSelection(Selection selection);
    [[nodiscard]] const Selection& selection() const { return m_selection; }

    void recordWorkByHand();
    /// "Check now", which asks the other side and decides nothing.
    [[nodiscard]] QAction* checkAction() const { return m_check; }

signals:
    /// After the actions have been enabled or disabled.
    void updated();
    void decided(oncebook::ItemId item, oncebook::Action action);

private:
    [[nodiscard]] QString reasonAgainst(Action which, const ItemView& view) const;
    void updateActions();
    void begin(Action which);
    void check();
    [[nodiscard]] std::vector<ItemView> worthChecking() const;
    void beginOn(Action which, const ItemDetail& detail);

    Desk& m_desk;
    QWidget* m_page;
    Decider m_decider;
    QAction* m_check;
    std::map<Action, QAction*> m_actions;
    Selection m_selection;
    bool m_opening = false;
};

} // namespace oncebook::console
