#pragma once

#include "core/call_template.h"
#include "core/send_rules.h"

namespace oncebook {

/// Reads the secrets that one call needs, and remembers them so that none is kept from its reply.
class Secrets {
public:
    /// A Failure names the reference, and never a value.
    QString read(SecretSource source, const QString& name);
    /// For a whole reference, such as `${env:NAME}`.
    QString resolve(const QString& reference);

    /// Error pages like to quote the request.
    void removeFrom(TargetReply& reply) const;
    [[nodiscard]] bool appearIn(const QByteArray& bytes) const;

private:
    QByteArrayList m_spellings;
};

} // namespace oncebook
