#pragma once

#include "console/look/marks.h"

#include <QTextBrowser>

namespace oncebook::console {

/// Markup that can only be made by escaping text, so that nobody's text is ever read as HTML.
class Html {
public:
    Html() = default;
    Html(const QString& text);

    [[nodiscard]] Html bold() const { return within("<b>", "</b>"); }
    [[nodiscard]] Html toned(Tone tone) const {
        return within(R"(<span style="color:)" + colorOf(tone).name() + R"(">)", "</span>");
    }
    [[nodiscard]] Html paragraph(int spaceBelow = 8) const;
    [[nodiscard]] Html cell() const {
        return within(R"(<td style="white-space:pre-wrap; padding:3px 12px 3px 0">)", "</td>");
    }
    [[nodiscard]] Html row() const { return within("<tr>", "</tr>"); }
    [[nodiscard]] Html table() const {
        return within(R"(<table cellspacing="0" style="margin-bottom:8px">)", "</table>");
    }

    Html& operator+=(const Html& more) {
        m_markup += more.m_markup;
        return *this;
    }
    friend Html operator+(Html first, const Html& second) { return first += second; }
    [[nodiscard]] bool isEmpty() const { return m_markup.isEmpty(); }

private:
    friend class RichView;
    [[nodiscard]] Html within(const QString& open, const QString& close) const;

    QString m_markup;
};

/// A table's row with a name and a value, or nothing if there is no value.
inline Html factRow(const QString& name, const Html& value) {
    return value.isEmpty() ? Html() : (Html(name).toned(Tone::Muted).cell() + value.cell()).row();
}

/// Text that wraps, with links that the keyboard can reach. It opens nothing by itself.
class RichView : public QTextBrowser {
    Q_OBJECT

public:
    explicit RichView(QWidget* parent = nullptr);

    /// For the content that is set next.
    Html link(const QString& text, std::function<void()> onClick);
    /// Keeps the scroll position and selection if nothing has changed.
    void setContent(const Html& content);

private:
    QString m_markup;
    std::vector<std::function<void()>> m_links;
    std::vector<std::function<void()>> m_nextLinks;
};

} // namespace oncebook::console
