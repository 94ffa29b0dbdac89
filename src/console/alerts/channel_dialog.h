#pragma once

#include "console/dialogs/action_dialog.h"
#include "console/session/session.h"
#include "ledger/requests/channels.h"
#include "ui_channel_dialog.h"

namespace oncebook::console {

/// Adds a channel, or changes one. It offers the settings that the chosen kind has.
class ChannelDialog : public ActionDialog {
    Q_OBJECT
public:
    /// With no name, it adds one.
    ChannelDialog(Session& session, ChannelView channel, QWidget* parent);

protected:
    void confirm() override;

private:
    struct Field {
        QWidget* editor = nullptr;
        QLabel* explanation = nullptr;
    };
    void addField(const ChannelSetting& setting);
    void showKind();
    [[nodiscard]] QString valueOf(const QString& name) const;

    Session& m_session;
    ChannelView m_channel;
    Ui::ChannelDialog m_ui;
    std::map<QString, Field> m_fields;
};

} // namespace oncebook::console
