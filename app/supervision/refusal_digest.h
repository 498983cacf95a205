#pragma once

#include "guard/core/problem.h"

#include <QTimer>

namespace bridge {

// Gathers refusals into few notifications: one for a burst, and then none for a while.
class RefusalDigest : public QObject {
    Q_OBJECT

public:
    RefusalDigest(std::chrono::milliseconds gathering, std::chrono::milliseconds quiet);

    void add(int count, Code latest);
    void clear() { m_count = 0; }

signals:
    void due(int count, bridge::Code latest);

private:
    std::chrono::milliseconds m_gathering;
    int m_count = 0;
    Code m_latest{};
    QTimer m_timer;
};

} // namespace bridge
