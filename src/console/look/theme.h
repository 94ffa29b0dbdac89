#pragma once

#include "core/enum_names.h"

#include <QColor>

class QWidget;

namespace oncebook::console {

enum class Theme { System, Light, Dark };
constexpr auto namesOf(Theme) {
    return names("system", "light", "dark");
}

/// What a colour means. Each goes with an icon or a word, and never stands alone.
enum class Tone { Plain, Muted, Info, Good, Warning, Danger };

struct Colors {
    QColor window, surface, line, edge, text, muted, faint, accent, onAccent, selection, good, warning, danger;
};

void applyTheme(Theme theme);
const Colors& colors();
QColor colorOf(Tone tone);
/// A background on which ordinary text stays readable.
QColor washOf(Tone tone);

/// Picks a widget's rules in the style sheet.
void setLook(QWidget* widget, const char* look);

} // namespace oncebook::console
