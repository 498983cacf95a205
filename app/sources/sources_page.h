#pragma once

#include "app/core/app_state.h"
#include "app/widgets/page.h"

class QComboBox;
class QPushButton;

namespace bridge {

class Banner;
class EmptyState;
class Label;
class PolicyTree;
class PreviewPane;

// One source at a time: what Claude may see of it, beside what Claude then sees.
class SourcesPage : public Page {
    Q_OBJECT

public:
    explicit SourcesPage(AppState &state);

    void select(qint64 sourceId);
    void focusSearch() override;

signals:
    void addRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *createEditor();
    void retranslate();
    void showSources();
    void showNotices();
    void requestChanges(const std::vector<TableChange> &changes);
    void applyChanges(const QString &source, const std::vector<TableChange> &changes);
    void refreshSource();
    void confirmRemoval();

    AppState &m_state;
    qint64 m_selectedId;
    SourceSnapshot m_source;

    QPushButton *m_add;
    EmptyState *m_empty;
    QWidget *m_editor;
    QComboBox *m_chooser;
    Label *m_summary;
    Label *m_path;
    QPushButton *m_refresh;
    QPushButton *m_edit;
    QPushButton *m_remove;
    Banner *m_unavailable;
    Banner *m_review;
    QPushButton *m_startReview;
    QPushButton *m_keepHidden;
    PolicyTree *m_tree;
    PreviewPane *m_preview;
};

} // namespace bridge
