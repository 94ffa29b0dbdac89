#pragma once

#include "console/session/desk.h"

#include <QWidget>

namespace oncebook {
struct ExportOptions;
}

namespace oncebook::console {

/// A page asks the ledger only while it is on show.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Desk& desk) : m_desk(desk) {
        connect(&desk.session, &Session::changed, this, [this] {
            if (isVisible()) {
                refresh();
            }
        });
    }

    void takeFocus() const { m_firstFocus->setFocus(); }

    /// Narrows an export of the page's list to what the page shows.
    virtual void narrow(ExportOptions& /*options*/) const {}

protected:
    /// Not a focus proxy, which Tab would keep coming back to.
    void setFirstFocus(QWidget* widget) { m_firstFocus = widget; }
    virtual void refresh() = 0;
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    [[nodiscard]] Desk& desk() const { return m_desk; }
    [[nodiscard]] Session& session() const { return m_desk.session; }

private:
    Desk& m_desk;
    QWidget* m_firstFocus = this;
};

} // namespace oncebook::console
