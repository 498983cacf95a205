#pragma once

#include "guard/store/audit_log.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace bridge {

class AppState;

// The choices that narrow the audit list. The page places the search field.
class AuditFilterBar : public QWidget {
    Q_OBJECT

public:
    AuditFilterBar(AppState &state, QLineEdit *search);

    AuditFilter filter() const;
    bool isNarrowing() const;
    // Clears every other choice.
    void showOnly(std::optional<Status> status);

signals:
    void changed();

private:
    std::array<QComboBox *, 5> choices() const { return {m_status, m_source, m_tool, m_origin, m_period}; }
    void relabel();
    void announce();

    AppState &m_state;
    QLineEdit *m_search;
    QComboBox *m_status;
    QComboBox *m_source;
    QComboBox *m_tool;
    QComboBox *m_origin;
    QComboBox *m_period;
    QPushButton *m_clear;
};

} // namespace bridge
