#include "app/shell/sidebar.h"

#include "app/core/language.h"
#include "app/overview/server_pill.h"
#include "app/sources/policy_facts.h"
#include "app/widgets/controls.h"
#include "app/widgets/label.h"

#include <QListWidget>
#include <QStyledItemDelegate>

namespace bridge {
namespace {

constexpr int waitingCountRole = Qt::UserRole;

class NavigationDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() + 22};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (const int waiting = index.data(waitingCountRole).toInt()) {
            const Pill pill{QLocale().toString(waiting), Token::Accent};
            pill.paint(*painter, option.rect.adjusted(option.rect.width() - pill.size().width() - 8, 0, 0, 0));
        }
    }
};

} // namespace

Sidebar::Sidebar(AppState &state) : m_state(state), m_pages(new QListWidget), m_server(button(ButtonKind::Quiet))
{
    setObjectName("sidebar");
    setFixedWidth(std::max(196, fontMetrics().averageCharWidth() * 22));
    m_pages->setObjectName("navigation");
    m_pages->setItemDelegate(new NavigationDelegate(m_pages));
    m_pages->setIconSize({24, 18});
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Glyph glyph :
         {Glyph::Overview, Glyph::Database, Glyph::Audit, Glyph::Console, Glyph::Plug, Glyph::Settings})
        new QListWidgetItem(icon(glyph), {}, m_pages);
    m_server->setObjectName("serverState");

    auto *name = new Label(TextStyle::Heading);
    name->setText("BridgeMCP");
    QBoxLayout *brand = row({new IconLabel(appIcon(), 28), {name, 1}}, 9);
    brand->setContentsMargins(6, 0, 0, 0);
    setLayout(column({brand, {m_pages, 1}, m_server}, 16));
    layout()->setContentsMargins(10, 20, 10, 12);

    connect(m_pages, &QListWidget::currentRowChanged, this,
            [this](int page) { emit chosen(static_cast<Destination>(page)); });
    connect(m_server, &QPushButton::clicked, this, &Sidebar::serverLogRequested);
    connect(&state, &AppState::sourcesChanged, this, &Sidebar::showReviewCount);
    connect(&state.server(), &ServerSupervisor::stateChanged, this, &Sidebar::showServerState);
    translated(this, [this] { retranslate(); });
}

void Sidebar::setCurrent(Destination destination)
{
    const QSignalBlocker quiet(m_pages);
    m_pages->setCurrentRow(static_cast<int>(destination));
}

void Sidebar::retranslate()
{
    const QStringList names{tr("Overview"),     tr("Sources"),           tr("Audit"),
                            tr("Tool console"), tr("Connect to Claude"), tr("Settings")};
    for (int page = 0; page < names.size(); ++page)
        m_pages->item(page)->setText(names[page]);
    m_pages->setAccessibleName(tr("Pages"));
    showReviewCount();
    showServerState();
}

void Sidebar::showReviewCount()
{
    int waiting = 0;
    for (const SourceSnapshot &source : m_state.sources())
        waiting += countPolicy(*source).awaitingReview;
    QListWidgetItem *item = m_pages->item(static_cast<int>(Destination::Sources));
    item->setData(waitingCountRole, waiting);
    item->setToolTip(waiting ? tr("%Ln to review", nullptr, waiting) : QString());
    item->setData(Qt::AccessibleDescriptionRole, item->toolTip());
}

void Sidebar::showServerState()
{
    const Pill state = serverPill(m_state.server());
    m_server->setIcon(icon(Glyph::Server, state.color));
    m_server->setText(tr("Server: %1").arg(state.text));
    m_server->setToolTip(plainToolTip(m_state.server().detailText()));
}

} // namespace bridge
