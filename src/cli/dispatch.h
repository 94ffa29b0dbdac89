#pragma once

#include "cli/exit_code.h"

namespace oncebook::cli {

/// Runs the command that `arguments` name.
Exit dispatch(QStringList arguments);

} // namespace oncebook::cli
