#include "app/sources/edit_source_dialog.h"

#include "app/sources/policy_text.h"
#include "app/sources/source_form.h"
#include "app/widgets/banner.h"

#include <QCheckBox>
#include <QRegularExpression>

namespace bridge {
namespace {

QLineEdit *limitField(std::optional<int> own, const QString &placeholder)
{
    auto *field = new QLineEdit(own ? QString::number(*own) : QString());
    field->setPlaceholderText(placeholder);
    return field;
}

// Throws Failure.
std::optional<int> limitIn(const QLineEdit &field, Setting like)
{
    const QString text = field.text().trimmed();
    if (text.isEmpty())
        return std::nullopt;
    checkSetting(like, text, field.accessibleName());
    return text.toInt();
}

} // namespace

EditSourceDialog::EditSourceDialog(AppState &state, SourceConfig config, QWidget *parent)
    : Dialog(parent),
      m_state(state),
      m_config(std::move(config)),
      m_form(new SourceForm(m_config, {})),
      m_maxRows(limitField(m_config.maxRows, tr("As in Settings: %1").arg(state.settings().maxRows))),
      m_timeout(limitField(m_config.timeoutMs, tr("As in Settings: %1").arg(state.settings().queryTimeoutMs))),
      m_functions(new QLineEdit(m_config.allowedFunctions.join(", "))),
      m_recursive(new QCheckBox(tr("Allow recursive queries")))
{
    setHeading(tr("Edit source"), tr("Your choices for tables and columns are kept."));
    actionButton()->setText(tr("Save"));
    m_functions->setPlaceholderText(tr("None beyond the harmless built-in ones"));
    m_recursive->setChecked(m_config.allowRecursive);
    body()->addLayout(
        column({m_form, rule(),
                row({captioned(tr("Rows in a reply"), m_maxRows), captioned(tr("Time limit (ms)"), m_timeout)}, 12),
                captioned(tr("Other SQL functions to allow"), m_functions), m_recursive, Stretch{}},
               12));
    connect(m_form, &SourceForm::edited, this, [this] { actionButton()->setEnabled(m_form->isComplete()); });
    connect(actionButton(), &QPushButton::clicked, this, &EditSourceDialog::save);
    m_form->setFocus();
    setMinimumWidth(600);
    fitHeight();
}

void EditSourceDialog::save()
{
    const auto complain = [this](const Problem &problem) {
        actionButton()->setEnabled(true);
        banner()->present(Token::Refused, [problem] { return PolicyText::trouble(problem); });
        fitHeight();
    };
    const Result<SourceConfig> wanted = attempt([this] {
        static const QRegularExpression separators(R"([\s,，]+)");
        SourceConfig config = m_form->appliedTo(m_config);
        config.maxRows = limitIn(*m_maxRows, Setting::MaxRows);
        config.timeoutMs = limitIn(*m_timeout, Setting::QueryTimeoutMs);
        config.allowedFunctions = m_functions->text().split(separators, Qt::SkipEmptyParts);
        config.allowRecursive = m_recursive->isChecked();
        return config;
    });
    if (!wanted) {
        complain(wanted.problem());
        return;
    }
    actionButton()->setEnabled(false);
    const auto update = [name = m_config.name, config = *wanted](Owner &owner) {
        return owner.updateSource(name, [&](SourceConfig &stored) { stored = config; });
    };
    m_state.write(this, update, [this, complain](const Result<SourceOverview> &source) {
        if (!source) {
            complain(source.problem());
            return;
        }
        m_state.adopt(*source);
        accept();
    });
}

} // namespace bridge
