#include "app/sources/add_source_dialog.h"

#include "app/sources/policy_text.h"
#include "app/sources/policy_tree.h"
#include "app/sources/source_form.h"
#include "app/widgets/banner.h"
#include "app/widgets/card.h"

#include <QProgressBar>

namespace bridge {

// Shared with the writing thread.
struct AddSourceDialog::Registration {
    Cancellation cancellation;
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;
    QString unconfirmedName; // Only that thread touches it.
};

namespace {

QStringList sourceNames(const AppState &state)
{
    QStringList names;
    for (const SourceSnapshot &source : state.sources())
        names << source->config.name;
    return names;
}

SourceOverview withEveryTableShown(const SourceOverview &source)
{
    std::vector<TableChange> changes;
    changes.reserve(source.tables.size());
    for (const TableOverview &table : source.tables)
        changes.push_back({.table = table.policy.schema.name, .visible = true});
    return withChanges(source, changes);
}

} // namespace

AddSourceDialog::AddSourceDialog(AppState &state, const QString &path, QWidget *parent)
    : Dialog(parent),
      m_state(state),
      m_registration(std::make_shared<Registration>()),
      m_form(new SourceForm({.path = path}, sourceNames(state))),
      m_progress(new QProgressBar),
      m_status(new Label(TextStyle::Strong)),
      m_masked(paragraph()),
      m_tree(new PolicyTree),
      m_treeCard(new Card(column({m_tree}), 10))
{
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Reading the file"));
    body()->addLayout(column({m_form, m_progress, column({m_status, m_masked}, 3), {m_treeCard, 1}}, 12), 1);
    body()->addStretch();

    connect(m_form, &SourceForm::edited, this, [this] { setStep(m_step); });
    connect(m_tree, &PolicyTree::changesRequested, this, &AddSourceDialog::revise);
    connect(&m_progressTimer, &QTimer::timeout, this, &AddSourceDialog::showProgress);
    connect(actionButton(), &QPushButton::clicked, this, [this] { m_step == Step::Form ? read() : save(); });
    setStep(Step::Form);
    m_form->setFocus();
    setMinimumWidth(600);
    fitHeight();
}

AddSourceDialog::~AddSourceDialog()
{
    m_registration->cancellation.cancel();
    // This runs after the registration, however far that got.
    const auto withdraw = [registration = m_registration](Owner &owner) -> Result<> {
        return registration->unconfirmedName.isEmpty() ? Done{} : owner.removeSource(registration->unconfirmedName);
    };
    m_state.write(withdraw);
}

void AddSourceDialog::reject()
{
    if (m_step != Step::Saving)
        Dialog::reject();
}

void AddSourceDialog::setStep(Step step)
{
    m_step = step;
    const bool isReview = step >= Step::Review;
    if (isReview) {
        setHeading(tr("Review what Claude will see"),
                   tr("Nothing is shared until you confirm. Columns that look sensitive are already masked, and you "
                      "can change any of this later."));
    } else {
        setHeading(tr("Add a source"),
                   tr("BridgeMCP only reads the file, where it is. It is never changed or copied."));
    }
    m_form->setVisible(!isReview);
    m_form->setEnabled(step == Step::Form);
    m_progress->setVisible(step == Step::Reading);
    m_status->setVisible(step != Step::Form);
    m_masked->setVisible(isReview && !m_masked->text().isEmpty());
    m_treeCard->setVisible(isReview);
    m_tree->setEnabled(step == Step::Review);
    actionButton()->setText(isReview ? tr("Share with Claude") : tr("Continue"));
    actionButton()->setEnabled(step == Step::Form ? m_form->isComplete() : step == Step::Review && m_pending.empty());
    actionButton()->setDefault(!isReview); // Enter in the search field must not share anything.
    cancelButton()->setEnabled(step != Step::Saving);
    if (step == Step::Reading)
        m_progressTimer.start(std::chrono::milliseconds(50));
    else
        m_progressTimer.stop();
}

void AddSourceDialog::read()
{
    banner()->hide();
    m_registration->total = 0;
    setStep(Step::Reading);
    showProgress();
    fitHeight();
    const auto add = [config = m_form->appliedTo({}), registration = m_registration](Owner &owner) {
        const auto report = [&](int done, int total) {
            registration->done = done;
            registration->total = total;
        };
        return attempt([&] {
            auto stored = std::make_shared<const SourceOverview>(
                owner.addSource(config, InitialVisibility::Hidden, report, registration->cancellation).value());
            registration->unconfirmedName = stored->config.name;
            return Review{stored, std::make_shared<const SourceOverview>(withEveryTableShown(*stored))};
        });
    };
    m_state.write(this, add, [this](const Result<Review> &review) {
        if (!review) {
            showProblem(review.problem(), Step::Form);
            return;
        }
        m_review.stored = review->stored;
        showDraft(review->draft);
        const QPoint middle = geometry().center();
        resize(width(), std::clamp(parentWidget()->window()->height() - 60, 480, 680));
        move(pos() + middle - geometry().center());
        m_tree->focusSearch();
    });
}

void AddSourceDialog::showProgress()
{
    const int total = m_registration->total;
    const int done = m_registration->done;
    m_progress->setRange(0, total);
    m_progress->setValue(done);
    m_status->setText(total ? tr("Looking for sensitive columns: table %L1 of %L2").arg(done).arg(total)
                            : tr("Reading the file"));
}

void AddSourceDialog::revise(const std::vector<TableChange> &changes)
{
    m_pending.insert(m_pending.end(), changes.begin(), changes.end());
    setStep(Step::Review);
    m_revision.run([draft = m_review.draft, pending = m_pending] { return withChanges(*draft, pending); },
                   [this](SourceOverview draft) {
                       const std::vector<Obstacle> obstacles = obstaclesTo(std::exchange(m_pending, {}), draft);
                       banner()->hide();
                       if (!obstacles.empty()) {
                           banner()->present(Token::Accent, [obstacles] {
                               return PolicyText::obstacleLines(obstacles) + '\n'
                                      + tr("You can override this later, under Sources.");
                           });
                       }
                       showDraft(std::make_shared<const SourceOverview>(std::move(draft)));
                   });
}

void AddSourceDialog::showDraft(SourceSnapshot draft)
{
    m_review.draft = std::move(draft);
    m_tree->setSource(m_review.draft);
    m_masked->setText(PolicyText::maskedNames(*m_review.draft));
    m_status->setText(PolicyText::summary(countPolicy(*m_review.draft)));
    setStep(Step::Review);
}

void AddSourceDialog::save()
{
    setStep(Step::Saving);
    const auto share = [review = m_review, registration = m_registration](Owner &owner) {
        auto shared = owner.changePolicy(review.stored->config.name, changesBetween(*review.stored, *review.draft));
        if (shared)
            registration->unconfirmedName.clear();
        return shared;
    };
    m_state.write(this, share, [this](const Result<SourceOverview> &source) {
        if (!source) {
            showProblem(source.problem(), Step::Review);
            return;
        }
        m_state.adopt(*source);
        emit added(source->config.id);
        accept();
    });
}

void AddSourceDialog::showProblem(const Problem &problem, Step backTo)
{
    setStep(backTo);
    banner()->present(Token::Refused, [problem] { return PolicyText::trouble(problem); });
    fitHeight();
}

} // namespace bridge
