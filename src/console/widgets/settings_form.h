#pragma once

#include "core/flow_settings.h"

#include <QWidget>

namespace oncebook::console {

/// Every setting of a flow, each with its explanation.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(QWidget* parent = nullptr);

    /// Follows the ledger's values, but leaves alone any that the user has edited.
    void follow(const SettingValues& stored);
    void discardEdits();

    [[nodiscard]] SettingValues edits() const;
    /// The edited settings as they were when the user began on them.
    [[nodiscard]] SettingValues editedFrom() const;
    /// Once the user has been told that the ledger has moved on, saving again overwrites it on purpose.
    void acceptStored() { m_seen = m_stored; }

signals:
    void edited();

private:
    [[nodiscard]] QString valueOf(const QString& name) const;
    void setValue(const QString& name, const QString& value);

    std::map<QString, QWidget*> m_editors;
    SettingValues m_seen;
    SettingValues m_stored;
};

} // namespace oncebook::console
