#include "app/audit/audit_filter_bar.h"

#include "app/audit/audit_wording.h"
#include "app/core/app_state.h"
#include "app/core/language.h"
#include "app/widgets/controls.h"

namespace bridge {
namespace {

struct FilterChoice {
    QString label;
    QString value;
};

// Keeps what was chosen, also if it is no longer on offer, as with a source that has been removed.
void offerChoices(QComboBox *box, const QString &name, const QString &anyLabel, const QList<FilterChoice> &choices)
{
    const QSignalBlocker quiet(box);
    const QString chosen = box->currentData().toString();
    box->setAccessibleName(name);
    box->clear();
    box->addItem(anyLabel, QString());
    for (const FilterChoice &choice : choices)
        box->addItem(choice.label, choice.value);
    if (!chosen.isEmpty() && box->findData(chosen) < 0)
        box->addItem(chosen, chosen);
    box->setCurrentIndex(chosen.isEmpty() ? 0 : box->findData(chosen));
}

} // namespace

AuditFilterBar::AuditFilterBar(AppState &state, QLineEdit *search)
    : m_state(state),
      m_search(search),
      m_status(comboBox()),
      m_source(comboBox()),
      m_tool(comboBox()),
      m_origin(comboBox()),
      m_period(comboBox()),
      m_clear(button(ButtonKind::Quiet, Glyph::Close))
{
    setLayout(row({m_status, m_source, m_tool, m_origin, m_period, m_clear, Stretch{}}));
    m_source->setMaximumWidth(160);
    m_search->setMaxLength(500);
    m_clear->hide();

    for (QComboBox *box : choices())
        connect(box, &QComboBox::currentIndexChanged, this, &AuditFilterBar::announce);
    connect(m_search, &QLineEdit::textChanged, this, &AuditFilterBar::announce);
    connect(m_clear, &QPushButton::clicked, this, [this] { showOnly({}); });
    connect(&state, &AppState::sourcesChanged, this, &AuditFilterBar::relabel);
    translated(this, [this] { relabel(); });
}

AuditFilter AuditFilterBar::filter() const
{
    const QString status = m_status->currentData().toString();
    AuditFilter filter{.status = fromName<Status>(status),
                       .origin = fromName<Origin>(m_origin->currentData().toString()),
                       .tool = m_tool->currentData().toString(),
                       .source = m_source->currentData().toString(),
                       .text = m_search->text()};
    if (!status.isEmpty())
        filter.policyChange = status == policyTool;
    if (const qint64 hours = m_period->currentData().toLongLong())
        filter.sinceMs = QDateTime::currentMSecsSinceEpoch() - hours * 3'600'000;
    return filter;
}

bool AuditFilterBar::isNarrowing() const
{
    const auto boxes = choices();
    return !m_search->text().isEmpty()
           || std::any_of(boxes.begin(), boxes.end(), [](const QComboBox *box) { return box->currentIndex() > 0; });
}

void AuditFilterBar::showOnly(std::optional<Status> status)
{
    QSignalBlocker quiet(this);
    m_search->clear();
    for (QComboBox *box : choices())
        box->setCurrentIndex(box == m_status && status ? box->findData(nameOf(*status)) : 0);
    quiet.unblock();
    announce();
}

void AuditFilterBar::relabel()
{
    QList<FilterChoice> statuses;
    for (const Status status : {Status::Ok, Status::Rejected, Status::Error})
        statuses.append({AuditWording::status(status).text, nameOf(status)});
    statuses.append({tr("Your changes"), policyTool});
    offerChoices(m_status, tr("Status"), tr("Any status"), statuses);

    QList<FilterChoice> sources;
    for (const SourceSnapshot &source : m_state.sources())
        sources.append({source->config.name, source->config.name});
    offerChoices(m_source, tr("Source"), tr("Any source"), sources);

    QList<FilterChoice> tools;
    for (const char *tool : {"query", "search", "list_tables", "describe_table", "list_sources"})
        tools.append({AuditWording::tool(tool), tool});
    offerChoices(m_tool, tr("Tool"), tr("Any tool"), tools);

    QList<FilterChoice> origins;
    for (const Origin origin : {Origin::Mcp, Origin::Http, Origin::Console, Origin::Cli})
        origins.append({AuditWording::origin(origin), nameOf(origin)});
    offerChoices(m_origin, tr("Origin"), tr("Any origin"), origins);

    offerChoices(
        m_period, tr("Time"), tr("Any time"),
        {{tr("Last hour"), "1"}, {tr("Last 24 hours"), "24"}, {tr("Last 7 days"), "168"}, {tr("Last 30 days"), "720"}});

    describe(m_clear, tr("Clear the filters"));
    m_search->setPlaceholderText(tr("Search SQL, tables, reasons"));
    m_search->setAccessibleName(tr("Search the audit log"));
}

void AuditFilterBar::announce()
{
    m_clear->setVisible(isNarrowing());
    emit changed();
}

} // namespace bridge
