#pragma once

#include "app/core/job.h"
#include "app/widgets/page.h"
#include "guard/store/audit_log.h"

#include <QTimer>

class QLineEdit;
class QPushButton;
class QSplitter;
class QStackedLayout;

namespace bridge {

class AppState;
class AuditDetail;
class AuditFilterBar;
class AuditList;
class Banner;
class EmptyState;

class AuditPage : public Page {
    Q_OBJECT

public:
    explicit AuditPage(AppState &state);

    // These clear the other filters.
    void showStatus(std::optional<Status> status);
    void showRecord(qint64 id);

    void focusSearch() override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void arrange();
    void retranslate();
    void showListState();
    void verifyChain();
    void showVerdict(const Result<ChainCheck> &check);
    void showProblem(const Problem &problem);

    AppState &m_state;
    std::optional<qint64> m_recordToSelect;
    Job m_verifyJob;
    QTimer m_slowLoadTimer;

    QLineEdit *m_search;
    QPushButton *m_verify;
    Banner *m_banner;
    QPushButton *m_dismissBanner;
    AuditFilterBar *m_filters;
    AuditList *m_list;
    EmptyState *m_empty;
    QStackedLayout *m_listOrEmpty;
    QPushButton *m_showNewest;
    AuditDetail *m_detail;
    QSplitter *m_splitter;
};

} // namespace bridge
