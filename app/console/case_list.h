#pragma once

#include "app/console/boundary_cases.h"

#include <QListWidget>

namespace bridge {

// The boundary cases under their headings. A click, Enter or Space chooses one.
class CaseList : public QListWidget {
    Q_OBJECT

public:
    CaseList();

signals:
    void chosen(const bridge::BoundaryCase &boundaryCase);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fill();
    void choose(const QListWidgetItem *item);

    std::vector<BoundaryCase> m_cases;
};

} // namespace bridge
