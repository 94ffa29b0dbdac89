#include "core/error_cause.h"

#include "core/text.h"

#include <QRegularExpression>

namespace oncebook {

QString errorCause(const QString& error) {
    // A status or exit code is the cause itself, so it is stepped over. An id is any ASCII word with a digit in it.
    static const QRegularExpression particular(
        R"(\b(?i:HTTP|status(?: code)?|exit) \d{1,3}\b(*SKIP)(*FAIL)|[\w.+-]+@[\w.-]+\w|#?[\w-]*\d(?:[\w.,:/-]*\w)?)");
    return shortened(oneLine(error.left(1000)).replace(particular, "#").simplified(), 200);
}

} // namespace oncebook
