#pragma once

#include <QTableView>

namespace bridge {

class ResultModel;

// Shows a tool's rows, with masked columns marked. The Copy shortcut copies the selected cells.
class ResultGrid : public QTableView {
    Q_OBJECT

public:
    ResultGrid();

    // Reads `columns`, `masked_columns` and `rows`.
    void setReply(const QJsonObject &reply);
    // Scrolls to the column called `name`, if there is one.
    void revealColumn(const QString &name);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    ResultModel *m_model;
};

} // namespace bridge
