#include "console/files/pdf.h"
#include "console_driver.h"
#include "exchange/incident_report.h"
#include "scenarios/demo.h"

#include <QComboBox>
#include <QLineEdit>

namespace oncebook::test {

/// Visits every page and dialog in each language and theme, and checks what a machine can of how they look.
/// With ONCEBOOK_SCREENSHOTS set to a folder, it saves a picture of each there for a person to check the rest.
class TourTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QStringList m_faults;

    static QString faultOf(const QWidget* widget) {
        if (const auto* label = qobject_cast<const QLabel*>(widget); label != nullptr && !label->text().isEmpty()) {
            if (label->textFormat() != Qt::PlainText) {
                return "may take its text for HTML";
            }
            const bool mayBeCut = label->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
            const bool fits = label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                                : mayBeCut || label->sizeHint().width() <= label->width();
            return fits ? "" : "is clipped: " + label->text();
        }
        if (const auto* button = qobject_cast<const QPushButton*>(widget)) {
            return button->minimumSizeHint().width() <= button->width() ? "" : "is clipped: " + button->text();
        }
        const bool isInput = widget->inherits("QLineEdit") || widget->inherits("QComboBox")
                             || widget->inherits("QAbstractItemView") || widget->inherits("QTextEdit")
                             || widget->inherits("QPlainTextEdit") || widget->inherits("QAbstractSpinBox");
        const bool isPart = widget->inherits("QHeaderView") || widget->parentWidget()->inherits("QComboBox")
                            || widget->parentWidget()->inherits("QAbstractSpinBox");
        return isInput && !isPart && widget->accessibleName().isEmpty() ? "has no accessible name" : "";
    }

    void look(Console& console, const QString& place) {
        const QString folder = qEnvironmentVariable("ONCEBOOK_SCREENSHOTS");
        // Only a picture needs the last answers to have come in.
        QTest::qWait(folder.isEmpty() ? 0 : 300);
        // Each round lays out one more level of widgets.
        for (int round = 0; round < 8; ++round) {
            QCoreApplication::processEvents();
        }
        QWidget* front = console.front();
        if (front->width() > 1366 || front->height() > 700) {
            m_faults << place + " does not fit the screen";
        }
        for (const QWidget* widget : front->findChildren<QWidget*>()) {
            if (const QString fault = widget->isVisible() ? faultOf(widget) : QString(); !fault.isEmpty()) {
                m_faults << place + ": " + widget->objectName() + u' ' + fault;
            }
        }
        if (!folder.isEmpty()) {
            front->grab().save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), place));
        }
    }

    void lookAndClose(Console& console, const QString& place) {
        QTRY_VERIFY(console.hasDialog());
        look(console, place);
        console.press("Esc");
        QTRY_VERIFY(!console.hasDialog());
    }

    static void trigger(Console& console, const char* english, const char* context = "oncebook::console::Workspace") {
        const QList<QAction*> actions = console.window().findChildren<QAction*>();
        const auto found = std::ranges::find(actions, QCoreApplication::translate(context, english), &QAction::text);
        QVERIFY2(found != actions.end(), english);
        (*found)->trigger();
    }

    void tourPages(Console& console) {
        look(console, "overview");
        console.press("Ctrl+1");
        QTRY_VERIFY(console.keys().contains("SO-4821"));
        console.press("Down,Down,Down,Down,Down,Down,Down,Down,Down,Down,Down");
        look(console, "triage");
        console.press("Ctrl+4,Ctrl+G");
        QTRY_VERIFY(!console.column("causes", 0).isEmpty() && !console.keys().isEmpty());
        console.press("Ctrl+A");
        look(console, "selection");
        console.press("Ctrl+G,Ctrl+5");
        console.the("changes");
        look(console, "change");
        console.select("SO-50001");
        console.press("Return,Right");
        console.the("facts");
        console.filter("key:SO-50001 stat:done");
        look(console, "mistake");
        console.filter("nothing-like-this");
        look(console, "empty");
        for (const char* page : {"Batches", "Recovery", "Decision log", "Flows"}) {
            trigger(console, page);
            look(console, QString(page).section(u' ', 0, 0).toLower());
        }
        console.click("pauseButton");
        lookAndClose(console, "dialog-pause");
        console.press("Ctrl+8");
        console.click("resumeButton");
        console.the("trialButton");
        look(console, "dialog-bulk");
        console.click("trialButton");
        console.the("continueButton");
        look(console, "bulks");
    }

    void tourDialogs(Console& console) {
        const std::initializer_list<std::tuple<const char*, Action, const char*>> decisions{
            {"SO-4801", Action::Rerun, "rerun"},         {"SO-4821", Action::Rerun, "verdict"},
            {"SO-4821", Action::Handled, "handled"},     {"SO-4821", Action::NotHappened, "not-happened"},
            {"SO-4777", Action::AcceptChange, "accept"}, {"SO-4801", Action::Assign, "assign"}};
        for (const auto& [key, action, name] : decisions) {
            console.select(key);
            console.action(action)->trigger();
            lookAndClose(console, QString("dialog-") + name);
        }
        console.open("Ctrl+Shift+H");
        console.the<QComboBox>("flow")->setCurrentText("supplier-order");
        console.the<QLineEdit>("key")->setText("4821");
        console.the("near");
        lookAndClose(console, "dialog-by-hand");
        trigger(console, "Columns…");
        lookAndClose(console, "dialog-columns");
        trigger(console, "The pretend supplier's orders");
        lookAndClose(console, "dialog-supplier");
        trigger(console, "Acceptance drill…", "oncebook::console::MainWindow");
        console.click("confirmButton");
        console.the("pdfButton");
        lookAndClose(console, "dialog-drill");
        console.open("Ctrl+K");
        lookAndClose(console, "dialog-palette");
    }

    void tourIncidents(Console& console) {
        trigger(console, "Incidents");
        console.the("timeline");
        look(console, "incidents");
        for (const char* button : {"reviewButton", "recordButton", "reportButton"}) {
            console.click(button);
            lookAndClose(console, QString("dialog-") + button);
        }
        console.clickCell(
            "table", static_cast<int>(console.column("table", 1).indexOf("import-winter-catalog · maintenance-job")),
            1);
        QTRY_COMPARE(console.text("subject"), "import-winter-catalog");
        look(console, "incidents-timer");
        if (const QString folder = qEnvironmentVariable("ONCEBOOK_SCREENSHOTS"); !folder.isEmpty()) {
            const IncidentReport report =
                IncidentReport::of(console.window().session()->sharedLedger()->call(GetIncidentFigures{}));
            writeFile(QString("%1/%2.pdf").arg(folder, QTest::currentDataTag()),
                      console::pdfOf(report.html(), QPageLayout::Portrait));
        }
    }

    void tourAlerts(Console& console) {
        trigger(console, "Alerts");
        QTRY_VERIFY(!console.column("alerts", 0).isEmpty());
        look(console, "alerts");
        console.click("silenceButton");
        lookAndClose(console, "dialog-silence");
        console.the<QTabWidget>("tabs")->setCurrentIndex(2);
        look(console, "channels");
        console.click("addButton");
        console.the<QComboBox>("kind")->setCurrentText("smtp");
        lookAndClose(console, "dialog-channel");
    }

    void tourAdministration(Console& console) {
        trigger(console, "Tokens");
        look(console, "tokens");
        console.click("addButton");
        lookAndClose(console, "dialog-token");
        trigger(console, "Flows");
        console.click("clearButton");
        lookAndClose(console, "dialog-clear");
        trigger(console, "Connect to a service…", "oncebook::console::MainWindow");
        lookAndClose(console, "dialog-connect");
    }

    void tourWizards(Console& console) {
        writeFile(m_folder.filePath("portal.csv"),
                  "Key,External id,Amount,Status\nSO-4821,PO-1,124.00,Sent\nSO-50213,PO-2,139.50,Sent\n"
                  "SO-50214,PO-3,29.00,Cancelled\n1.23E+15,PO-4,1.00,Sent\n");
        for (const auto& [command, place] :
             {std::pair{"Reconcile with an export…", "reconcile"}, {"Import…", "import"}, {"Check a key…", "key"}}) {
            trigger(console, command);
            console.the<QLineEdit>("path")->setText(m_folder.filePath("portal.csv"));
            console.press("Return");
            QTRY_VERIFY(console.the("nextButton")->isEnabled());
            look(console, QString("wizard-%1-mapping").arg(place));
            console.click("nextButton");
            if (auto* flow = qobject_cast<QComboBox*>(console.find("flow"))) {
                QTest::keyClick(flow, Qt::Key_End);
                console.the("skip");
            }
            lookAndClose(console, QString("wizard-%1").arg(place));
        }
    }

private slots:
    void initTestCase() { makeDemo(m_folder.filePath("demo.db"), {}); }

    void everyPlace_data() {
        QTest::addColumn<Language>("language");
        QTest::addColumn<console::Theme>("theme");
        for (const Language language : {Language::English, Language::Korean, Language::Russian}) {
            for (const console::Theme theme : {console::Theme::Light, console::Theme::Dark}) {
                QTest::addRow("%s-%s", nameOf(language).data(), nameOf(theme).data()) << language << theme;
            }
        }
    }

    void everyPlace() {
        QFETCH(const Language, language);
        QFETCH(const console::Theme, theme);
        m_faults.clear();
        const QTemporaryDir folder;
        {
            Console welcome(folder.filePath("shop.db"), {.language = language, .theme = theme});
            look(welcome, "welcome");
        }
        for (const QString& suffix : QStringList{"", "-supplier.jsonl"}) {
            QVERIFY(QFile::copy(m_folder.filePath("demo.db" + suffix), folder.filePath("shop.db" + suffix)));
        }
        Console console(folder.filePath("shop.db"), {.language = language, .theme = theme});
        tourPages(console);
        tourDialogs(console);
        tourIncidents(console);
        tourAlerts(console);
        tourAdministration(console);
        tourWizards(console);
        QVERIFY2(m_faults.isEmpty(), qPrintable(m_faults.join(u'\n')));
    }

    void theLanguageChangesAtOnceWithItsPluralsAndFormats() {
        TestLedger ledger;
        for (const char* key : {"a", "b"}) {
            ledger.attempt(key, {.result = ReportResult::NotDone}, {.money = {Amount::parse("12345.50"), "RUB"}});
        }
        const Console console(ledger);
        console.runCommand("Language: Русский");
        QTRY_VERIFY(console.text("headline").startsWith("2 записи"));
        console.press("Ctrl+7");
        QTRY_COMPARE(console.column("table", 3).value(0), "12\u00A0345,50 RUB");
    }
};

ONCEBOOK_SUITE(TourTest);

} // namespace oncebook::test

#include "tour_test.moc"
