#pragma once

#include "ledger/requests/summaries.h"

namespace oncebook {

/// In Prometheus's text format.
QByteArray metricsOf(const Summary& summary);

} // namespace oncebook
