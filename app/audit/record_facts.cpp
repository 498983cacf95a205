#include "app/audit/record_facts.h"

#include "app/audit/audit_wording.h"
#include "app/audit/shown_text.h"

#include <QDateTime>
#include <QLocale>

namespace bridge {

QString RecordFacts::html(const AuditRecord &record, const QString &otherArguments)
{
    QString rows;
    const auto add = [&rows](const QString &name, const QString &value, Token color = Token::Text) {
        if (value.isEmpty())
            return;
        // The raw record has whatever is cut off here.
        rows += QStringLiteral("<tr><td style='color:%1; white-space:pre; padding-right:12px'>%2</td>"
                               "<td width='100%' style='color:%3'>%4</td></tr>")
                    .arg(theme::color(Token::Muted).name(), name.toHtmlEscaped(), theme::color(color).name(),
                         oneLine(value, 1000).toHtmlEscaped());
    };

    const QLocale locale;
    if (const std::optional<Problem> &problem = record.problem) {
        add(tr("Reason"), problem->message(), AuditWording::status(record.status()).color);
        if (problem->disguised() != *problem)
            add(tr("The AI was told"), problem->disguised().message());
    }
    add(tr("Arguments"), otherArguments);
    add(tr("Tables"), record.tables.join(", "));
    add(tr("Columns"), record.columns.join(", "));
    if (!record.problem && !record.isPolicyChange()) {
        const QString count = locale.toString(record.rowCount);
        add(tr("Rows"), record.truncated ? tr("%1, and the rest was left out").arg(count) : count);
    }
    if (!record.isPolicyChange()) {
        add(tr("Reply size"), locale.formattedDataSize(record.bytes, 1, QLocale::DataSizeTraditionalFormat));
        add(tr("Duration"), AuditWording::duration(record.durationUs));
        add(tr("Tool"), record.tool);
    }
    add(tr("Source"), record.source);
    add(tr("Client"), record.client);
    add(tr("Origin"), AuditWording::origin(record.origin));
    add(tr("Time"), QDateTime::fromMSecsSinceEpoch(record.timeMs).toString("yyyy-MM-dd HH:mm:ss.zzz t"));
    add(tr("Record"), locale.toString(record.id));
    add(tr("Hash"), record.hash.left(16) + u'…', Token::Muted);
    return "<table width='100%' cellspacing='0' cellpadding='2'>" + rows + "</table>";
}

} // namespace bridge
