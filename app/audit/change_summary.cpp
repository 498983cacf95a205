#include "app/audit/change_summary.h"

#include "app/audit/shown_text.h"
#include "app/settings/setting_text.h"
#include "app/sources/policy_text.h"

#include <QJsonArray>

namespace bridge {
namespace {

// As records spell a column's state.
const QString awaitsReviewState = QStringLiteral("awaits review");
const QString overrideMark = QStringLiteral(" despite ");

QStringList keysOfBoth(const QJsonObject &first, const QJsonObject &second)
{
    QStringList keys = first.keys() + second.keys();
    keys.removeDuplicates();
    return keys;
}

// A record has only the members that changed, so it may not say.
QString tableState(const QJsonObject &table)
{
    if (table["awaits_review"].toBool())
        return awaitsReviewState;
    const bool isOverride = !table["despite"].toArray().isEmpty();
    if (isOverride)
        return "visible" + overrideMark;
    if (table.contains("visible"))
        return table["visible"].toBool() ? "visible" : "hidden";
    if (table.contains("awaits_review"))
        return "hidden";
    return table.contains("despite") ? "visible" : QString();
}

} // namespace

ChangeSummary::ChangeSummary(const QJsonObject &arguments, size_t mostLines)
    : m_action(arguments["action"].toString()), m_mostLines(mostLines)
{
    const QJsonObject before = arguments["before"].toObject();
    const QJsonObject after = arguments["after"].toObject();
    if (m_action == u"set_setting")
        addMembers(Subject::Setting, before, after);

    QJsonObject sourceBefore = before["source"].toObject();
    QJsonObject sourceAfter = after["source"].toObject();
    if (m_action != u"update_source") { // The record names it anyway.
        for (const char *obvious : {"name", "kind"}) {
            sourceBefore.remove(obvious);
            sourceAfter.remove(obvious);
        }
    }
    addMembers(Subject::SourceField, sourceBefore, sourceAfter);
    addTables(before["tables"].toObject(), after["tables"].toObject());
}

QString ChangeSummary::title() const
{
    const QHash<QString, QString> titles{{"add_source", tr("Added a source")},
                                         {"update_source", tr("Edited a source")},
                                         {"refresh_source", tr("Refreshed a source")},
                                         {"remove_source", tr("Removed a source")},
                                         {"change_policy", tr("Changed what the AI sees")},
                                         {"set_setting", tr("Changed a setting")},
                                         {"pause", tr("Paused all AI access")},
                                         {"resume", tr("Resumed AI access")}};
    return titles.value(m_action, oneLine(m_action));
}

QStringList ChangeSummary::lines() const
{
    QStringList lines;
    for (const Difference &difference : m_differences) {
        const QString after = stateText(difference.subject, difference.after);
        const bool isNew = difference.before.isEmpty();
        const QString states = isNew ? after : stateText(difference.subject, difference.before) + " → " + after;
        lines.append(tr("%1: %2", "a name and its new state").arg(nameText(difference), states));
    }
    if (m_leftOut > 0)
        lines.append(tr("and %L1 more").arg(m_leftOut));
    return lines;
}

void ChangeSummary::add(const Difference &difference)
{
    if (difference.before == difference.after)
        return;
    if (m_differences.size() < m_mostLines)
        m_differences.push_back(difference);
    else
        ++m_leftOut;
}

void ChangeSummary::addMembers(Subject subject, const QJsonObject &before, const QJsonObject &after)
{
    for (const QString &key : keysOfBoth(before, after))
        add({subject, key, cellText(before[key]), cellText(after[key])});
}

void ChangeSummary::addTables(const QJsonObject &before, const QJsonObject &after)
{
    for (const QString &name : keysOfBoth(before, after)) {
        const QJsonObject old = before[name].toObject();
        const QJsonObject present = after[name].toObject();
        add({Subject::Table, name, tableState(old), tableState(present)});
        if (present.isEmpty() && old.contains("visible"))
            continue; // It is gone, and so of course are its columns.
        const QJsonObject oldColumns = old["columns"].toObject();
        const QJsonObject columns = present["columns"].toObject();
        // Of a new table, only the columns that it withholds are news.
        const bool isNewTable = old.isEmpty() && present.contains("visible");
        for (const QString &column : keysOfBoth(oldColumns, columns)) {
            if (!isNewTable || columns[column] != nameOf(ColumnMode::Clear))
                add({Subject::Column, name + u'.' + column, oldColumns[column].toString(), columns[column].toString()});
        }
    }
}

QString ChangeSummary::nameText(const Difference &difference)
{
    if (difference.subject == Subject::SourceField) {
        const QHash<QString, QString> fields{{"name", tr("Name")},
                                             {"path", tr("File")},
                                             {"description", tr("Description")},
                                             {"allow_recursive", tr("Recursive queries")},
                                             {"allow_functions", tr("Extra functions")},
                                             {"max_rows", SettingText::title(Setting::MaxRows)},
                                             {"timeout_ms", SettingText::title(Setting::QueryTimeoutMs)}};
        return fields.value(difference.name, difference.name);
    }
    const auto setting = difference.subject == Subject::Setting ? fromName<Setting>(difference.name) : std::nullopt;
    return setting ? SettingText::title(*setting) : oneLine(difference.name);
}

QString ChangeSummary::stateText(Subject subject, const QString &state)
{
    if (subject == Subject::Setting || subject == Subject::SourceField)
        return state.isEmpty() ? tr("none") : state == u"true" ? tr("allowed") : oneLine(state);
    if (state.isEmpty())
        return tr("no longer there");
    if (state.contains(overrideMark))
        return tr("%1 (on purpose)").arg(stateText(subject, state.section(overrideMark, 0, 0)));
    if (state == awaitsReviewState)
        return tr("Awaits review");
    const auto mode = fromName<ColumnMode>(state);
    return mode ? PolicyText::modePill(*mode).text : state == u"visible" ? tr("Visible") : oneLine(state);
}

} // namespace bridge
