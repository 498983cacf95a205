#include "app/widgets/controls.h"

#include "app/widgets/label.h"

#include <QAction>
#include <QScrollArea>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace bridge {

template <>
struct Names<ButtonKind> {
    static constexpr std::array all{"normal", "primary", "danger", "quiet", "link"};
};

namespace {

QBoxLayout *box(QBoxLayout::Direction direction, std::initializer_list<Cell> cells, int spacing)
{
    auto *layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Cell &cell : cells) {
        if (cell.widget)
            layout->addWidget(cell.widget, cell.stretch);
        else if (cell.layout)
            layout->addLayout(cell.layout, cell.stretch);
        else
            layout->addStretch(cell.stretch);
    }
    return layout;
}

class RoomyChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 10);
    }
};

// Scrolling a page must not change the choices that pass under the pointer.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

} // namespace

QPushButton *button(ButtonKind kind, std::optional<Glyph> glyph)
{
    auto *made = new QPushButton;
    made->setProperty("kind", nameOf(kind));
    made->setAutoDefault(false);
    made->setFocusPolicy(Qt::TabFocus);
    if (glyph) {
        const Token plain = kind == ButtonKind::Danger ? Token::Refused : Token::Muted;
        made->setIconSize({21, 16}); // The style leaves too little room before the text.
        made->setIcon(icon(*glyph, kind == ButtonKind::Primary ? Token::OnAccent : plain));
    }
    return made;
}

QComboBox *comboBox()
{
    auto *made = new SteadyComboBox;
    made->setFocusPolicy(Qt::StrongFocus);
    made->setItemDelegate(new RoomyChoiceDelegate(made));
    made->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return made;
}

QLineEdit *searchField()
{
    auto *field = new QLineEdit;
    field->addAction(icon(Glyph::Search), QLineEdit::LeadingPosition);
    QAction *clear = field->addAction(icon(Glyph::Close), QLineEdit::TrailingPosition);
    clear->setVisible(false);
    QObject::connect(clear, &QAction::triggered, field, &QLineEdit::clear);
    QObject::connect(field, &QLineEdit::textChanged, clear,
                     [clear](const QString &text) { clear->setVisible(!text.isEmpty()); });
    return field;
}

QWidget *rule()
{
    auto *line = new QFrame;
    line->setObjectName("rule");
    return line;
}

void describe(QWidget *control, const QString &name)
{
    control->setAccessibleName(name);
    control->setToolTip(plainToolTip(name));
}

QWidget *scrolled(QLayout *content)
{
    auto *inside = new QWidget;
    inside->setObjectName("scrolled");
    inside->setLayout(content);
    auto *area = new QScrollArea;
    area->setWidget(inside);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QWidget *scrolledForm(QLayout *content)
{
    QWidget *area = scrolled(content);
    content->parentWidget()->setMaximumWidth(1000);
    return area;
}

QBoxLayout *row(std::initializer_list<Cell> cells, int spacing)
{
    return box(QBoxLayout::LeftToRight, cells, spacing);
}

QBoxLayout *column(std::initializer_list<Cell> cells, int spacing)
{
    return box(QBoxLayout::TopToBottom, cells, spacing);
}

} // namespace bridge
