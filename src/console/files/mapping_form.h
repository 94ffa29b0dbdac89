#pragma once

#include "console/files/file_job.h"
#include "exchange/survey.h"

#include "ui_mapping_form.h"

namespace oncebook::console {

/// The first step of each wizard: which file, and what its columns and words mean.
class MappingForm : public QWidget {
    Q_OBJECT

public:
    /// A column can be part of the key, or have one of the `offered` meanings.
    explicit MappingForm(std::vector<Meaning> offered);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const Mapping& mapping() const { return m_mapping; }

signals:
    void readable(bool);

private:
    void wireOptions();
    void wireFiles();
    void showOptions();
    void takeFile(const QString& path);
    /// The columns may be others now, so what was chosen for them is dropped.
    void startOver();
    void survey();
    void showColumns();
    void showMeanings();
    void setMeaning(const QString& heading, const QString& meaning);
    void showValues();
    void setValueMeaning(const QString& heading, const QString& value, std::optional<ImportedAs> meaning);
    [[nodiscard]] bool holdsStates(const QString& heading) const;

    Ui::MappingForm m_ui;
    std::vector<Meaning> m_offered;
    QString m_path;
    Mapping m_mapping;
    std::vector<SurveyedColumn> m_columns;
    FileJob m_job;
};

} // namespace oncebook::console
