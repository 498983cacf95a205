#include "app/console/case_list.h"

#include "app/audit/audit_wording.h"
#include "app/core/language.h"
#include "app/widgets/label.h"

#include <QKeyEvent>

namespace bridge {

CaseList::CaseList()
{
    setObjectName("cases");
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setIconSize({15, 15});
    connect(this, &QListWidget::itemClicked, this, &CaseList::choose);
    translated(this, [this] { fill(); });
}

void CaseList::keyPressEvent(QKeyEvent *event)
{
    const bool isChoice =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (isChoice)
        choose(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

void CaseList::fill()
{
    setAccessibleName(tr("Examples"));
    m_cases = boundaryCases();
    clear();
    const int lineHeight = fontMetrics().height() + 10;
    for (size_t index = 0; index < m_cases.size(); ++index) {
        const BoundaryCase &example = m_cases[index];
        if (index == 0 || example.group != m_cases[index - 1].group) {
            auto *heading = new QListWidgetItem(example.group, this);
            heading->setFlags(Qt::NoItemFlags);
            heading->setSizeHint({0, lineHeight + (index == 0 ? 0 : 8)});
            heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
            heading->setFont(theme::font(0.92, QFont::DemiBold));
        }
        const Status expected = !example.expected              ? Status::Ok
                                : isRefusal(*example.expected) ? Status::Rejected
                                                               : Status::Error;
        const Pill pill = AuditWording::status(expected);
        auto *item = new QListWidgetItem(icon(*pill.glyph, pill.color), example.title, this);
        item->setSizeHint({0, lineHeight});
        item->setData(Qt::UserRole, int(index));
        item->setToolTip(plainToolTip(example.title + u'\n' + tr("Expected: %1").arg(pill.text)));
    }
}

void CaseList::choose(const QListWidgetItem *item)
{
    if (item && item->data(Qt::UserRole).isValid())
        emit chosen(m_cases.at(item->data(Qt::UserRole).toInt()));
}

} // namespace bridge
