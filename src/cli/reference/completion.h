#pragma once

#include "cli/command.h"

namespace oncebook::cli {

QString bashCompletion(const std::vector<Command>& commands);
QString zshCompletion(const std::vector<Command>& commands);
QString fishCompletion(const std::vector<Command>& commands);

} // namespace oncebook::cli
