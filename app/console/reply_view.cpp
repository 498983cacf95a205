#include "app/console/reply_view.h"

#include "app/audit/audit_wording.h"
#include "app/audit/shown_text.h"
#include "app/audit/text_pager.h"
#include "app/core/language.h"
#include "app/widgets/controls.h"
#include "app/widgets/empty_state.h"
#include "app/widgets/result_grid.h"

#include <QJsonArray>
#include <QStackedLayout>
#include <QTabBar>

namespace bridge {
namespace {

// A list of named things, such as tables, in the form of a query's reply.
QJsonObject listAsRows(const QJsonArray &things)
{
    QStringList keys{"name"};
    for (const QJsonValue thing : things)
        keys += thing.toObject().keys();
    keys.removeDuplicates();
    // Short facts come before the lists that would push them out of sight.
    const QJsonObject first = things.at(0).toObject();
    std::stable_partition(keys.begin() + 1, keys.end(),
                          [&](const QString &key) { return key == u"type" || first[key].isDouble(); });

    QJsonArray rows;
    for (const QJsonValue thing : things) {
        const QJsonObject members = thing.isObject() ? thing.toObject() : QJsonObject{{"name", thing}};
        QJsonArray cells;
        for (const QString &key : keys)
            cells.append(cellText(members[key]));
        rows.append(cells);
    }
    return {{"columns", QJsonArray::fromStringList(keys)}, {"rows", rows}};
}

QJsonObject resultRows(const QJsonObject &reply)
{
    for (const char *list : {"tables", "sources", "columns"}) {
        if (!reply.contains("rows") && reply[list].isArray())
            return listAsRows(reply[list].toArray());
    }
    return reply;
}

QJsonObject sampleRows(const QJsonObject &description)
{
    QJsonArray names;
    QJsonArray masked;
    for (const QJsonValue column : description["columns"].toArray()) {
        names.append(column["name"]);
        if (column["masked"].toBool())
            masked.append(column["name"]);
    }
    return {{"columns", names}, {"masked_columns", masked}, {"rows", description["sample_rows"]}};
}

} // namespace

ReplyView::ReplyView()
    : m_heading(new QWidget),
      m_status(new Badge),
      m_truncated(new Badge),
      m_figures(new Label(TextStyle::Muted)),
      m_tabs(new QTabBar),
      m_pages(new QStackedLayout),
      m_message(new EmptyState(Glyph::Console)),
      m_grid(new ResultGrid),
      m_raw(new TextPager)
{
    m_figures->setElided(Qt::ElideRight);
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    for (int tab = ResultTab; tab <= RawTab; ++tab)
        m_tabs->addTab({});
    m_heading->setLayout(column({row({m_status, m_truncated, {m_figures, 1}, m_tabs}), rule()}, 0));
    m_heading->layout()->itemAt(0)->layout()->setContentsMargins(12, 8, 12, 0);
    m_raw->setContentsMargins(10, 10, 10, 10);
    m_message->setMinimumWidth(1); // A long name in a reason must not widen the window.
    for (QWidget *page : QWidgetList{m_message, m_grid, m_raw})
        m_pages->addWidget(page);
    setLayout(column({m_heading, {m_pages, 1}}, 0));

    connect(m_tabs, &QTabBar::currentChanged, this, &ReplyView::present);
    translated(this, [this] {
        m_tabs->setTabText(ResultTab, tr("Result"));
        m_tabs->setTabText(SampleTab, tr("Sample rows"));
        m_tabs->setTabText(RawTab, tr("Raw reply"));
        m_tabs->setAccessibleName(tr("Form of the reply"));
        m_grid->setAccessibleName(tr("Result"));
        present();
    });
}

void ReplyView::showFailure(const QString &error)
{
    m_error = error;
    enter(Phase::Undelivered);
}

void ReplyView::showOutcome(const ToolOutcome &outcome)
{
    m_outcome = outcome;
    const bool hasSample = outcome.reply.contains("sample_rows");
    if (!hasSample && m_tabs->currentIndex() == SampleTab)
        m_tabs->setCurrentIndex(ResultTab);
    m_tabs->setTabVisible(SampleTab, hasSample);
    enter(Phase::Answered);
}

void ReplyView::enter(Phase phase)
{
    m_phase = phase;
    if (phase != Phase::Answered)
        m_outcome = {};
    present();
}

void ReplyView::present()
{
    m_heading->setVisible(m_phase == Phase::Answered);
    m_pages->setCurrentWidget(m_message);
    m_message->setGlyph(Glyph::Console);
    switch (m_phase) {
    case Phase::Idle:
        m_message->setText(tr("See what Claude would get"), tr("Pick an example, or fill in a tool and run it."));
        break;
    case Phase::Running:
        m_message->setText(tr("Running…"), {});
        break;
    case Phase::Cancelled:
        m_message->setText(AuditWording::code(Code::Cancelled), {});
        break;
    case Phase::Undelivered:
        m_message->setGlyph(Glyph::Warning, Token::Failed);
        m_message->setText(tr("The call got no answer"), m_error);
        break;
    case Phase::Answered:
        presentOutcome();
        break;
    }
}

void ReplyView::presentOutcome()
{
    const QJsonObject &reply = m_outcome.reply;
    const Status status = !m_outcome.code ? Status::Ok : reply["rejected"].toBool() ? Status::Rejected : Status::Error;
    m_status->setPill(AuditWording::status(status));
    m_truncated->setPill(AuditWording::truncated());
    m_truncated->setVisible(reply["truncated"].toBool());

    QStringList figures;
    if (reply.contains("rows"))
        figures << tr("Rows: %L1").arg(reply["rows"].toArray().size());
    if (reply.contains("elapsed_ms"))
        figures << AuditWording::duration(qRound64(reply["elapsed_ms"].toDouble() * 1000));
    m_figures->setText(m_outcome.code ? nameOf(*m_outcome.code) : figures.join(" · "));

    if (m_tabs->currentIndex() == RawTab) {
        m_raw->setText(m_outcome.text);
        m_pages->setCurrentWidget(m_raw);
    } else if (m_outcome.code) {
        presentProblem();
    } else {
        m_grid->setReply(m_tabs->currentIndex() == SampleTab ? sampleRows(reply) : resultRows(reply));
        m_pages->setCurrentWidget(m_grid);
    }
}

void ReplyView::presentProblem()
{
    const std::optional<Problem> &cause = m_outcome.cause;
    QString explanation = oneLine(cause ? cause->message() : m_outcome.reply.value("error").toString());
    if (cause && cause->disguised() != *cause)
        explanation += "\n\n" + tr("The AI is told only: %1").arg(oneLine(cause->disguised().message()));
    m_message->setGlyph(m_status->pill().glyph.value_or(Glyph::Warning), m_status->pill().color);
    m_message->setText(AuditWording::code(cause ? cause->code() : *m_outcome.code), explanation);
}

} // namespace bridge
