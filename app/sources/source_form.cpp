#include "app/sources/source_form.h"

#include "app/widgets/controls.h"
#include "app/widgets/label.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace bridge {

SourceForm::SourceForm(const SourceConfig &config, QStringList takenNames)
    : m_takenNames(std::move(takenNames)),
      m_nameIsChosen(!config.name.isEmpty()),
      m_path(new QLineEdit),
      m_name(new QLineEdit(config.name)),
      m_description(new QLineEdit(config.description))
{
    QPushButton *choose = button(ButtonKind::Normal, Glyph::Folder);
    choose->setText(tr("Choose…"));
    m_description->setPlaceholderText(tr("Optional. It tells Claude what this data is about."));
    QBoxLayout *file = row({{captioned(tr("SQLite file"), m_path), 1}});
    file->addWidget(choose, 0, Qt::AlignBottom);
    setLayout(column({file, captioned(tr("Name"), m_name), captioned(tr("Description"), m_description)}, 12));
    setFocusProxy(m_path);

    connect(choose, &QPushButton::clicked, this, [this] {
        if (const QString path = askForFile(this, m_path->text()); !path.isEmpty())
            m_path->setText(QDir::toNativeSeparators(path));
    });
    connect(m_name, &QLineEdit::textEdited, this, [this] { m_nameIsChosen = true; });
    connect(m_name, &QLineEdit::textChanged, this, &SourceForm::edited);
    connect(m_path, &QLineEdit::textChanged, this, [this](const QString &path) {
        if (!m_nameIsChosen)
            m_name->setText(path.isEmpty() ? QString() : suggestedName(path, m_takenNames));
        emit edited();
    });
    m_path->setText(QDir::toNativeSeparators(config.path));
}

bool SourceForm::isComplete() const
{
    return !m_path->text().isEmpty() && !m_name->text().trimmed().isEmpty();
}

SourceConfig SourceForm::appliedTo(SourceConfig config) const
{
    config.path = QDir::fromNativeSeparators(m_path->text());
    config.name = m_name->text().trimmed();
    config.description = m_description->text().trimmed();
    return config;
}

QString SourceForm::suggestedName(const QString &path, const QStringList &takenNames)
{
    static const QRegularExpression unusable(R"([^\p{L}\p{Nd}_-]+)");
    QString stem = QFileInfo(path).completeBaseName().replace(unusable, " ").left(56).trimmed().replace(' ', '_');
    if (stem.isEmpty())
        stem = "data";
    QString name = stem;
    for (int number = 2; takenNames.contains(name, Qt::CaseInsensitive); ++number)
        name = stem + '_' + QString::number(number);
    return name;
}

QString SourceForm::askForFile(QWidget *parent, const QString &start)
{
    return QFileDialog::getOpenFileName(parent, tr("Choose a SQLite file"), start.isEmpty() ? QDir::homePath() : start,
                                        tr("SQLite databases (*.db *.db3 *.sqlite *.sqlite3);;All files (*)"));
}

QLayout *captioned(const QString &caption, QWidget *control)
{
    auto *label = new Label(TextStyle::Strong);
    label->setText(caption);
    control->setAccessibleName(caption);
    return column({label, control}, 4);
}

} // namespace bridge
