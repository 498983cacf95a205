#include "app/core/language.h"
#include "app/theme/theme.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char **argv)
{
    // The app looks for AI clients in the home folder, and must never find the developer's.
    const QTemporaryDir home;
    for (const char *name : {"HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"})
        qputenv(name, home.path().toLocal8Bit());
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "CODEX_HOME", "CLAUDE_CONFIG_DIR", "WAYLAND_DISPLAY"})
        qunsetenv(name);

    const QApplication application(argc, argv);
    bridge::theme::apply(bridge::ThemeChoice::Light);
    bridge::applyLanguage(bridge::Language::English);
    return bridge::test::runRegisteredTest(QApplication::arguments());
}
