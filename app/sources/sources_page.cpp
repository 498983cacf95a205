#include "app/sources/sources_page.h"

#include "app/core/language.h"
#include "app/sources/edit_source_dialog.h"
#include "app/sources/policy_text.h"
#include "app/sources/policy_tree.h"
#include "app/sources/preview_pane.h"
#include "app/widgets/banner.h"
#include "app/widgets/card.h"
#include "app/widgets/empty_state.h"

#include <QShortcut>
#include <QSplitter>

namespace bridge {
namespace {

constexpr auto selectedSourceKey = "sources/selected";
constexpr auto sourcesSplitKey = "sources/splitter";

} // namespace

SourcesPage::SourcesPage(AppState &state)
    : m_state(state),
      m_selectedId(state.preferences().value(selectedSourceKey).toLongLong()),
      m_add(button(ButtonKind::Primary, Glyph::Add)),
      m_empty(new EmptyState(Glyph::Database)),
      m_chooser(comboBox()),
      m_summary(new Label),
      m_path(new Label(TextStyle::Muted)),
      m_refresh(button(ButtonKind::Quiet, Glyph::Refresh)),
      m_edit(button(ButtonKind::Quiet, Glyph::Edit)),
      m_remove(button(ButtonKind::Quiet, Glyph::Trash)),
      m_unavailable(new Banner),
      m_review(new Banner),
      m_startReview(button()),
      m_keepHidden(button()),
      m_tree(new PolicyTree),
      m_preview(new PreviewPane(state))
{
    addHeaderWidget(m_add);
    m_editor = createEditor();
    body()->addWidget(m_editor, 1);
    body()->addWidget(m_empty, 1);

    connect(m_add, &QPushButton::clicked, this, &SourcesPage::addRequested);
    connect(m_chooser, &QComboBox::activated, this, [this] { select(m_chooser->currentData().toLongLong()); });
    connect(m_refresh, &QPushButton::clicked, this, &SourcesPage::refreshSource);
    new QShortcut(QKeySequence::Refresh, m_editor, m_refresh, &QPushButton::click);
    connect(m_edit, &QPushButton::clicked, this,
            [this] { (new EditSourceDialog(m_state, m_source->config, this))->open(); });
    connect(m_remove, &QPushButton::clicked, this, &SourcesPage::confirmRemoval);
    connect(m_startReview, &QPushButton::clicked, this, [this] { m_tree->setScope(PolicyScope::AwaitingReview); });
    connect(m_keepHidden, &QPushButton::clicked, this,
            [this] { applyChanges(m_source->config.name, keepUnreviewedHidden(*m_source)); });
    connect(m_tree, &PolicyTree::changesRequested, this, &SourcesPage::requestChanges);
    connect(m_tree, &PolicyTree::currentItemChanged, this,
            [this] { m_preview->present(m_tree->source(), m_tree->currentItem()); });
    connect(&state, &AppState::sourcesChanged, this, &SourcesPage::showSources);
    translated(this, [this] { retranslate(); });
}

void SourcesPage::select(qint64 sourceId)
{
    m_selectedId = sourceId;
    m_state.preferences().setValue(selectedSourceKey, sourceId);
    showSources();
}

void SourcesPage::focusSearch()
{
    m_tree->focusSearch();
}

void SourcesPage::showEvent(QShowEvent *event)
{
    if (m_state.hasSources())
        m_state.reloadSources();
    Page::showEvent(event);
}

QWidget *SourcesPage::createEditor()
{
    m_chooser->setMinimumWidth(160);
    m_chooser->setMaximumWidth(260);
    m_summary->setElided(Qt::ElideRight);
    m_review->addButton(m_keepHidden);
    m_review->addButton(m_startReview);

    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(new Card(column({m_tree}), 10));
    splitter->addWidget(new Card(column({m_preview}), 10));
    splitter->setStretchFactor(1, 1);
    if (!splitter->restoreState(m_state.preferences().value(sourcesSplitKey).toByteArray()))
        splitter->setSizes({390, 390});
    connect(splitter, &QSplitter::splitterMoved, this,
            [this, splitter] { m_state.preferences().setValue(sourcesSplitKey, splitter->saveState()); });

    auto *editor = new QWidget;
    QBoxLayout *bar = row({m_chooser, {column({m_summary, m_path}, 1), 1}, row({m_refresh, m_edit, m_remove}, 2)}, 14);
    editor->setLayout(column({new Card(bar, 10), m_unavailable, m_review, {splitter, 1}}, 12));
    return editor;
}

void SourcesPage::retranslate()
{
    setHeading(tr("Sources"), tr("Choose what Claude may see. Changes hold from its next call."));
    m_add->setText(tr("Add source"));
    m_empty->setText(tr("No sources yet"), tr("Add a SQLite file, or drop one on this window."));
    m_chooser->setAccessibleName(tr("Source"));
    describe(m_refresh, tr("Read the tables again"));
    describe(m_edit, tr("Edit source"));
    describe(m_remove, tr("Remove source"));
    m_startReview->setText(tr("Review"));
    m_keepHidden->setText(tr("Keep hidden"));
    showSources();
}

void SourcesPage::showSources()
{
    const auto &sources = m_state.sources();
    m_source = sources.empty() ? nullptr : sources.front();
    m_chooser->clear();
    for (const SourceSnapshot &source : sources) {
        const bool wantsAttention = source->unavailable || countPolicy(*source).awaitingReview > 0;
        m_chooser->addItem(wantsAttention ? icon(Glyph::Warning, Token::Failed) : icon(Glyph::Database, Token::Accent),
                           source->config.name, source->config.id);
        if (source->config.id == m_selectedId) {
            m_source = source;
            m_chooser->setCurrentIndex(m_chooser->count() - 1);
        }
    }
    m_editor->setVisible(m_source != nullptr);
    m_empty->setVisible(!m_source && m_state.hasSources());
    m_tree->setSource(m_source);
    if (m_source)
        showNotices();
}

void SourcesPage::showNotices()
{
    const PolicyCounts counts = countPolicy(*m_source);
    m_summary->setText(PolicyText::summary(counts));
    const QString path = QDir::toNativeSeparators(m_source->config.path);
    m_path->setText(m_source->config.description.isEmpty() ? path : m_source->config.description);
    m_path->setElided(m_source->config.description.isEmpty() ? Qt::ElideMiddle : Qt::ElideRight);
    m_chooser->setToolTip(plainToolTip(path));

    if (m_source->unavailable)
        m_unavailable->present(Token::Failed,
                               [problem = *m_source->unavailable] { return PolicyText::trouble(problem); });
    else
        m_unavailable->hide();
    if (counts.awaitingReview > 0) {
        m_review->present(Token::Accent, [count = counts.awaitingReview] {
            return tr("%Ln table(s) or column(s) appeared or changed. Claude cannot see them until you decide.",
                      nullptr, count);
        });
    } else {
        m_review->hide();
    }
}

void SourcesPage::requestChanges(const std::vector<TableChange> &changes)
{
    // Checked in the queue of writes, so that choices take effect in the order in which they were made.
    struct Outcome {
        std::vector<Obstacle> obstacles;
        std::optional<SourceOverview> changed;
    };
    const auto applyUnlessObstructed = [source = m_source, changes](Owner &owner) {
        return attempt([&] {
            Outcome outcome{obstaclesTo(changes, withChanges(*source, changes))};
            if (outcome.obstacles.empty())
                outcome.changed = owner.changePolicy(source->config.name, changes).value();
            return outcome;
        });
    };
    m_state.write(
        this, applyUnlessObstructed, [this, name = m_source->config.name, changes](const Result<Outcome> &outcome) {
            if (!outcome) {
                emit m_state.failed(outcome.problem());
                return;
            }
            if (outcome->changed) {
                m_state.adopt(*outcome->changed);
                return;
            }
            const std::vector<Obstacle> &obstacles = outcome->obstacles;
            Dialog *question = confirm(
                this, tr("Show withheld data to Claude?"),
                PolicyText::obstacleLines(obstacles) + "\n\n"
                    + tr("If you go on, Claude may learn through it what you have hidden or masked elsewhere."),
                tr("Show anyway"), [this, name, all = overriding(changes, obstacles)] { applyChanges(name, all); });
            if (const auto rest = avoiding(changes, obstacles); !rest.empty()) {
                QPushButton *others = question->addAlternative(tr("Change only the others"));
                connect(others, &QPushButton::clicked, this, [this, name, rest] { applyChanges(name, rest); });
            }
        });
}

void SourcesPage::applyChanges(const QString &source, const std::vector<TableChange> &changes)
{
    m_state.changeSource([source, changes](Owner &owner) { return owner.changePolicy(source, changes); });
}

void SourcesPage::refreshSource()
{
    m_state.changeSource([name = m_source->config.name](Owner &owner) { return owner.refreshSource(name); });
}

void SourcesPage::confirmRemoval()
{
    const QString name = m_source->config.name;
    confirm(this, tr("Remove %1?").arg(name),
            tr("Claude loses access, and your choices for its tables are forgotten. The file and the audit log stay "
               "as they are."),
            tr("Remove"), [this, name] { m_state.write([name](Owner &owner) { return owner.removeSource(name); }); });
}

} // namespace bridge
