#pragma once

#include <QJsonObject>
#include <QWidget>

#include <vector>

namespace bridge {

class Label;

// A field for each argument in a tool's schema. It checks nothing, so that the owner sees the server's own answer.
class ToolForm : public QWidget {
    Q_OBJECT

public:
    ToolForm();

    // What was typed stays in the fields of the same name.
    void setSchema(const QJsonObject &inputSchema);
    void setSources(const QStringList &names);

    QJsonObject arguments() const;
    void setArguments(const QJsonObject &arguments);

    QWidgetList editors() const;

signals:
    void editorsChanged();
    void submitted();

private:
    struct Field {
        QString name;
        QJsonObject schema;
        bool isRequired;
        Label *label;
        QWidget *editor; // Its user property is its text.

        QString text() const;
        void setText(const QString &text) const;
    };

    QWidget *createEditor(const QString &name);
    void rebuild();
    void retranslate();

    QJsonObject m_schema;
    QStringList m_sources;
    QHash<QString, QString> m_typed;
    std::vector<Field> m_fields;
    QWidget *m_grid = nullptr;
};

} // namespace bridge
