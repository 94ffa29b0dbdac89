#include "console/widgets/rich_view.h"

#include <QScrollBar>

namespace oncebook::console {

Html::Html(const QString& text) : m_markup(text.toHtmlEscaped()) {}

Html Html::paragraph(int spaceBelow) const {
    return within(QString(R"(<p style="white-space:pre-wrap; margin:0 0 %1px 0">)").arg(spaceBelow), "</p>");
}

Html Html::within(const QString& open, const QString& close) const {
    Html wrapped;
    wrapped.m_markup = open + m_markup + close;
    return wrapped;
}

RichView::RichView(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    setTabChangesFocus(true);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(0);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { std::function(m_links.at(url.fragment().toUInt()))(); });
}

Html RichView::link(const QString& text, std::function<void()> onClick) {
    m_nextLinks.push_back(std::move(onClick));
    return Html(text).within(QString(R"(<a href="#%1" style="text-decoration:none">)").arg(m_nextLinks.size() - 1),
                             "</a>");
}

void RichView::setContent(const Html& content) {
    m_links = std::exchange(m_nextLinks, {});
    if (std::exchange(m_markup, content.m_markup) != content.m_markup) {
        const int position = verticalScrollBar()->value();
        setHtml(m_markup);
        verticalScrollBar()->setValue(position);
    }
}

} // namespace oncebook::console
