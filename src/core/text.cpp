#include "core/text.h"

#include "core/failure.h"
#include "core/limits.h"
#include "platform/this_process.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace oncebook {

namespace {
bool isControl(QChar c) {
    return c.category() == QChar::Other_Control;
}
} // namespace

QString folded(const QString& text) {
    return text.normalized(QString::NormalizationForm_C).toCaseFolded();
}

QString shortened(const QString& text, qsizetype length) {
    if (text.size() <= length) {
        return text;
    }
    const qsizetype end = text.at(length - 1).isLowSurrogate() ? length - 2 : length - 1;
    return text.left(end) + u'…';
}

QString oneLine(const QString& text) {
    QString line = text;
    std::ranges::replace_if(line, isControl, u' ');
    return line;
}

QString checkedLabel(const QString& text, const char* field) {
    const QString label = text.trimmed().normalized(QString::NormalizationForm_C);
    if (label.size() > limits::labelLength || std::ranges::any_of(label, isControl)) {
        throw badRequest(Text::tr("“%1” must be one line of at most %2 characters.")
                             .arg(field, QString::number(limits::labelLength)));
    }
    return label;
}

bool isLoopbackHost(const QString& host) {
    static const QRegularExpression loopback(R"(^(?:localhost|::1|127(?:\.\d{1,3}){3})\z)");
    return loopback.match(host).hasMatch();
}

bool sameSecret(const QString& a, const QString& b) {
    if (a.size() != b.size()) {
        return false;
    }
    int difference = 0;
    for (qsizetype i = 0; i < a.size(); ++i) {
        difference |= a.at(i).unicode() ^ b.at(i).unicode();
    }
    return difference == 0;
}

QString randomId() {
    // Not QRandomGenerator::system(), whose processor instruction takes several times as long.
    constexpr qsizetype bytesInId = 16;
    static thread_local std::array<char, 16 * bytesInId> stock;
    static thread_local QByteArrayView left;
    if (left.isEmpty()) {
        if (!fillWithRandom(stock)) {
            qFatal("The system gives no random numbers.");
        }
        left = QByteArrayView(stock.data(), stock.size());
    }
    const QByteArray bits = QByteArray::fromRawData(left.data(), bytesInId);
    left = left.sliced(bytesInId);
    return QString::fromLatin1(bits.toHex());
}

} // namespace oncebook
