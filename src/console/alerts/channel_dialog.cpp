#include "console/alerts/channel_dialog.h"

#include "console/dialogs/secret_dialog.h"
#include "console/look/setting_captions.h"

#include <QComboBox>

namespace oncebook::console {

ChannelDialog::ChannelDialog(Session& session, ChannelView channel, QWidget* parent)
    : ActionDialog(parent), m_session(session), m_channel(std::move(channel)) {
    m_ui.setupUi(this);
    setWindowTitle(m_channel.name.isEmpty() ? tr("Add a channel") : tr("Edit a channel"));
    m_ui.heading->setText(windowTitle());
    m_ui.name->setText(m_channel.name);
    m_ui.name->setEnabled(m_channel.name.isEmpty());
    m_ui.form->setVerticalSpacing(2);
    m_channel.settings.try_emplace("time_zone", FilterText::local({}).zone);
    QWidget* previous = m_ui.name;
    for (const ChannelSetting& setting : channelSettings()) {
        addField(setting);
        setTabOrder(std::exchange(previous, m_fields[setting.name].editor), m_fields[setting.name].editor);
    }
    auto* kind = qobject_cast<QComboBox*>(m_fields["kind"].editor);
    kind->setEnabled(m_channel.name.isEmpty());
    connect(kind, &QComboBox::currentIndexChanged, this, &ChannelDialog::showKind);
    wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Confirm, m_ui.problem);
    showKind();
}

void ChannelDialog::addField(const ChannelSetting& setting) {
    const QString value = m_channel.settings.try_emplace(setting.name, setting.read({})).first->second;
    Field& field = m_fields[setting.name];
    if (setting.choices.isEmpty()) {
        field.editor = new QLineEdit(value);
    } else {
        auto* box = new QComboBox;
        box->addItems(setting.choices);
        box->setCurrentText(value);
        field.editor = box;
    }
    field.editor->setObjectName(setting.name);
    field.editor->setAccessibleName(settingCaption(setting.name));
    field.editor->setFixedWidth(300);
    field.explanation = new QLabel;
    field.explanation->setWordWrap(true);
    field.explanation->setProperty("look", "muted");
    auto* label = new QLabel(settingCaption(setting.name));
    label->setToolTip(setting.name);
    for (QLabel* each : {label, field.explanation}) {
        each->setTextFormat(Qt::PlainText);
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(field.editor);
    row->addWidget(field.explanation, 1);
    m_ui.form->addRow(label, row);
}

void ChannelDialog::showKind() {
    const auto kind = parseEnum<ChannelKind>(valueOf("kind"));
    for (int row = 1; const ChannelSetting& setting : channelSettings()) {
        m_fields[setting.name].explanation->setText(setting.explain(kind));
        m_ui.form->setRowVisible(row++, setting.appliesTo(kind));
    }
}

QString ChannelDialog::valueOf(const QString& name) const {
    const QWidget* editor = m_fields.at(name).editor;
    return editor->property(editor->inherits("QComboBox") ? "currentText" : "text").toString().trimmed();
}

void ChannelDialog::confirm() {
    // A masked secret that was not edited stays as it is stored.
    SettingValues settings;
    for (const ChannelSetting& setting : channelSettings()) {
        const QString value = valueOf(setting.name);
        if (setting.appliesTo(parseEnum<ChannelKind>(valueOf("kind")))
            && (m_channel.name.isEmpty() ? !value.isEmpty() : value != m_channel.settings.at(setting.name))) {
            settings[setting.name] = value;
        }
    }
    const auto saved = [this](const ChannelView& channel) {
        accept();
        if (!channel.newSecret.isEmpty()) {
            (new SecretDialog(tr("The secret that signs this channel's messages"), channel.newSecret, parentWidget()))
                ->open();
        }
    };
    if (m_channel.name.isEmpty()) {
        m_session.change(AddChannel{m_ui.name->text(), settings}, this, saved, closeOrFail());
    } else {
        m_session.change(ChangeChannel{m_channel.name, settings}, this, saved, closeOrFail());
    }
}

} // namespace oncebook::console
