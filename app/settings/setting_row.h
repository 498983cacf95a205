#pragma once

#include "app/core/app_state.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace bridge {

class Label;

// One setting. It is stored on Enter or on leaving the field, and is locked while something overrides it.
class SettingRow : public QWidget {
    Q_OBJECT

public:
    SettingRow(AppState &state, Setting setting);

private:
    void refresh();
    void store(const QString &text);

    AppState &m_state;
    Setting m_setting;
    std::optional<Problem> m_problem;
    Label *m_title;
    Label *m_help;
    Label *m_note;
    QPushButton *m_reset;
    QLineEdit *m_field;
};

} // namespace bridge
