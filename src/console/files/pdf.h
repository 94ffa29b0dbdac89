#pragma once

#include <QByteArray>
#include <QPageLayout>
#include <QString>

namespace oncebook::console {

/// Numbered A4 pages. Any thread may call this.
QByteArray pdfOf(const QString& html, QPageLayout::Orientation orientation);

} // namespace oncebook::console
