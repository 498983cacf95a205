#include "app/audit/audit_row.h"

#include "app/audit/audit_wording.h"
#include "app/audit/shown_text.h"

#include <QJsonDocument>

namespace bridge {
namespace {

constexpr qsizetype longestRowName = 80;

QString argumentList(const QJsonObject &arguments)
{
    QStringList parts;
    for (auto member = arguments.begin(); member != arguments.end() && parts.size() < 8; ++member) {
        if (member.key() != u"source")
            parts.insert(member.key() == u"table" ? 0 : parts.size(), member.key() + ": " + valueText(member.value()));
    }
    return parts.join(", ");
}

} // namespace

AuditRow::AuditRow(AuditRecord record) : m_record(std::move(record))
{
    const QJsonDocument document = QJsonDocument::fromJson(m_record.arguments.toUtf8());
    const QJsonObject arguments = document.object();
    if (m_record.isPolicyChange()) {
        m_change = ChangeSummary(arguments, 3);
    } else {
        m_isSql = m_record.tool == u"query" && arguments["sql"].isString();
        m_gist = oneLine(m_isSql               ? arguments["sql"].toString()
                         : document.isObject() ? argumentList(arguments)
                                               : m_record.arguments);
    }

    for (QString *name : {&m_record.tool, &m_record.source, &m_record.client})
        *name = oneLine(*name, longestRowName);
    if (m_record.problem) {
        for (QString &detail : m_record.problem->details)
            detail = oneLine(detail, 2 * longestRowName);
    }
    m_record.tables = {oneLine(m_record.tables.join(", "))};
    m_record.arguments = {};
    m_record.columns = {};
    m_record.hash = {};
}

Pill AuditRow::status() const
{
    return m_change ? AuditWording::policyChange() : AuditWording::status(m_record.status());
}

QString AuditRow::request() const
{
    if (m_change)
        return m_change->title();
    if (m_isSql)
        return m_gist;
    const QString tool = AuditWording::tool(m_record.tool);
    return m_gist.isEmpty() ? tool : tool + " · " + m_gist;
}

QString AuditRow::note() const
{
    if (m_change)
        return oneLine(m_change->lines().join(" · "));
    return m_record.problem ? m_record.problem->message() : m_record.tables.first();
}

QString AuditRow::caller() const
{
    const bool isOwner = m_record.origin == Origin::Console || m_record.origin == Origin::Cli;
    return isOwner || m_record.client.isEmpty() ? AuditWording::origin(m_record.origin) : m_record.client;
}

} // namespace bridge
