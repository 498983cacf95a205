#include "app/console/tool_form.h"

#include "app/audit/shown_text.h"
#include "app/audit/sql_highlighter.h"
#include "app/core/language.h"
#include "app/widgets/controls.h"
#include "app/widgets/label.h"

#include <QGridLayout>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMetaProperty>
#include <QPlainTextEdit>

namespace bridge {
namespace {

// Text that does not fit the schema is sent as it is.
QJsonValue argumentFrom(const QString &text, const QJsonObject &schema)
{
    const QString type = schema["type"].toString();
    if (type == u"string" || (type.isEmpty() && !text.startsWith(u'[')))
        return text;
    const bool needsBrackets = !text.trimmed().startsWith(u'[');
    const QJsonDocument list = QJsonDocument::fromJson((needsBrackets ? u'[' + text + u']' : text).toUtf8());
    if (!list.isArray())
        return text;
    const bool isScalar = type == u"integer" || type == u"number" || type == u"boolean";
    return isScalar && list.array().size() == 1 ? list.array().first() : list.array();
}

// The required ones first, in the schema's order.
QStringList argumentNames(const QJsonObject &schema)
{
    QStringList names = schema["required"].toVariant().toStringList() + schema["properties"].toObject().keys();
    names.removeDuplicates();
    return names;
}

} // namespace

QString ToolForm::Field::text() const
{
    return editor->metaObject()->userProperty().read(editor).toString();
}

void ToolForm::Field::setText(const QString &text) const
{
    editor->metaObject()->userProperty().write(editor, text);
}

ToolForm::ToolForm()
{
    setLayout(column({}));
    translated(this, [this] { retranslate(); });
}

void ToolForm::setSchema(const QJsonObject &inputSchema)
{
    if (std::exchange(m_schema, inputSchema) != inputSchema)
        rebuild();
}

void ToolForm::setSources(const QStringList &names)
{
    if (std::exchange(m_sources, names) != names)
        rebuild();
}

QJsonObject ToolForm::arguments() const
{
    QJsonObject arguments;
    for (const Field &field : m_fields) {
        if (!field.text().isEmpty())
            arguments[field.name] = argumentFrom(field.text(), field.schema);
    }
    return arguments;
}

void ToolForm::setArguments(const QJsonObject &arguments)
{
    m_fields.clear();
    m_typed.clear();
    for (auto argument = arguments.begin(); argument != arguments.end(); ++argument)
        m_typed[argument.key()] = valueText(argument.value());
    rebuild();
}

QWidgetList ToolForm::editors() const
{
    QWidgetList editors;
    for (const Field &field : m_fields)
        editors.append(field.editor);
    return editors;
}

QWidget *ToolForm::createEditor(const QString &name)
{
    if (name == u"sql") {
        auto *editor = new QPlainTextEdit;
        editor->setFont(theme::codeFont());
        editor->setTabChangesFocus(true);
        editor->setMinimumHeight(4 * editor->fontMetrics().height());
        editor->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        (new SqlHighlighter(editor))->setDocument(editor->document());
        return editor;
    }
    if (name == u"source") {
        QComboBox *choice = comboBox();
        choice->addItems(m_sources);
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return choice;
    }
    auto *line = new QLineEdit;
    connect(line, &QLineEdit::returnPressed, this, &ToolForm::submitted);
    return line;
}

void ToolForm::rebuild()
{
    constexpr int fieldsAcross = 3;
    for (const Field &field : std::exchange(m_fields, {}))
        m_typed[field.name] = field.text();
    delete std::exchange(m_grid, new QWidget);
    layout()->addWidget(m_grid);
    auto *grid = new QGridLayout(m_grid);
    grid->setContentsMargins({});
    grid->setSpacing(10);

    const QJsonObject properties = m_schema.value("properties").toObject();
    int place = 0;
    for (const QString &name : argumentNames(m_schema)) {
        const Field field{name, properties[name].toObject(), m_schema.value("required").toArray().contains(name),
                          new Label(TextStyle::Muted), createEditor(name)};
        field.editor->setObjectName(name);
        field.setText(m_typed.value(name));
        const int span = name == u"sql" ? fieldsAcross : 1;
        grid->addLayout(column({field.label, {field.editor, 1}}, 4), place / fieldsAcross, place % fieldsAcross, 1,
                        span);
        grid->setRowStretch(place / fieldsAcross, span > 1 ? 1 : 0);
        place += span;
        m_fields.push_back(field);
    }
    for (int across = 0; across < fieldsAcross; ++across)
        grid->setColumnStretch(across, 1);
    grid->setRowStretch(grid->rowCount(), properties.contains("sql") ? 0 : 1);
    retranslate();
    emit editorsChanged();
}

void ToolForm::retranslate()
{
    const QHash<QString, QString> titles{{"sql", tr("SQL")},
                                         {"params", tr("Values for ?")},
                                         {"limit", tr("Most rows")},
                                         {"source", tr("Source")},
                                         {"table", tr("Table")},
                                         {"keyword", tr("Keyword")},
                                         {"columns", tr("In columns")},
                                         {"pattern", tr("Name pattern")},
                                         {"offset", tr("Tables to skip")}};
    for (const Field &field : m_fields) {
        field.label->setText(titles.value(field.name, field.name));
        field.editor->setAccessibleName(field.label->text());
        if (auto *line = qobject_cast<QLineEdit *>(field.editor); line && !field.isRequired)
            line->setPlaceholderText(field.name == u"params" ? tr("Optional: 42, \"text\"") : tr("Optional"));
    }
}

} // namespace bridge
