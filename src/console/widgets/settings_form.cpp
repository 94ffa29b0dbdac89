#include "console/widgets/settings_form.h"

#include "console/look/setting_captions.h"
#include "console/look/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QWheelEvent>

namespace oncebook::console {

namespace {

QString groupTitle(SettingGroup group) {
    switch (group) {
    case SettingGroup::General:
        return Text::tr("General");
    case SettingGroup::Attempts:
        return Text::tr("Attempts");
    case SettingGroup::Changes:
        return Text::tr("Changed payloads");
    case SettingGroup::Period:
        return Text::tr("Once per period");
    case SettingGroup::Loops:
        return Text::tr("Loops and missing work");
    case SettingGroup::Retention:
        return Text::tr("Retention");
    case SettingGroup::Target:
        return Text::tr("Where work is sent");
    case SettingGroup::LookUp:
        return Text::tr("Asking the other side");
    case SettingGroup::Hook:
        return Text::tr("Keys and webhooks");
    }
    return {};
}

QLabel* plainLabel(const QString& text, const char* look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("look", look);
    return label;
}

/// Scrolling past a setting must not change it.
class ChoiceBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

SettingsForm::SettingsForm(QWidget* parent) : QWidget(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 12, 0);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(10);
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(2, 3);
    std::optional<SettingGroup> group;
    for (const Setting& setting : allSettings()) {
        if (std::exchange(group, setting.group) != setting.group) {
            QLabel* heading = plainLabel(groupTitle(setting.group), "heading");
            heading->setContentsMargins(0, m_editors.empty() ? 0 : 10, 0, 0);
            grid->addWidget(heading, grid->rowCount(), 0, 1, 3);
        }
        QWidget*& editor = m_editors[setting.name];
        if (setting.choices.isEmpty()) {
            auto* line = new QLineEdit;
            line->setPlaceholderText(setting.read({}));
            connect(line, &QLineEdit::textEdited, this, &SettingsForm::edited);
            editor = line;
        } else {
            auto* box = new ChoiceBox;
            box->addItems(setting.choices);
            box->setFocusPolicy(Qt::StrongFocus);
            connect(box, &QComboBox::activated, this, &SettingsForm::edited);
            editor = box;
        }
        editor->setObjectName(setting.name);
        editor->setAccessibleName(settingCaption(setting.name));
        editor->setAccessibleDescription(setting.explain());
        QLabel* explanation = plainLabel(setting.explain(), "muted");
        explanation->setWordWrap(true);
        const int row = grid->rowCount();
        QLabel* caption = plainLabel(settingCaption(setting.name), "");
        caption->setToolTip(setting.name);
        grid->addWidget(caption, row, 0);
        grid->addWidget(editor, row, 1);
        grid->addWidget(explanation, row, 2);
    }
    grid->setRowStretch(grid->rowCount(), 1);
}

QString SettingsForm::valueOf(const QString& name) const {
    QWidget* editor = m_editors.at(name);
    const auto* box = qobject_cast<QComboBox*>(editor);
    return box != nullptr ? box->currentText() : qobject_cast<QLineEdit*>(editor)->text().trimmed();
}

void SettingsForm::setValue(const QString& name, const QString& value) {
    m_seen[name] = value;
    if (valueOf(name) == value) {
        return;
    }
    if (auto* line = qobject_cast<QLineEdit*>(m_editors.at(name))) {
        line->setText(value);
        line->setCursorPosition(0);
    } else {
        qobject_cast<QComboBox*>(m_editors.at(name))->setCurrentText(value);
    }
}

void SettingsForm::follow(const SettingValues& stored) {
    const SettingValues mine = edits();
    m_stored = stored;
    for (const auto& [name, value] : stored) {
        if (!mine.contains(name)) {
            setValue(name, value);
        }
    }
}

void SettingsForm::discardEdits() {
    for (const auto& [name, value] : m_stored) {
        setValue(name, value);
    }
    emit edited();
}

SettingValues SettingsForm::edits() const {
    SettingValues changed;
    for (const auto& [name, value] : editedFrom()) {
        changed[name] = valueOf(name);
    }
    return changed;
}

SettingValues SettingsForm::editedFrom() const {
    SettingValues before = m_seen;
    std::erase_if(before, [this](const auto& setting) { return valueOf(setting.first) == setting.second; });
    return before;
}

} // namespace oncebook::console
