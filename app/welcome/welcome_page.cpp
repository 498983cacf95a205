#include "app/welcome/welcome_page.h"

#include "app/core/language.h"
#include "app/widgets/card.h"
#include "app/widgets/controls.h"
#include "app/widgets/empty_state.h"
#include "guard/gateway/demo.h"

namespace bridge {
namespace {

QLayout *promise(Glyph glyph, const std::function<QString()> &title, const std::function<QString()> &text)
{
    return column({row({new IconLabel(icon(glyph, Token::Accent), 18), {label(TextStyle::Strong, title), 1}}),
                   paragraph(TextStyle::Muted, text), Stretch{}},
                  4);
}

QWidget *firstStep(EmptyState *content, Glyph glyph, QPushButton *action)
{
    content->setGlyph(glyph, Token::Accent);
    content->addButton(action);
    auto *card = new Card(column({content}), 4);
    card->setMinimumHeight(230);
    return card;
}

} // namespace

WelcomePage::WelcomePage(AppState &state) : m_state(state), m_demo(button(ButtonKind::Normal, Glyph::Play))
{
    Label *title = label(TextStyle::Title, [] { return tr("Let Claude answer from your data, on your terms"); });
    title->setWordWrap(true);
    title->setAlignment(Qt::AlignCenter);

    auto *own = new EmptyState(Glyph::Database);
    auto *demo = new EmptyState(Glyph::Play);
    QPushButton *choose = button(ButtonKind::Primary, Glyph::Folder);
    QLayout *steps =
        row({{firstStep(own, Glyph::Database, choose), 1}, {firstStep(demo, Glyph::Table, m_demo), 1}}, 16);
    QBoxLayout *promises = row({{promise(
                                     Glyph::Shield, [] { return tr("Read-only"); },
                                     [] { return tr("Claude can ask questions, but never change your file."); }),
                                 1},
                                {promise(
                                     Glyph::Lock, [] { return tr("Masked"); },
                                     [] { return tr("Phone numbers, emails and salaries start masked."); }),
                                 1},
                                {promise(
                                     Glyph::Audit, [] { return tr("Audited"); },
                                     [] { return tr("Every query is recorded, whether it ran or not."); }),
                                 1}},
                               24);
    promises->setContentsMargins(8, 0, 8, 0);

    auto *content = new QWidget;
    content->setMaximumWidth(740);
    content->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    content->setLayout(column({row({Stretch{}, new IconLabel(appIcon(), 64), Stretch{}}), title, steps, promises}, 26));
    setLayout(column({Stretch{}, row({Stretch{}, {content, 100}, Stretch{}}), Stretch{}}));
    layout()->setContentsMargins(24, 20, 24, 20);

    connect(choose, &QPushButton::clicked, this, &WelcomePage::fileRequested);
    connect(m_demo, &QPushButton::clicked, this, &WelcomePage::startDemo);
    translated(this, [this, own, demo, choose] {
        own->setText(tr("Use your own data"), tr("Drop a SQLite file anywhere on this window."));
        choose->setText(tr("Choose a file…"));
        demo->setText(tr("Look around first"), tr("A made-up shop, with customers and orders."));
        m_demo->setText(tr("Try the demo"));
    });
}

void WelcomePage::startDemo()
{
    m_demo->setEnabled(false);
    m_state.write(
        this, [&workspace = m_state.workspace()](Owner &) { return createDemo(workspace, Origin::Console); },
        [this](const Result<SourceOverview> &demo) {
            m_demo->setEnabled(true);
            if (demo)
                m_state.adopt(*demo);
            else
                emit m_state.failed(demo.problem());
        });
}

} // namespace bridge
