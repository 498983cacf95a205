#pragma once

#include "app/core/app_state.h"
#include "app/widgets/dialog.h"

class QProgressBar;

namespace bridge {

class PolicyTree;
class SourceForm;

// Choose a file, wait while it is read, then review it. The source is registered with every table hidden, and
// is opened up only when the review is confirmed, so an AI that is already connected gets no early look.
class AddSourceDialog : public Dialog {
    Q_OBJECT

public:
    AddSourceDialog(AppState &state, const QString &path, QWidget *parent);
    ~AddSourceDialog() override;

    void reject() override;

signals:
    void added(qint64 sourceId);

private:
    enum class Step { Form, Reading, Review, Saving };
    struct Registration;
    struct Review {
        SourceSnapshot stored;
        SourceSnapshot draft;
    };

    void setStep(Step step);
    void read();
    void showProgress();
    void revise(const std::vector<TableChange> &changes);
    void showDraft(SourceSnapshot draft);
    void save();
    void showProblem(const Problem &problem, Step backTo);

    AppState &m_state;
    Step m_step = Step::Form;
    std::shared_ptr<Registration> m_registration;
    Review m_review;
    std::vector<TableChange> m_pending; // Not yet in the draft.
    Job m_revision;
    QTimer m_progressTimer;

    SourceForm *m_form;
    QProgressBar *m_progress;
    Label *m_status;
    Label *m_masked;
    PolicyTree *m_tree;
    QWidget *m_treeCard;
};

} // namespace bridge
