#pragma once

#include "cli/command.h"

namespace oncebook::cli {

/// oncebook(1), in roff.
QString manualPage(const std::vector<Command>& commands);

} // namespace oncebook::cli
