#pragma once

#include "app/audit/change_summary.h"
#include "app/core/job.h"
#include "guard/gateway/audit_reader.h"

#include <QWidget>

class QPushButton;
class QTabBar;
class QTextEdit;

namespace bridge {

class Badge;
class Label;
class TextPager;

// Everything about one record. It shows itself once that is read.
class AuditDetail : public QWidget {
    Q_OBJECT

public:
    explicit AuditDetail(Workspace &workspace);

    void showRecord(qint64 id);
    void dismiss();

signals:
    void dismissed();
    void failed(const bridge::Problem &problem);

private:
    struct Contents {
        explicit Contents(AuditRecord whole);

        AuditRecord record;
        std::optional<ChangeSummary> change;
        QString sql;
        QString arguments;
        QString otherArguments; // Those beside the SQL.
        QString json;
    };

    void present();
    void presentText();

    AuditReader m_reader;
    std::optional<Contents> m_contents;
    Job m_job;

    Badge *m_status;
    Badge *m_truncated;
    Label *m_title;
    QTabBar *m_tabs;
    QPushButton *m_copy;
    QPushButton *m_close;
    TextPager *m_text;
    QTextEdit *m_facts;
};

} // namespace bridge
