#pragma once

#include <QString>

namespace oncebook::console {

/// What a form calls a setting of a flow or a channel. Empty if it has no caption.
QString settingCaption(const QString& name);

} // namespace oncebook::console
