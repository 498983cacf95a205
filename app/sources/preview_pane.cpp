#include "app/sources/preview_pane.h"

#include "app/core/language.h"
#include "app/sources/policy_text.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/empty_state.h"
#include "app/widgets/result_grid.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStackedLayout>

namespace bridge {

PreviewPane::PreviewPane(AppState &state)
    : m_state(state),
      m_title(new Label(TextStyle::Heading)),
      m_table(new Label(TextStyle::Muted)),
      m_note(new Banner),
      m_grid(new ResultGrid),
      m_message(new EmptyState(Glyph::Eye)),
      m_content(new QStackedLayout)
{
    m_table->setElided(Qt::ElideRight);
    m_table->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_content->addWidget(m_grid);
    m_content->addWidget(m_message);
    QBoxLayout *heading = row({new IconLabel(icon(Glyph::Eye, Token::Accent), 18), m_title, {m_table, 1}});
    heading->setContentsMargins(4, 6, 4, 2);
    setLayout(column({heading, m_note, {m_content, 1}}));
    translated(this, [this] {
        m_title->setText(tr("What Claude sees"));
        m_grid->setAccessibleName(m_title->text());
        m_loaded = nullptr;
        refresh();
    });
}

void PreviewPane::present(const SourceSnapshot &source, const PolicyItem &item)
{
    if (source != m_source)
        m_loaded = nullptr;
    if (!item.table || !m_item.table || item.tableName() != m_item.tableName())
        m_grid->setReply({}); // Never one table's rows under another's name.
    m_source = source;
    m_item = item;
    refresh();
}

void PreviewPane::refresh()
{
    m_table->setText(m_item.table ? m_item.tableName() : QString());
    m_note->hide();
    if (!m_item.table || !m_item.table->exposure.visible) {
        m_job.cancel();
        m_loaded = nullptr;
        m_grid->setReply({});
        if (!m_item.table) {
            showMessage(Glyph::Table, tr("No table selected"), tr("Select a table to see its first rows."));
            return;
        }
        const QString why = PolicyText::explanation(*m_item.table);
        showMessage(Glyph::EyeOff, tr("Claude cannot see this table"),
                    why.isEmpty() ? tr("To Claude, it does not exist. Switch it on to share it.") : why);
        return;
    }

    const QString note = m_item.explanation();
    if (!note.isEmpty())
        m_note->present(Token::Accent, [note] { return note; });
    if (m_loaded != m_item.table)
        load();
    else if (m_item.column)
        m_grid->revealColumn(m_item.name());
}

void PreviewPane::load()
{
    constexpr int sampleRows = 40;
    m_loaded = m_item.table;
    m_content->setCurrentWidget(m_grid);
    const auto read = [&gateway = m_state.gateway(), source = m_source->config.name,
                       table = m_item.tableName()](const Cancellation &cancellation) {
        return attempt([&] {
            return QJsonDocument::fromJson(gateway.preview(source, table, sampleRows, cancellation).value()).object();
        });
    };
    m_job.run(read, [this](const Result<QJsonObject> &reply) {
        if (!reply) {
            m_grid->setReply({});
            showMessage(Glyph::Warning, tr("No rows could be read"), PolicyText::trouble(reply.problem()));
            return;
        }
        m_grid->setReply(*reply);
        if (reply->value("rows").toArray().isEmpty() && !reply->value("truncated").toBool()) {
            showMessage(Glyph::Table, tr("This table is empty"), tr("Claude sees only the names of its columns."));
            return;
        }
        m_content->setCurrentWidget(m_grid);
        if (m_item.column)
            m_grid->revealColumn(m_item.name());
    });
}

void PreviewPane::showMessage(Glyph glyph, const QString &title, const QString &explanation)
{
    m_message->setGlyph(glyph);
    m_message->setText(title, explanation);
    m_content->setCurrentWidget(m_message);
}

} // namespace bridge
