#pragma once

#include "console/items/filter_completion.h"
#include "core/filter.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>
#include <QTimer>

namespace oncebook::console {

/// Checks a filter with the real parser as it is typed, completes it, and underlines a mistake.
class FilterEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit FilterEdit(QWidget* parent = nullptr);

    void setVocabulary(FilterVocabulary vocabulary) { m_vocabulary = std::move(vocabulary); }
    [[nodiscard]] const FilterVocabulary& vocabulary() const { return m_vocabulary; }
    /// From outside, without a signal.
    void setFilter(const QString& filter);

signals:
    /// A filter without mistakes: after a pause in the typing, or `entered` at once.
    void filterTyped(const QString& filter, bool entered);
    /// Empty when there is none any more.
    void mistakeChanged(const QString& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    /// While completions are on show, Tab takes one.
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void onEdited();
    void offerCompletions(bool evenIfBlank);
    void complete(const QString& choice);
    void submit(bool entered);
    void setMistake(std::optional<FilterMistake> mistake);
    [[nodiscard]] std::optional<FilterMistake> findMistake() const;

    FilterVocabulary m_vocabulary;
    QStringListModel m_choices;
    QCompleter m_completer;
    qsizetype m_completionStart = 0;
    QTimer m_pause;
    QAction* m_sign;
    std::optional<FilterMistake> m_mistake;
};

} // namespace oncebook::console
