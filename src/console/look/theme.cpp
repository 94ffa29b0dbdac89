#include "console/look/theme.h"

#include <QApplication>
#include <QFile>
#include <QStyle>
#include <QWidget>

namespace oncebook::console {

namespace {

constexpr Colors lightColors{.window = {0xF5, 0xF6, 0xF8},
                             .surface = {0xFF, 0xFF, 0xFF},
                             .line = {0xDF, 0xE2, 0xE8},
                             .edge = {0xB9, 0xBF, 0xC9},
                             .text = {0x1B, 0x20, 0x29},
                             .muted = {0x58, 0x61, 0x70},
                             .faint = {0x8E, 0x96, 0xA3},
                             .accent = {0x24, 0x59, 0xC9},
                             .onAccent = {0xFF, 0xFF, 0xFF},
                             .selection = {0xE2, 0xEB, 0xFC},
                             .good = {0x17, 0x75, 0x45},
                             .warning = {0x9A, 0x5B, 0x00},
                             .danger = {0xBE, 0x27, 0x2D}};
constexpr Colors darkColors{.window = {0x17, 0x1A, 0x20},
                            .surface = {0x20, 0x24, 0x2C},
                            .line = {0x32, 0x38, 0x43},
                            .edge = {0x50, 0x58, 0x66},
                            .text = {0xE7, 0xEA, 0xEF},
                            .muted = {0xA3, 0xAC, 0xBA},
                            .faint = {0x70, 0x79, 0x87},
                            .accent = {0x7F, 0xAB, 0xFF},
                            .onAccent = {0x0E, 0x16, 0x26},
                            .selection = {0x28, 0x37, 0x54},
                            .good = {0x5C, 0xC9, 0x8E},
                            .warning = {0xEE, 0xB4, 0x4E},
                            .danger = {0xFF, 0x86, 0x83}};

Colors& currentColors() {
    static Colors current = lightColors;
    return current;
}

QPalette paletteOf(const Colors& theme) {
    QPalette palette(theme.surface, theme.window);
    const std::initializer_list<std::pair<QPalette::ColorRole, QColor>> roles{
        {QPalette::Base, theme.surface},        {QPalette::AlternateBase, theme.window},
        {QPalette::Highlight, theme.selection}, {QPalette::HighlightedText, theme.text},
        {QPalette::Link, theme.accent},         {QPalette::PlaceholderText, theme.muted},
        {QPalette::ToolTipBase, theme.surface}, {QPalette::ToolTipText, theme.text}};
    for (const auto& [role, color] : roles) {
        palette.setColor(role, color);
    }
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    return palette;
}

QString styleSheetOf(const Colors& theme) {
    QFile file(":/console.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> named{
        {"@window", theme.window},      {"@surface", theme.surface}, {"@line", theme.line},
        {"@edge", theme.edge},          {"@text", theme.text},       {"@muted", theme.muted},
        {"@faint", theme.faint},        {"@accent", theme.accent},   {"@onAccent", theme.onAccent},
        {"@selection", theme.selection}};
    for (const auto& [name, color] : named) {
        sheet.replace(name, color.name());
    }
    return sheet;
}

} // namespace

void applyTheme(Theme theme) {
    // Qt 6.4 cannot be asked for the desktop's scheme, but the palette that it started with shows it.
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    currentColors() = theme == Theme::Dark || (theme == Theme::System && systemIsDark) ? darkColors : lightColors;
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(colors()));
    qApp->setStyleSheet(styleSheetOf(colors()));
}

const Colors& colors() {
    return currentColors();
}

QColor colorOf(Tone tone) {
    switch (tone) {
    case Tone::Plain:
        break;
    case Tone::Muted:
        return colors().muted;
    case Tone::Info:
        return colors().accent;
    case Tone::Good:
        return colors().good;
    case Tone::Warning:
        return colors().warning;
    case Tone::Danger:
        return colors().danger;
    }
    return colors().text;
}

QColor washOf(Tone tone) {
    const QColor ink = colorOf(tone);
    const QColor paper = colors().surface;
    const auto mix = [](int a, int b) { return ((a * 12) + (b * 88)) / 100; };
    return {mix(ink.red(), paper.red()), mix(ink.green(), paper.green()), mix(ink.blue(), paper.blue())};
}

void setLook(QWidget* widget, const char* look) {
    if (widget->property("look").toString() != QLatin1String(look)) {
        widget->setProperty("look", look);
        widget->style()->polish(widget);
        widget->update();
    }
}

} // namespace oncebook::console
