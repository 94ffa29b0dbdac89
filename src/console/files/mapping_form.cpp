#include "console/files/mapping_form.h"

#include "console/files/file_chooser.h"
#include "console/files/file_texts.h"

#include <QHeaderView>

namespace oncebook::console {

namespace {

constexpr int choiceColumn = 2;
constexpr int valueChoiceColumn = 1;
constexpr QStringView keyPart = u"key";

template <class E>
QString nameOrBlank(std::optional<E> value) {
    return value ? QString(nameOf(*value)) : QString();
}
void chooseData(QComboBox* box, const QString& data) {
    box->setCurrentIndex(std::max(0, box->findData(data)));
}

QTableWidgetItem* plainItem(const QString& text) {
    return new QTableWidgetItem(shortened(oneLine(text), 120));
}

void setUpChoices(QTableWidget* table, const QStringList& titles) {
    table->setColumnCount(static_cast<int>(titles.size()));
    table->setHorizontalHeaderLabels(titles);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(34);
}

} // namespace

MappingForm::MappingForm(std::vector<Meaning> offered) : m_offered(std::move(offered)) {
    m_ui.setupUi(this);
    setFocusProxy(m_ui.path);
    setUpChoices(m_ui.columns, {tr("Column"), tr("Examples"), tr("Means")});
    setUpChoices(m_ui.values, {tr("Value"), tr("Such rows are")});
    const bool hasStates = std::ranges::contains(m_offered, Meaning::State);
    m_ui.allAs->setVisible(hasStates);
    m_ui.allAsLabel->setVisible(hasStates);
    connect(m_ui.columns, &QTableWidget::currentCellChanged, this, &MappingForm::showValues);
    connect(&m_job, &FileJob::progressed, m_ui.progress, &QLabel::setText);
    connect(&m_job, &FileJob::failed, this,
            [this](const QString& message) { m_ui.problem->present(Tone::Danger, message); });
    wireOptions();
    wireFiles();
    showOptions();
}

void MappingForm::wireOptions() {
    m_ui.encoding->addItems({"UTF-8", "windows-949", "windows-1251", "windows-1252"});
    m_ui.dateOrder->addItem(tr("As the rows show"), QString());
    m_ui.dateOrder->addItem(tr("Day first"), QString(nameOf(DateOrder::DayFirst)));
    m_ui.dateOrder->addItem(tr("Month first"), QString(nameOf(DateOrder::MonthFirst)));
    m_ui.decimal->addItem(tr("As the rows show"), QString());
    m_ui.decimal->addItem("1,234.50", QString(nameOf(DecimalMark::Point)));
    m_ui.decimal->addItem("1 234,50", QString(nameOf(DecimalMark::Comma)));
    m_ui.allAs->addItem(tr("As the rows show"), QString());
    for (const ImportedAs state : valuesOf<ImportedAs>()) {
        m_ui.allAs->addItem(importedAsText(state), QString(nameOf(state)));
    }
    m_ui.zone->setPlaceholderText(QString::fromUtf8(QTimeZone::systemTimeZoneId()));

    const auto follow = [this]<class E>(QComboBox* box, std::optional<E>& value) {
        connect(box, &QComboBox::activated, this,
                [box, &value] { value = enumNamed<E>(box->currentData().toString()); });
    };
    follow(m_ui.dateOrder, m_mapping.dateOrder);
    follow(m_ui.decimal, m_mapping.decimal);
    follow(m_ui.allAs, m_mapping.allAs);
    connect(m_ui.zone, &QLineEdit::textEdited, this, [this](const QString& text) { m_mapping.zone = text.trimmed(); });
    connect(m_ui.currency, &QLineEdit::textEdited, this,
            [this](const QString& text) { m_mapping.currency = text.trimmed(); });
    for (const auto& [box, text] : {std::pair{m_ui.encoding, &m_mapping.encoding}, {m_ui.sheet, &m_mapping.sheet}}) {
        connect(box, &QComboBox::textActivated, this, [this, target = text](const QString& chosen) {
            *target = chosen;
            startOver();
        });
    }
    connect(m_ui.headerRow, &QSpinBox::valueChanged, this, [this](int row) {
        m_mapping.headerRow = row > 0 ? std::optional<qint64>(row) : std::nullopt;
        startOver();
    });
}

void MappingForm::wireFiles() {
    connect(m_ui.path, &QLineEdit::editingFinished, this, [this] {
        if (m_ui.path->text() != m_path) {
            takeFile(m_ui.path->text());
        }
    });
    connect(m_ui.browseButton, &QPushButton::clicked, this, [this] {
        const QStringList filters{tr("Tables") + " (*.csv *.tsv *.txt *.xlsx *.jsonl *.db *.sqlite)", "*"};
        connect(openFileChooser(this, QFileDialog::AcceptOpen, m_ui.browseButton->text(), filters),
                &QFileDialog::fileSelected, this, &MappingForm::takeFile);
    });
    connect(m_ui.loadButton, &QPushButton::clicked, this, [this] {
        connect(openFileChooser(this, QFileDialog::AcceptOpen, m_ui.loadButton->text(), {"*.json"}),
                &QFileDialog::fileSelected, this, [this](const QString& file) {
                    m_job.start([file](const Progress&) { return Mapping::load(file); },
                                [this](Mapping loaded) {
                                    m_mapping = std::move(loaded);
                                    showOptions();
                                    survey();
                                });
                });
    });
    connect(m_ui.saveButton, &QPushButton::clicked, this, [this] {
        QFileDialog* chooser = openFileChooser(this, QFileDialog::AcceptSave, m_ui.saveButton->text(), {"*.json"});
        chooser->setDefaultSuffix("json");
        connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& file) {
            offThread(
                this, [file, mapping = m_mapping] { mapping.save(file); },
                [this, file](const std::optional<Failure>& failure) {
                    m_ui.problem->present(failure ? Tone::Danger : Tone::Good,
                                          failure ? failure->message() : tr("Saved as %1").arg(file));
                });
        });
    });
}

void MappingForm::showOptions() {
    const QSignalBlocker blocker(m_ui.headerRow);
    m_ui.headerRow->setValue(static_cast<int>(m_mapping.headerRow.value_or(0)));
    m_ui.encoding->setCurrentText(m_mapping.encoding.isEmpty() ? "UTF-8" : m_mapping.encoding);
    m_ui.zone->setText(m_mapping.zone);
    m_ui.currency->setText(m_mapping.currency);
    chooseData(m_ui.dateOrder, nameOrBlank(m_mapping.dateOrder));
    chooseData(m_ui.decimal, nameOrBlank(m_mapping.decimal));
    chooseData(m_ui.allAs, nameOrBlank(m_mapping.allAs));
}

void MappingForm::takeFile(const QString& path) {
    m_ui.path->setText(path);
    // A mapping that was loaded before any file is meant for this one.
    if (std::exchange(m_path, path).isEmpty()) {
        survey();
    } else {
        m_mapping.sheet.clear();
        startOver();
    }
}

void MappingForm::startOver() {
    m_mapping.key.clear();
    m_mapping.columns.clear();
    m_mapping.leaveOut.clear();
    survey();
}

void MappingForm::survey() {
    m_job.cancel();
    m_ui.problem->clear();
    m_columns.clear();
    showColumns();
    emit readable(false);
    if (m_path.isEmpty()) {
        return;
    }
    m_job.start([path = m_path](const Progress&) { return sheetsOf(path); },
                [this](const QStringList& sheets) {
                    m_ui.sheet->clear();
                    m_ui.sheet->addItems(sheets);
                    m_ui.sheet->setEnabled(sheets.size() > 1);
                    m_ui.sheet->setCurrentIndex(sheets.size() == 1 ? 0 : m_ui.sheet->findText(m_mapping.sheet));
                    m_job.start([path = m_path, mapping = m_mapping](
                                    const Progress& progress) { return surveySheet(path, mapping, progress); },
                                [this](SheetSurvey found) {
                                    m_mapping.key = found.mapping.key;
                                    m_mapping.columns = found.mapping.columns;
                                    m_columns = std::move(found.columns);
                                    std::erase_if(m_columns, [](const SurveyedColumn& column) {
                                        return column.heading.isEmpty();
                                    });
                                    showColumns();
                                    emit readable(true);
                                });
                });
}

void MappingForm::showColumns() {
    m_ui.columns->setRowCount(0);
    m_ui.columns->setRowCount(static_cast<int>(m_columns.size()));
    QWidget* previous = m_ui.columns;
    for (int row = 0; const SurveyedColumn& column : m_columns) {
        auto* choice = new QComboBox;
        choice->setAccessibleName(column.heading);
        choice->addItem(tr("Not used"), QString());
        choice->addItem(tr("Key"), keyPart.toString());
        for (const Meaning meaning : m_offered) {
            choice->addItem(meaningText(meaning), QString(nameOf(meaning)));
        }
        connect(choice, &QComboBox::activated, this,
                [this, choice, heading = column.heading] { setMeaning(heading, choice->currentData().toString()); });
        m_ui.columns->setItem(row, 0, plainItem(column.heading));
        m_ui.columns->setItem(row, 1, plainItem(column.values.mid(0, 3).join(" · ")));
        m_ui.columns->setCellWidget(row++, choiceColumn, choice);
        setTabOrder(std::exchange(previous, choice), choice);
    }
    showMeanings();
    const auto states = std::ranges::find(
        m_columns, Meaning::State, [](const SurveyedColumn& column) { return meaningOfHeading(column.heading); });
    m_ui.columns->setCurrentCell(states == m_columns.end() ? -1 : static_cast<int>(states - m_columns.begin()), 0);
}

void MappingForm::showMeanings() {
    for (int row = 0; const SurveyedColumn& column : m_columns) {
        const auto mapped = std::ranges::find_if(m_mapping.columns,
                                                 [&column](const auto& each) { return each.second == column.heading; });
        const QString other = mapped == m_mapping.columns.end() ? QString() : mapped->first;
        chooseData(qobject_cast<QComboBox*>(m_ui.columns->cellWidget(row++, choiceColumn)),
                   m_mapping.key.contains(column.heading) ? keyPart.toString() : other);
    }
    showValues();
}

void MappingForm::setMeaning(const QString& heading, const QString& meaning) {
    for (auto& [each, column] : m_mapping.columns) {
        column = column == heading ? QString() : column;
    }
    if (!meaning.isEmpty() && meaning != keyPart) {
        m_mapping.columns[meaning] = heading;
    }
    QStringList key;
    for (const SurveyedColumn& column : m_columns) {
        if (column.heading == heading ? meaning == keyPart : m_mapping.key.contains(column.heading)) {
            key << column.heading;
        }
    }
    // The order of its parts makes the key, so that of a loaded mapping stands until the parts change.
    if (key.size() != m_mapping.key.size()) {
        m_mapping.key = key;
    }
    showMeanings();
}

bool MappingForm::holdsStates(const QString& heading) const {
    const auto states = m_mapping.columns.find(nameOf(Meaning::State));
    return std::ranges::contains(m_offered, Meaning::State) && states != m_mapping.columns.end()
           && states->second == heading;
}

void MappingForm::showValues() {
    m_ui.values->setRowCount(0);
    const auto current = static_cast<size_t>(m_ui.columns->currentRow());
    if (current >= m_columns.size() || m_columns[current].hasMoreValues) {
        return;
    }
    const QString heading = m_columns[current].heading;
    const auto leftOut = m_mapping.leaveOut.find(heading);
    for (const QString& value : m_columns[current].values) {
        auto* choice = new QComboBox;
        choice->setAccessibleName(value);
        choice->addItem(holdsStates(heading) ? QString() : tr("Kept"), QString());
        for (const ImportedAs state : valuesOf<ImportedAs>()) {
            if (holdsStates(heading) || state == ImportedAs::LeftOut) {
                choice->addItem(importedAsText(state), QString(nameOf(state)));
            }
        }
        const auto word = m_mapping.stateWords.find(value);
        const std::optional<ImportedAs> state =
            word == m_mapping.stateWords.end() ? usualMeaningOfState(value) : word->second;
        chooseData(choice, holdsStates(heading) ? nameOrBlank(state) : QString());
        if (leftOut != m_mapping.leaveOut.end() && leftOut->second.contains(value, Qt::CaseInsensitive)) {
            chooseData(choice, nameOf(ImportedAs::LeftOut));
        }
        connect(choice, &QComboBox::activated, this, [this, choice, heading, value] {
            setValueMeaning(heading, value, enumNamed<ImportedAs>(choice->currentData().toString()));
        });
        const int row = m_ui.values->rowCount();
        m_ui.values->insertRow(row);
        m_ui.values->setItem(row, 0, plainItem(value));
        m_ui.values->setCellWidget(row, valueChoiceColumn, choice);
    }
}

void MappingForm::setValueMeaning(const QString& heading, const QString& value, std::optional<ImportedAs> meaning) {
    QStringList& leftOut = m_mapping.leaveOut[heading];
    leftOut.removeIf([&value](const QString& each) { return plainWord(each) == plainWord(value); });
    if (meaning == ImportedAs::LeftOut) {
        leftOut << value;
    } else if (meaning) {
        m_mapping.stateWords[value] = *meaning;
    } else if (holdsStates(heading)) {
        m_mapping.stateWords.erase(value);
    }
    std::erase_if(m_mapping.leaveOut, [](const auto& each) { return each.second.isEmpty(); });
}

} // namespace oncebook::console
