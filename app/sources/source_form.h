#pragma once

#include "guard/policy/policy.h"

#include <QWidget>

class QLineEdit;

namespace bridge {

// What a source is called and where it is.
class SourceForm : public QWidget {
    Q_OBJECT

public:
    // Until the owner types a name, the file suggests one that is not in `takenNames`.
    SourceForm(const SourceConfig &config, QStringList takenNames);

    bool isComplete() const;
    // Leaves the other members of `config` alone.
    SourceConfig appliedTo(SourceConfig config) const;

    // Empty if the owner cancels.
    static QString askForFile(QWidget *parent, const QString &start = {});
    static QString suggestedName(const QString &path, const QStringList &takenNames);

signals:
    void edited();

private:
    QStringList m_takenNames;
    bool m_nameIsChosen;
    QLineEdit *m_path;
    QLineEdit *m_name;
    QLineEdit *m_description;
};

// A caption above a control, which it also names for screen readers.
QLayout *captioned(const QString &caption, QWidget *control);

} // namespace bridge
