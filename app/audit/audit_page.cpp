#include "app/audit/audit_page.h"

#include "app/audit/audit_detail.h"
#include "app/audit/audit_filter_bar.h"
#include "app/audit/audit_list.h"
#include "app/core/app_state.h"
#include "app/core/language.h"
#include "app/widgets/banner.h"
#include "app/widgets/card.h"
#include "app/widgets/controls.h"
#include "app/widgets/empty_state.h"

#include <QKeyEvent>
#include <QSplitter>
#include <QStackedLayout>

namespace bridge {

AuditPage::AuditPage(AppState &state)
    : m_state(state),
      m_search(searchField()),
      m_verify(button(ButtonKind::Normal, Glyph::Shield)),
      m_banner(new Banner),
      m_dismissBanner(button(ButtonKind::Quiet, Glyph::Close)),
      m_filters(new AuditFilterBar(state, m_search)),
      m_list(new AuditList(state, AuditList::Form::Full)),
      m_empty(new EmptyState(Glyph::Audit)),
      m_listOrEmpty(new QStackedLayout),
      m_showNewest(button(ButtonKind::Primary)),
      m_detail(new AuditDetail(state.workspace())),
      m_splitter(new QSplitter(Qt::Vertical))
{
    arrange();

    // A quick answer replaces the rows with no flicker in between.
    m_slowLoadTimer.setSingleShot(true);
    m_slowLoadTimer.setInterval(300);
    connect(&m_slowLoadTimer, &QTimer::timeout, this, &AuditPage::showListState);
    connect(m_filters, &AuditFilterBar::changed, this, [this] {
        m_slowLoadTimer.start();
        m_list->setFilter(m_filters->filter());
    });
    m_slowLoadTimer.start();

    connect(&m_list->records(), &AuditModel::stateChanged, this, &AuditPage::showListState);
    connect(m_showNewest, &QPushButton::clicked, m_list, &AuditList::scrollToTop);
    connect(m_list, &AuditList::recordChosen, m_detail, &AuditDetail::showRecord);
    connect(m_detail, &AuditDetail::failed, this, &AuditPage::showProblem);
    connect(m_detail, &AuditDetail::dismissed, m_list, &AuditList::clearSelection);
    connect(m_verify, &QPushButton::clicked, this, &AuditPage::verifyChain);
    connect(m_dismissBanner, &QPushButton::clicked, this, [this] {
        m_verifyJob.cancel();
        m_banner->hide();
    });
    translated(this, [this] { retranslate(); });
}

void AuditPage::showStatus(std::optional<Status> status)
{
    m_detail->dismiss();
    m_filters->showOnly(status);
}

void AuditPage::showRecord(qint64 id)
{
    m_filters->showOnly({});
    m_recordToSelect = id;
    m_detail->showRecord(id);
}

void AuditPage::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void AuditPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_detail->isVisible()) {
        m_list->setFocus();
        m_detail->dismiss();
    } else {
        Page::keyPressEvent(event);
    }
}

void AuditPage::arrange()
{
    m_search->setFixedWidth(250);
    addHeaderWidget(m_search);
    addHeaderWidget(m_verify);
    m_banner->addButton(m_dismissBanner);

    m_listOrEmpty->addWidget(m_list);
    m_listOrEmpty->addWidget(m_empty);
    auto *overlay = new QVBoxLayout(m_list);
    overlay->setContentsMargins(0, 44, 0, 0);
    overlay->addWidget(m_showNewest, 0, Qt::AlignHCenter | Qt::AlignTop);

    m_splitter->addWidget(new Card(m_listOrEmpty, 1));
    m_splitter->addWidget(m_detail);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setSizes({560, 440});
    m_splitter->restoreState(m_state.preferences().value("audit/split").toByteArray());
    connect(m_splitter, &QSplitter::splitterMoved, this,
            [this] { m_state.preferences().setValue("audit/split", m_splitter->saveState()); });

    body()->addWidget(m_banner);
    body()->addWidget(m_filters);
    body()->addWidget(m_splitter, 1);
}

void AuditPage::retranslate()
{
    setHeading(tr("Audit"), tr("Every call and every change, as it happens."));
    m_verify->setText(tr("Verify log"));
    m_verify->setToolTip(plainToolTip(tr("Each record is chained to the one before it by a hash. This checks the "
                                         "whole chain, to find records that were altered or removed from it.")));
    describe(m_dismissBanner, tr("Dismiss"));
    m_showNewest->setText(tr("Show new records"));
    showListState();
}

void AuditPage::showListState()
{
    const AuditModel &records = m_list->records();
    m_showNewest->setVisible(records.hasUnseen());
    if (records.isLoading() && m_slowLoadTimer.isActive())
        return;

    m_empty->setGlyph(m_filters->isNarrowing() ? Glyph::Search : Glyph::Audit);
    if (records.isLoading()) {
        m_empty->setText(tr("Searching…"), {});
    } else if (records.problem()) {
        m_empty->setGlyph(Glyph::Warning, Token::Failed);
        m_empty->setText(tr("The audit log cannot be read"), records.problem()->message());
        if (records.rowCount() > 0)
            showProblem(*records.problem());
    } else if (m_filters->isNarrowing()) {
        m_empty->setText(tr("No record matches"), tr("Try other words, or clear the filters."));
    } else {
        m_empty->setText(tr("Nothing has happened yet"), tr("Every call that Claude makes will appear here at once."));
    }
    const bool hasRows = !records.isLoading() && records.rowCount() > 0;
    m_listOrEmpty->setCurrentWidget(hasRows ? static_cast<QWidget *>(m_list) : m_empty);

    if (!hasRows || !m_recordToSelect)
        return;
    const qint64 wanted = *std::exchange(m_recordToSelect, std::nullopt);
    for (int index = 0; index < records.rowCount(); ++index) {
        if (records.rowAt(index).record().id == wanted)
            m_list->selectRow(index);
    }
}

void AuditPage::verifyChain()
{
    m_banner->present(Token::Accent, [] { return tr("Checking every record…"); });
    m_verifyJob.run([reader = AuditReader(m_state.workspace())](
                        const Cancellation &cancellation) { return reader.verify(cancellation); },
                    [this](const Result<ChainCheck> &check) { showVerdict(check); });
}

void AuditPage::showVerdict(const Result<ChainCheck> &check)
{
    if (!check) {
        showProblem(check.problem());
    } else if (check->firstBroken) {
        m_banner->present(Token::Refused, [id = *check->firstBroken] {
            return tr("The log was altered: record %L1 has been changed or removed. The records before it are intact.")
                .arg(id);
        });
    } else {
        m_banner->present(Token::Ok, [count = check->intactRecords] {
            return tr("The chain is intact. Records checked: %L1.").arg(count);
        });
    }
}

void AuditPage::showProblem(const Problem &problem)
{
    m_banner->present(Token::Failed, [problem] { return problem.message(); });
}

} // namespace bridge
