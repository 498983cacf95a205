#include "app/audit/audit_detail.h"

#include "app/audit/audit_wording.h"
#include "app/audit/record_facts.h"
#include "app/audit/shown_text.h"
#include "app/audit/text_pager.h"
#include "app/core/language.h"
#include "app/widgets/card.h"
#include "app/widgets/controls.h"
#include "app/widgets/label.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QTabBar>
#include <QTextEdit>

namespace bridge {

AuditDetail::Contents::Contents(AuditRecord whole) : record(std::move(whole)), json(memberLines(record.toJson()))
{
    const QJsonDocument document = QJsonDocument::fromJson(record.arguments.toUtf8());
    QJsonObject members = document.object();
    if (record.isPolicyChange()) {
        change = ChangeSummary(members);
    } else if (members.value("sql").isString()) {
        sql = members.take("sql").toString();
        members.remove("source");
        otherArguments = members.isEmpty() ? QString() : compactJson(members);
    }
    arguments = members.isEmpty() ? record.arguments : memberLines(members);
}

AuditDetail::AuditDetail(Workspace &workspace)
    : m_reader(workspace),
      m_status(new Badge),
      m_truncated(new Badge),
      m_title(new Label(TextStyle::Strong)),
      m_tabs(new QTabBar),
      m_copy(button(ButtonKind::Quiet, Glyph::Copy)),
      m_close(button(ButtonKind::Quiet, Glyph::Close)),
      m_text(new TextPager),
      m_facts(new QTextEdit)
{
    m_title->setElided(Qt::ElideRight);
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->addTab({});
    m_tabs->addTab({});
    m_facts->setObjectName("facts");
    m_facts->setReadOnly(true);
    m_facts->setMinimumHeight(40);

    auto *heading = row({m_status, m_truncated, {m_title, 1}, m_tabs, m_copy, m_close});
    setLayout(column({new Card(column({heading, {row({{m_text, 1}, {m_facts, 1}}, 12), 1}}), 12)}));
    hide();

    connect(m_tabs, &QTabBar::currentChanged, this, &AuditDetail::presentText);
    connect(m_copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_text->text()); });
    connect(m_close, &QPushButton::clicked, this, &AuditDetail::dismiss);
    themed(this, [this] { present(); });
    translated(this, [this] {
        describe(m_copy, tr("Copy the full text"));
        describe(m_close, tr("Close the details"));
        m_facts->setAccessibleName(tr("Details"));
        m_tabs->setAccessibleName(tr("Text to show"));
        present();
    });
}

void AuditDetail::showRecord(qint64 id)
{
    const auto read = [reader = m_reader, id] {
        return attempt([&] {
            std::optional<Contents> contents;
            const auto keep = [&contents](AuditRecord record) { contents.emplace(std::move(record)); };
            reader.visit({.beforeId = id + 1, .afterId = id - 1}, keep).value();
            return contents;
        });
    };
    m_job.run(read, [this](Result<std::optional<Contents>> contents) {
        if (!contents)
            emit failed(contents.problem());
        m_contents = contents ? std::move(contents).value() : std::nullopt;
        present();
        setVisible(m_contents.has_value());
    });
}

void AuditDetail::dismiss()
{
    m_job.cancel();
    m_contents.reset();
    m_text->setText({});
    hide();
    emit dismissed();
}

void AuditDetail::present()
{
    if (!m_contents)
        return;
    const AuditRecord &record = m_contents->record;
    const std::optional<ChangeSummary> &change = m_contents->change;
    m_status->setPill(change ? AuditWording::policyChange() : AuditWording::status(record.status()));
    m_truncated->setPill(AuditWording::truncated());
    m_truncated->setVisible(record.truncated);
    m_title->setText(change           ? change->title()
                     : record.problem ? AuditWording::code(record.problem->code())
                                      : AuditWording::tool(record.tool));
    m_tabs->setTabText(0, change ? tr("Changes") : m_contents->sql.isEmpty() ? tr("Arguments") : tr("SQL"));
    m_tabs->setTabText(1, tr("Raw record"));
    m_facts->setHtml(RecordFacts::html(record, m_contents->otherArguments));
    presentText();
}

void AuditDetail::presentText()
{
    if (!m_contents)
        return;
    if (m_tabs->currentIndex() == 1)
        m_text->setText(m_contents->json);
    else if (m_contents->change)
        m_text->setText(m_contents->change->lines().join(u'\n'), TextPager::Syntax::Prose);
    else if (m_contents->sql.isEmpty())
        m_text->setText(m_contents->arguments);
    else
        m_text->setText(m_contents->sql, TextPager::Syntax::Sql);
}

} // namespace bridge
