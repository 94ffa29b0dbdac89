#pragma once

#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

namespace oncebook::console {

/// A4 pages. Any thread may call this.
inline QByteArray pdfOf(const QString& html, QPageLayout::Orientation orientation) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setPageLayout({QPageSize(QPageSize::A4), orientation, {}});
    QTextDocument document;
    document.setHtml(html);
    pdf.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    document.print(&pdf);
    return buffer.data();
}

} // namespace oncebook::console
