#include "app/audit/audit_model.h"

#include "app/audit/audit_wording.h"
#include "app/core/language.h"
#include "app/supervision/live_feed.h"
#include "app/widgets/label.h"

#include <QLocale>

namespace bridge {
namespace {

// Following a busy log for days must not fill the memory.
constexpr int pagesKeptWhileFollowing = 10;

struct CellLines {
    QString text;
    QString note;
};

CellLines cellLines(const AuditRow &row, int column)
{
    const AuditRecord &record = row.record();
    switch (column) {
    case AuditModel::StatusColumn:
        return {row.status().text};
    case AuditModel::TimeColumn: {
        const QDateTime time = QDateTime::fromMSecsSinceEpoch(record.timeMs);
        return {time.time().toString(Qt::ISODate), time.date().toString(Qt::ISODate)};
    }
    case AuditModel::RequestColumn:
        return {row.request(), row.note()};
    case AuditModel::SourceColumn:
        return {record.source, row.caller()};
    default:
        if (row.isPolicyChange())
            return {};
        return {record.problem ? QStringLiteral("–") : QLocale().toString(record.rowCount),
                record.truncated ? AuditWording::truncated().text : AuditWording::duration(record.durationUs)};
    }
}

} // namespace

AuditModel::AuditModel(Workspace &workspace, LiveFeed &feed, Paging paging, QObject *parent)
    : QAbstractTableModel(parent), m_reader(workspace), m_paging(paging)
{
    connect(&feed, &LiveFeed::recordsAdded, this, [this] {
        m_logGrew = true;
        readNewer();
    });
    translated(this, [this] {
        emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
        if (!m_rows.empty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    });
}

void AuditModel::setFilter(const AuditFilter &filter)
{
    m_filter = filter;
    m_newerJob.cancel();
    m_olderJob.cancel();
    m_examinedId.reset();
    m_hasOlder = m_hasUnseen = m_logGrew = false;
    read(m_firstPageJob, m_filter, &AuditModel::takeFirst);
    emit stateChanged();
}

void AuditModel::setFollowing(bool following)
{
    m_following = following;
    if (following && std::exchange(m_hasUnseen, false)) {
        m_logGrew = true;
        readNewer();
        emit stateChanged();
    }
}

int AuditModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int AuditModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant AuditModel::data(const QModelIndex &index, int role) const
{
    const std::array roles{int(Qt::DisplayRole), noteRole, int(Qt::ToolTipRole), int(Qt::AccessibleTextRole)};
    if (!index.isValid() || std::find(roles.begin(), roles.end(), role) == roles.end())
        return {};
    const auto [text, note] = cellLines(rowAt(index.row()), index.column());
    if (role == Qt::DisplayRole)
        return text;
    if (role == noteRole)
        return note;
    const QString both = (text + u'\n' + note).trimmed();
    if (role == Qt::AccessibleTextRole)
        return both;
    return index.column() == RequestColumn || index.column() == SourceColumn ? plainToolTip(both) : QVariant();
}

QVariant AuditModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (section == RowsColumn ? Qt::AlignRight : Qt::AlignLeft));
    if (role == Qt::DisplayRole)
        return QStringList{tr("Status"), tr("Time"), tr("Request"), tr("Source"), tr("Rows")}.value(section);
    return {};
}

bool AuditModel::canFetchMore(const QModelIndex &parent) const
{
    return !parent.isValid() && m_paging == Paging::Endless && m_hasOlder && !m_olderJob.isRunning();
}

void AuditModel::fetchMore(const QModelIndex &parent)
{
    if (!canFetchMore(parent))
        return;
    AuditFilter older = m_filter;
    older.beforeId = m_rows.back().record().id;
    read(m_olderJob, older, &AuditModel::takeOlder);
}

void AuditModel::read(Job &job, const AuditFilter &filter, void (AuditModel::*take)(RowPage))
{
    const auto readPage = [reader = m_reader, filter](const Cancellation &cancellation) {
        return attempt([&] {
            RowPage page{.examinedId = reader.newestId().value()};
            AuditFilter bounded = filter;
            bounded.beforeId = filter.beforeId.value_or(page.examinedId + 1);
            const auto keep = [&page](AuditRecord record) { page.rows.emplace_back(std::move(record)); };
            reader.visit(bounded, keep, cancellation).value();
            return page;
        });
    };
    job.run(readPage, [this, take](Result<RowPage> page) {
        m_problem = page ? std::nullopt : std::optional(page.problem());
        if (page)
            (this->*take)(std::move(page).value());
        else if (!m_examinedId)
            takeFirst({}); // Rows of the last filter would pass for this one's.
        readNewer();
        emit stateChanged();
    });
}

void AuditModel::readNewer()
{
    if (!m_logGrew || !m_examinedId || m_hasUnseen || m_newerJob.isRunning())
        return;
    m_logGrew = false;
    AuditFilter newer = m_filter;
    newer.afterId = m_examinedId;
    read(m_newerJob, newer, &AuditModel::takeNewer);
}

void AuditModel::takeFirst(RowPage page)
{
    m_olderJob.cancel();
    m_hasOlder = false;
    const bool hasOlder = isFull(page);
    beginResetModel();
    m_examinedId = page.examinedId;
    m_rows = std::move(page.rows);
    m_hasOlder = hasOlder;
    endResetModel();
}

void AuditModel::takeNewer(RowPage page)
{
    if (!page.rows.empty() && !m_following) {
        m_hasUnseen = true;
        return;
    }
    if (isFull(page)) { // There may be more between these and ours.
        takeFirst(std::move(page));
        return;
    }
    m_examinedId = page.examinedId;
    if (page.rows.empty())
        return;
    beginInsertRows({}, 0, int(page.rows.size()) - 1);
    m_rows.insert(m_rows.begin(), std::move_iterator(page.rows.begin()), std::move_iterator(page.rows.end()));
    endInsertRows();

    const int kept = m_filter.limit * (m_paging == Paging::Endless ? pagesKeptWhileFollowing : 1);
    if (rowCount() > kept) {
        beginRemoveRows({}, kept, rowCount() - 1);
        m_olderJob.cancel();
        m_rows.erase(m_rows.begin() + kept, m_rows.end());
        m_hasOlder = true;
        endRemoveRows();
    }
}

void AuditModel::takeOlder(RowPage page)
{
    // A view may ask for more while it is told of these, and would be given them again.
    m_hasOlder = false;
    if (page.rows.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + int(page.rows.size()) - 1);
    m_rows.insert(m_rows.end(), std::move_iterator(page.rows.begin()), std::move_iterator(page.rows.end()));
    m_hasOlder = isFull(page);
    endInsertRows();
}

} // namespace bridge
