#include "app/theme/theme.h"

#include "app/core/broadcast.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QStyleHints>

namespace bridge {
namespace {

struct Swatch {
    const char *name; // As the style sheet spells it.
    QRgb light;
    QRgb dark;
};

// In the order of Token.
constexpr Swatch swatches[] = {
    {"window", 0xf7f8fa, 0x16181d},       {"sidebar", 0xeff1f5, 0x111317},   {"surface", 0xffffff, 0x1e2128},
    {"hover", 0xe9ecf1, 0x282c35},        {"selection", 0xdfe6fd, 0x29345a}, {"border", 0xe3e6ec, 0x2c303a},
    {"borderStrong", 0xcdd2dc, 0x404653}, {"text", 0x1b1f2a, 0xe8eaf0},      {"muted", 0x5b6373, 0xa0a7b6},
    {"faint", 0x8b93a3, 0x6f7788},        {"accent", 0x3a55d4, 0x8fa6ff},    {"accentFill", 0x4160e0, 0x4a68e6},
    {"accentHover", 0x3450c8, 0x3f5bd6},  {"onAccent", 0xffffff, 0xffffff},  {"ok", 0x13733f, 0x5cd08f},
    {"refused", 0xbe2530, 0xff8a8f},      {"failed", 0x8f5500, 0xf2b855},    {"masked", 0x7440c4, 0xc4a3ff},
};
static_assert(std::size(swatches) == static_cast<size_t>(Token::Masked) + 1);

ThemeChoice chosenTheme = ThemeChoice::System;
bool isDarkTheme = false;

bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    // Only the palette tells, and only until ours replaces it.
    static const bool dark = QGuiApplication::palette().window().color().lightness() < 128;
    return dark;
#endif
}

QPalette themePalette()
{
    using theme::color;
    QPalette palette(color(Token::Surface), color(Token::Window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, color(Token::Text));
        palette.setColor(QPalette::Disabled, role, color(Token::Faint));
    }
    palette.setColor(QPalette::Base, color(Token::Surface));
    palette.setColor(QPalette::AlternateBase, color(Token::Window));
    palette.setColor(QPalette::ToolTipBase, color(Token::Surface));
    palette.setColor(QPalette::Highlight, color(Token::Selection));
    palette.setColor(QPalette::PlaceholderText, color(Token::Faint));
    palette.setColor(QPalette::Link, color(Token::Accent));
    return palette;
}

QString themeStyleSheet()
{
    QFile file(":/app/style.qss");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The style sheet was not built in.");
    QString sheet = QString::fromUtf8(file.readAll());
    for (size_t index = 0; index < std::size(swatches); ++index) {
        sheet.replace(QString("@%1;").arg(swatches[index].name), theme::color(static_cast<Token>(index)).name() + ';');
    }
    return sheet;
}

void restyleApplication()
{
    const bool systemDark = systemIsDark();
    const bool dark = chosenTheme == ThemeChoice::System ? systemDark : chosenTheme == ThemeChoice::Dark;
    const bool first = qApp->styleSheet().isEmpty();
    if (!first && dark == isDarkTheme)
        return;
    isDarkTheme = dark;
    if (first) {
        QApplication::setStyle("Fusion");
        // A system in another language may otherwise draw Chinese with Japanese letter forms.
        QFont font = QApplication::font();
        font.setFamilies({QFontInfo(font).family(), "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei UI"});
        QApplication::setFont(font);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp, restyleApplication);
#endif
    }
    QApplication::setPalette(themePalette());
    qApp->setStyleSheet(themeStyleSheet());
    emit Broadcast::instance()->themeChanged();
}

} // namespace

void theme::apply(ThemeChoice choice)
{
    chosenTheme = choice;
    restyleApplication();
}

QColor theme::color(Token token)
{
    const Swatch &swatch = swatches[static_cast<size_t>(token)];
    return {isDarkTheme ? swatch.dark : swatch.light};
}

QColor theme::wash(Token token)
{
    // Amber that is dark enough to read on white would wash to brown.
    const QColor ink = token == Token::Failed && !isDarkTheme ? QColor(0xff9d00) : color(token);
    const QColor paper = color(Token::Surface);
    const float share = isDarkTheme ? 0.14F : 0.10F;
    const auto mix = [share](float over, float under) { return over * share + under * (1 - share); };
    return QColor::fromRgbF(mix(ink.redF(), paper.redF()), mix(ink.greenF(), paper.greenF()),
                            mix(ink.blueF(), paper.blueF()));
}

QFont theme::font(double scale, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QFont theme::codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

void themed(QObject *context, const std::function<void()> &restyle)
{
    restyle();
    QObject::connect(Broadcast::instance(), &Broadcast::themeChanged, context, restyle);
}

} // namespace bridge
