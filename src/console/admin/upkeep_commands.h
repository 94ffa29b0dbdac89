#pragma once

#include "console/session/session.h"

namespace oncebook::console {

/// Commands that take one question and one request.

void askToBackUp(Session& session, QWidget* window);
void askToErase(Session& session, const ItemView& item, QWidget* window);

} // namespace oncebook::console
