#pragma once

#include "console/session/notice.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QToolButton;

namespace oncebook::console {

/// A message in line with the page, with an optional remedy. Hidden while it has none.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void present(const Notice& notice);
    void present(Tone tone, const QString& text) { present({.tone = tone, .text = text}); }
    void clear() { present({}); }
    void setClosable(bool closable);
    [[nodiscard]] const Notice& notice() const { return m_notice; }

signals:
    void closed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Notice m_notice;
    QLabel* m_icon;
    QLabel* m_text;
    QPushButton* m_remedy;
    QToolButton* m_close;
};

} // namespace oncebook::console
