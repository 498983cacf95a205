#include "app/core/language.h"

#include "app/core/broadcast.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace bridge {
namespace {

QLocale localeFor(Language language)
{
    const QLocale system = QLocale::system();
    const bool systemIsChinese = QLocale(system.uiLanguages().value(0)).language() == QLocale::Chinese;
    if (language == Language::SimplifiedChinese || (language == Language::System && systemIsChinese))
        return {QLocale::Chinese, QLocale::China};
    return system.language() == QLocale::English ? system : QLocale(QLocale::English, QLocale::UnitedStates);
}

} // namespace

void applyLanguage(Language language)
{
    const QLocale locale = localeFor(language);
    QLocale::setDefault(locale);

    qDeleteAll(qApp->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const QString suffix = locale.language() == QLocale::Chinese ? "_zh_CN" : "_en";
    // Qt's own catalogue has the standard buttons, menus and file dialogs.
    for (const QString &catalogue :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase", QString(":/translations/bridgemcp")}) {
        auto *translator = new QTranslator(qApp);
        if (translator->load(catalogue + suffix))
            QCoreApplication::installTranslator(translator);
    }
    emit Broadcast::instance()->languageChanged();
}

void translated(QObject *context, const std::function<void()> &retranslate)
{
    retranslate();
    QObject::connect(Broadcast::instance(), &Broadcast::languageChanged, context, retranslate);
}

} // namespace bridge
