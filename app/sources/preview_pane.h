#pragma once

#include "app/sources/policy_model.h"
#include "app/theme/icons.h"

#include <QWidget>

class QStackedLayout;

namespace bridge {

class Banner;
class EmptyState;
class Label;
class ResultGrid;

// What Claude sees: a table's first rows, through the real guard.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    explicit PreviewPane(AppState &state);

    // `item` belongs to `source`. It may be empty.
    void present(const SourceSnapshot &source, const PolicyItem &item);

private:
    void refresh();
    void load();
    void showMessage(Glyph glyph, const QString &title, const QString &explanation);

    AppState &m_state;
    SourceSnapshot m_source;
    PolicyItem m_item;
    const TableOverview *m_loaded = nullptr; // Whose rows are in the grid, or on their way.
    Job m_job;

    Label *m_title;
    Label *m_table;
    Banner *m_note;
    ResultGrid *m_grid;
    EmptyState *m_message;
    QStackedLayout *m_content;
};

} // namespace bridge
