#pragma once

#include "app/audit/audit_row.h"
#include "app/core/job.h"
#include "guard/gateway/audit_reader.h"

#include <QAbstractTableModel>

#include <deque>

namespace bridge {

class LiveFeed;

// The records that match a filter, newest first. It reads older ones a page at a time, and follows new ones.
class AuditModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { StatusColumn, TimeColumn, RequestColumn, SourceColumn, RowsColumn, ColumnCount };
    static constexpr int noteRole = Qt::UserRole; // A cell's second line.

    enum class Paging { Endless, NewestOnly };

    AuditModel(Workspace &workspace, LiveFeed &feed, Paging paging, QObject *parent = nullptr);

    // The filter's limit is the size of a page. The old rows stay until the new ones are read.
    void setFilter(const AuditFilter &filter);
    // While it does not follow, the rows stay as they are, and hasUnseen() tells of new ones.
    void setFollowing(bool following);

    bool isLoading() const { return m_firstPageJob.isRunning(); }
    bool hasUnseen() const { return m_hasUnseen; }
    const std::optional<Problem> &problem() const { return m_problem; }
    const AuditRow &rowAt(int row) const { return m_rows.at(size_t(row)); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;

signals:
    // Of isLoading(), hasUnseen(), problem() or the rows.
    void stateChanged();

private:
    struct RowPage {
        std::deque<AuditRow> rows;
        qint64 examinedId = 0; // No record up to this one has to be looked at again.
    };

    void read(Job &job, const AuditFilter &filter, void (AuditModel::*take)(RowPage));
    void readNewer();
    void takeFirst(RowPage page);
    void takeNewer(RowPage page);
    void takeOlder(RowPage page);
    bool isFull(const RowPage &page) const { return std::ssize(page.rows) == m_filter.limit; }

    AuditReader m_reader;
    Paging m_paging;
    AuditFilter m_filter;
    std::deque<AuditRow> m_rows;
    std::optional<qint64> m_examinedId;
    std::optional<Problem> m_problem;
    bool m_hasOlder = false;
    bool m_following = true;
    bool m_logGrew = false;
    bool m_hasUnseen = false;

    Job m_firstPageJob;
    Job m_newerJob;
    Job m_olderJob;
};

} // namespace bridge
