#include "console/files/pdf.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextFrame>

namespace oncebook::console {

namespace {

/// Qt has no rule that keeps a table with its heading, so a short one that would be cut starts a page.
void keepTablesWhole(QTextDocument& document, qreal margin) {
    const QAbstractTextDocumentLayout& layout = *document.documentLayout();
    const qreal height = document.pageSize().height();
    for (QTextFrame* table : document.rootFrame()->childFrames()) {
        const QTextBlock heading = document.findBlock(table->firstPosition() - 1);
        const qreal top = layout.blockBoundingRect(heading).top();
        const qreal bottom = layout.frameBoundingRect(table).bottom();
        const bool isCut = bottom > ((std::floor(top / height) + 1) * height) - margin;
        if (heading.blockFormat().headingLevel() == 2 && isCut && bottom - top < height / 2) {
            QTextBlockFormat onNewPage;
            onNewPage.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(heading).mergeBlockFormat(onNewPage);
        }
    }
}

void drawPages(const QTextDocument& document, qreal margin, QPdfWriter& pdf) {
    QPainter painter(&pdf);
    painter.setFont(QFont(painter.font().family(), 9));
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    context.clip = QRectF({}, document.pageSize());
    for (int page = 1; page <= document.pageCount(); ++page) {
        if (page > 1) {
            pdf.newPage();
            context.clip.translate(0, context.clip.height());
        }
        painter.save();
        painter.translate(0, -context.clip.top());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();
        painter.drawText(QRectF(0, pdf.height() - margin, pdf.width() - margin, margin),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(page));
    }
}

} // namespace

QByteArray pdfOf(const QString& html, QPageLayout::Orientation orientation) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setPageLayout({QPageSize(QPageSize::A4), orientation, {}});
    QTextDocument document;
    document.documentLayout()->setPaintDevice(&pdf);
    document.setHtml(html);
    pdf.setTitle(document.metaInformation(QTextDocument::DocumentTitle));

    // A frame's margin counts in the pixels of a screen.
    constexpr qreal marginInches = 0.75;
    QTextFrameFormat page = document.rootFrame()->frameFormat();
    page.setMargin(marginInches * 96);
    document.rootFrame()->setFrameFormat(page);
    document.setPageSize(QSizeF(pdf.width(), pdf.height()));
    keepTablesWhole(document, marginInches * pdf.resolution());
    drawPages(document, marginInches * pdf.resolution(), pdf);
    return buffer.data();
}

} // namespace oncebook::console
