#include "app/settings/setting_row.h"

#include "app/core/language.h"
#include "app/settings/setting_text.h"
#include "app/widgets/controls.h"
#include "app/widgets/label.h"

namespace bridge {

SettingRow::SettingRow(AppState &state, Setting setting)
    : m_state(state),
      m_setting(setting),
      m_title(new Label(TextStyle::Strong)),
      m_help(paragraph()),
      m_note(paragraph()),
      m_reset(button(ButtonKind::Quiet, Glyph::Refresh)),
      m_field(new QLineEdit)
{
    setObjectName(nameOf(setting));
    const bool isNumber = numberRange(setting).has_value();
    m_field->setFixedWidth(isNumber ? 120 : 240);
    m_field->setAlignment(isNumber ? Qt::AlignRight : Qt::AlignLeft);
    setLayout(column({row({{column({m_title, m_help}, 1), 1}, m_reset, m_field}), m_note}, 4));

    connect(m_field, &QLineEdit::editingFinished, this, [this] {
        if (m_field->isModified())
            store(m_field->text().trimmed());
    });
    connect(m_reset, &QPushButton::clicked, this, [this] { store(defaultValue(m_setting)); });
    connect(&state, &AppState::settingsChanged, this, &SettingRow::refresh);
    translated(this, [this] { refresh(); });
}

void SettingRow::refresh()
{
    const SettingValue &value = m_state.settings().values.at(m_setting);
    const bool isOverridden = value.origin > SettingOrigin::Stored;
    m_title->setText(SettingText::title(m_setting));
    m_help->setText(SettingText::help(m_setting));
    m_field->setAccessibleName(m_title->text());
    m_field->setAccessibleDescription(m_help->text());
    m_field->setEnabled(m_state.hasSettings() && !isOverridden);
    if (!m_field->isModified() && !m_problem) // Keeps what the owner typed.
        m_field->setText(value.text);
    describe(m_reset, tr("Restore the default"));
    m_reset->setVisible(!isOverridden && (m_problem || value.text != defaultValue(m_setting)));

    m_note->setVisible(m_problem || isOverridden);
    m_note->setColor(m_problem ? Token::Refused : Token::Failed);
    if (m_problem)
        m_note->setText(tr("Not saved. %1").arg(m_problem->message()));
    else if (value.origin == SettingOrigin::Environment)
        m_note->setText(tr("Set by the environment variable %1. Servers started without it use the stored value.")
                            .arg("BRIDGEMCP_" + nameOf(m_setting)));
    else if (value.origin == SettingOrigin::EnvFile)
        m_note->setText(tr("Set by %1 in the file given with --env-file.").arg(nameOf(m_setting)));
}

void SettingRow::store(const QString &text)
{
    m_field->setText(text);
    const auto save = [setting = m_setting, text, title = m_title->text()](Owner &owner) {
        return attempt([&] {
            checkSetting(setting, text, title);
            owner.setSetting(setting, text).value();
            return owner.settings().value();
        });
    };
    m_state.write(this, save, [this](const Result<Settings> &settings) {
        m_problem = settings ? std::nullopt : std::optional(settings.problem());
        if (settings)
            m_state.adopt(*settings);
        refresh();
    });
}

} // namespace bridge
