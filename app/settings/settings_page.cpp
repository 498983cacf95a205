#include "app/settings/settings_page.h"

#include "app/settings/appearance.h"
#include "app/settings/setting_row.h"
#include "app/widgets/card.h"
#include "app/widgets/controls.h"
#include "app/widgets/label.h"
#include "guard/gateway/workspace.h"

#include <QDesktopServices>
#include <QUrl>

namespace bridge {
namespace {

QLayout *settingsSection(const std::function<QString()> &title, QLayout *content)
{
    return column({label(TextStyle::Heading, title), new Card(content)});
}

void setChoices(QComboBox &box, const QString &name, const QStringList &choices)
{
    box.setAccessibleName(name);
    while (box.count() < choices.size())
        box.addItem({});
    for (int choice = 0; choice < choices.size(); ++choice)
        box.setItemText(choice, choices[choice]);
}

} // namespace

SettingsPage::SettingsPage(AppState &state) : m_state(state)
{
    QLayout *limits = rowsFor({Setting::MaxRows, Setting::MaxResultBytes, Setting::QueryTimeoutMs, Setting::RowsPerHour,
                               Setting::CallsPerMinute});
    QLayout *advanced = column({rowsFor({Setting::Port, Setting::DatabaseUrl}), rule(), createDataFolder()}, 10);
    body()->addWidget(
        scrolledForm(column({settingsSection([] { return tr("Appearance"); }, createAppearance()),
                             settingsSection([] { return tr("Limits"); }, limits),
                             settingsSection([] { return tr("Masking"); }, rowsFor({Setting::MaskColumnPatterns})),
                             settingsSection([] { return tr("Advanced"); }, advanced), Stretch{}},
                            20)));
    translated(this, [this] {
        setHeading(tr("Settings"), tr("Changes are saved as you make them, and hold from the next call."));
    });
}

QLayout *SettingsPage::createAppearance()
{
    QComboBox *language = comboBox();
    QComboBox *look = comboBox();
    translated(this, [language, look] {
        // Each language under its own name, for whoever cannot read the present one.
        setChoices(*language, tr("Language"), {tr("Follow the system"), "English", "简体中文"});
        setChoices(*look, tr("Theme"), {tr("Follow the system"), tr("Light"), tr("Dark")});
    });
    const Appearance stored = Appearance::read(m_state.preferences());
    language->setCurrentIndex(static_cast<int>(stored.language));
    look->setCurrentIndex(static_cast<int>(stored.theme));
    for (QComboBox *box : {language, look}) {
        box->setMinimumWidth(180);
        connect(box, &QComboBox::currentIndexChanged, this, [this, language, look] {
            const Appearance chosen{static_cast<Language>(language->currentIndex()),
                                    static_cast<ThemeChoice>(look->currentIndex())};
            chosen.write(m_state.preferences());
            chosen.apply();
        });
    }
    return column({row({{label(TextStyle::Strong, [] { return tr("Language"); }), 1}, language}), rule(),
                   row({{label(TextStyle::Strong, [] { return tr("Theme"); }), 1}, look})},
                  10);
}

QLayout *SettingsPage::createDataFolder()
{
    const QString folder = m_state.workspace().options().dataDir;
    auto *path = new Label(TextStyle::Muted);
    path->setElided(Qt::ElideMiddle);
    path->setText(QDir::toNativeSeparators(folder));
    QPushButton *open = button(ButtonKind::Normal, Glyph::Folder);
    translated(open, [open] { open->setText(tr("Open")); });
    connect(open, &QPushButton::clicked, this, [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
    return row({{column({label(TextStyle::Strong, [] { return tr("Data folder"); }), path}, 1), 1}, open});
}

QLayout *SettingsPage::rowsFor(std::initializer_list<Setting> settings)
{
    QBoxLayout *rows = column({}, 10);
    for (const Setting setting : settings) {
        if (rows->count() > 0)
            rows->addWidget(rule());
        rows->addWidget(new SettingRow(m_state, setting));
    }
    return rows;
}

} // namespace bridge
