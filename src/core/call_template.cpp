#include "core/call_template.h"

#include "core/failure.h"

#include <QRegularExpression>
#include <QUrl>

namespace oncebook {

namespace {

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern(R"(\$\{(env|file):([^{}]+)\}|(\$?)\{([A-Za-z_][^{}"]*)\})");
    return pattern;
}

QString fillWith(const QString& pattern, const TemplateValues& values, QString (*encode)(const QString&)) {
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(pattern)) {
        const SecretSource source = match.captured(1) == u"env" ? SecretSource::Environment : SecretSource::File;
        filled += pattern.mid(done, match.capturedStart() - done);
        filled += encode(match.hasCaptured(1) ? values.ofSecret(source, match.captured(2))
                                              : values.ofItem(match.captured(3) + match.captured(4)));
        done = match.capturedEnd();
    }
    return filled + pattern.mid(done);
}

TemplateValues sampleValues() {
    return {.ofItem =
                [](const QString& name) {
                    if (!QStringList{"key", "flow", "date", "external_id", "idempotency_key", "marker"}.contains(name)
                        && !name.startsWith("payload.")) {
                        throw badRequest(Text::tr("“%1” is not a value. Use {key}, {flow}, {date}, {external_id}, "
                                                  "{idempotency_key}, {payload.FIELD}, ${env:NAME} or ${file:/PATH}.")
                                             .arg(shortened(name, 40)));
                    }
                    return QString("1");
                },
            .ofSecret =
                [](SecretSource source, const QString& name) {
                    if (source == SecretSource::File && !name.startsWith(u'/')) {
                        throw badRequest(Text::tr("A secret's file needs its full path."));
                    }
                    return QString("1");
                }};
}

} // namespace

QString fillUrl(const QString& pattern, const TemplateValues& values) {
    return fillWith(pattern, values, [](const QString& value) {
        if (value == u"." || value == u"..") {
            throw badRequest(
                Text::tr("“%1” cannot be put in an address, where it would lead to another one.").arg(value));
        }
        return QString::fromLatin1(QUrl::toPercentEncoding(value));
    });
}

QString fillText(const QString& pattern, const TemplateValues& values) {
    const QString filled = fillWith(pattern, values, [](const QString& value) { return value; });
    if (oneLine(filled) != filled) {
        throw badRequest(Text::tr("A header's value cannot hold a line break or another control character."));
    }
    return filled;
}

bool mentionsSecret(const QString& pattern) {
    return pattern.contains("${");
}

QString checkedUrlTemplate(const QString& pattern) {
    static const QRegularExpression literalHost(R"(^https?://[^/?#{}$]+(?:[/?]|$))");
    const QUrl url(fillUrl(pattern, sampleValues()), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !literalHost.match(pattern).hasMatch()) {
        throw badRequest(Text::tr("This must be a full http:// or https:// address, with its host written out."));
    }
    if (!url.userInfo().isEmpty()) {
        throw badRequest(Text::tr("An address must not hold a password, since everyone on the team can read it."));
    }
    return pattern;
}

QString checkedTextTemplate(const QString& pattern) {
    fillText(pattern, sampleValues());
    return pattern;
}

QString checkedSecretReference(const QString& pattern) {
    const QRegularExpressionMatch match = placeholder().match(pattern);
    if (!match.hasCaptured(1) || match.capturedLength() != pattern.size()) {
        throw badRequest(
            Text::tr("The ledger stores no secrets. Say where this one is kept: ${env:NAME} or ${file:/PATH}."));
    }
    return checkedTextTemplate(pattern);
}

} // namespace oncebook
