#pragma once

#include "app/core/app_state.h"
#include "app/widgets/dialog.h"

class QCheckBox;

namespace bridge {

class SourceForm;

// A source's name and file, and the limits that are its own.
class EditSourceDialog : public Dialog {
    Q_OBJECT

public:
    EditSourceDialog(AppState &state, SourceConfig config, QWidget *parent);

private:
    void save();

    AppState &m_state;
    SourceConfig m_config;
    SourceForm *m_form;
    QLineEdit *m_maxRows;
    QLineEdit *m_timeout;
    QLineEdit *m_functions;
    QCheckBox *m_recursive;
};

} // namespace bridge
