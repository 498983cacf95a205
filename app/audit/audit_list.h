#pragma once

#include "app/audit/audit_model.h"

#include <QTableView>

namespace bridge {

class AppState;

// The live table of audit records. It holds still while its reader has scrolled away from the newest.
class AuditList : public QTableView {
    Q_OBJECT

public:
    // The brief form has only the newest few records, and no header.
    enum class Form { Full, Brief };

    AuditList(AppState &state, Form form);

    AuditModel &records() const { return *m_model; }
    // The filter's limit is not used.
    void setFilter(AuditFilter filter);

signals:
    // In the full form, whenever the selection moves. In the brief one, on a click or Enter.
    void recordChosen(qint64 id);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fitColumns();
    void followIfAtTop();
    void choose(const QModelIndex &index);

    Form m_form;
    AuditModel *m_model;
};

} // namespace bridge
