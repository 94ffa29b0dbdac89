#include "core/flow.h"

#include "core/limits.h"

#include <QRegularExpression>

namespace oncebook {

QString checkedFlowName(const QString& name) {
    static const QRegularExpression shape(R"(^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*\z)");
    const QString composed = name.trimmed().normalized(QString::NormalizationForm_C);
    if (composed.size() > limits::flowNameLength || !shape.match(composed).hasMatch()) {
        throw badRequest(
            Text::tr("A flow's name is up to %1 letters, digits, dots, dashes and underscores, such as supplier-order.")
                .arg(limits::flowNameLength));
    }
    return composed;
}

QUrl runLink(const Policy& policy, const QString& run) {
    if (policy.runUrl.isEmpty() || run.isEmpty()) {
        return {};
    }
    return {QString(policy.runUrl).replace("{run}", QString::fromLatin1(QUrl::toPercentEncoding(run)))};
}

} // namespace oncebook
