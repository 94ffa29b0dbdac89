#pragma once

#include "core/json.h"

#include <QStringList>

namespace oncebook {

/// The values at a path such as `customer.name`, `lines.sku` (every element) or `lines[0].sku`.
std::vector<const Json*> fieldNodes(const Json& payload, QStringView path);
/// The same as text, with a list taken apart and null left out.
QStringList fieldValues(const Json& payload, QStringView path);

/// The paths of a payload's strings, numbers and booleans, each once.
QStringList fieldPaths(const Json& payload);

/// Every value in a payload, a line each: what free text is looked for in.
QString payloadWords(const Json& payload);

} // namespace oncebook
