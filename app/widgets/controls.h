#pragma once

#include "app/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace bridge {

// Qt's own controls, made the way that the style sheet expects.

enum class ButtonKind { Normal, Primary, Danger, Quiet, Link };

QPushButton *button(ButtonKind kind = ButtonKind::Normal, std::optional<Glyph> glyph = {});
QComboBox *comboBox();
QLineEdit *searchField();
QWidget *rule();

// Names a control that shows no text, for the tooltip and for screen readers.
void describe(QWidget *control, const QString &name);

// Scrolls `content` vertically where it does not fit.
QWidget *scrolled(QLayout *content);
// The same, but no wider than is easy to read across.
QWidget *scrolledForm(QLayout *content);

// One thing in a row or a column.
struct Stretch {};
struct Cell {
    Cell(QWidget *widget, int stretch = 0) : widget(widget), stretch(stretch) {}
    Cell(QLayout *layout, int stretch = 0) : layout(layout), stretch(stretch) {}
    Cell(Stretch) : stretch(1) {}

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int stretch;
};

// Layouts with no margins.
QBoxLayout *row(std::initializer_list<Cell> cells, int spacing = 8);
QBoxLayout *column(std::initializer_list<Cell> cells, int spacing = 8);

} // namespace bridge
