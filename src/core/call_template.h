#pragma once

#include <QString>

#include <functional>

/// An address or a header's value, with `{key}`, `{payload.a.b}` and the like for an item's values, and `${env:NAME}`
/// or `${file:/path}` for a secret. The ledger stores the template, and never a secret.
namespace oncebook {

enum class SecretSource { Environment, File };

struct TemplateValues {
    /// Throws a Failure if the item has no such value.
    std::function<QString(const QString& name)> ofItem;
    std::function<QString(SecretSource source, const QString& name)> ofSecret;
};

/// Values are percent-encoded, so none can add a path, a parameter or another host.
QString fillUrl(const QString& pattern, const TemplateValues& values);
/// Refuses a value that could start another header.
QString fillText(const QString& pattern, const TemplateValues& values);

bool mentionsSecret(const QString& pattern);
/// These return the pattern, or refuse it.
QString checkedUrlTemplate(const QString& pattern);
QString checkedTextTemplate(const QString& pattern);
QString checkedSecretReference(const QString& pattern);

} // namespace oncebook
