#include "console/files/key_check_wizard.h"

#include "exchange/key_check.h"

namespace oncebook::console {

KeyCheckWizard::KeyCheckWizard(QWidget* parent)
    : SheetWizard(tr("Check a key"),
                  tr("Tries a key on a sample of real events, before you trust it. It changes nothing."), {}, parent) {
    m_ui.setupUi(secondStep());
    secondStep()->setFocusProxy(m_ui.findings);
}

void KeyCheckWizard::preview() {
    m_ui.verdict->clear();
    m_ui.findings->clear();
    job().start(
        [path = form().path(), mapping = form().mapping()](const Progress&) { return checkKey(path, mapping); },
        [this](const KeyCheck& check) {
            const QString verdict = check.isSound() ? tr("Rows checked: %1. Nothing is wrong with this key in them.")
                                                    : tr("Rows checked: %1. This key is doubtful.");
            m_ui.verdict->present(check.isSound() ? Tone::Good : Tone::Warning, verdict.arg(countText(check.rows)));
            m_ui.findings->setPlainText((check.findings() + check.examples).join("\n\n"));
        });
}

} // namespace oncebook::console
