#pragma once

#include "exchange/mapping.h"

namespace oncebook::console {

QString meaningText(Meaning meaning);
QString importedAsText(ImportedAs state);

} // namespace oncebook::console
