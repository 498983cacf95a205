#include "app/core/language.h"
#include "guard/core/problem.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace bridge {
namespace {

struct CatalogueEntry {
    QString source;
    QStringList translations; // One for each plural form.
    QString state;            // Empty once it is finished.
};

std::vector<CatalogueEntry> readCatalogue(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    std::vector<CatalogueEntry> entries;
    bool isPlural = false;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message")
            isPlural = xml.attributes().hasAttribute("numerus");
        if (xml.name() == u"source")
            entries.push_back({xml.readElementText()});
        if (xml.name() == u"translation")
            entries.back().state = xml.attributes().value("type").toString();
        if (xml.name() == (isPlural ? u"numerusform" : u"translation"))
            entries.back().translations << xml.readElementText();
    }
    return entries;
}

QStringList placeholdersIn(const QString &text)
{
    static const QRegularExpression placeholder(R"(%L?(\d|n))");
    QStringList found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void everySourceStringIsTranslated()
    {
        // Updates a copy of the catalogues from today's sources, as a translator would.
        const QTemporaryDir folder;
        const QStringList catalogues{"bridgemcp_zh_CN.ts", "bridgemcp_en.ts"};
        for (const QString &name : catalogues)
            QVERIFY(QFile::copy(BRIDGEMCP_SOURCE_DIR "/translations/" + name, folder.filePath(name)));
        QCOMPARE(QProcess::execute(BRIDGEMCP_CMAKE, {"-DLUPDATE=" BRIDGEMCP_LUPDATE, "-DCATALOGUES=" + folder.path(),
                                                     "-P", BRIDGEMCP_SOURCE_DIR "/translations/update.cmake"}),
                 0);

        QStringList faults;
        for (const QString &name : catalogues) {
            const std::vector<CatalogueEntry> entries = readCatalogue(folder.filePath(name));
            QVERIFY(!entries.empty());
            for (const CatalogueEntry &entry : entries) {
                if (!entry.state.isEmpty() || entry.translations.isEmpty() || entry.translations.contains(QString()))
                    faults << name + " has no finished translation of: " + entry.source;
                else if (std::ranges::any_of(entry.translations, [source = entry.source](const QString &translation) {
                             return placeholdersIn(translation) != placeholdersIn(source);
                         }))
                    faults << name + " has other placeholders for: " + entry.source;
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theOwnerReadsReasonsInChineseAndTheAiInEnglish()
    {
        const Problem problem{Reason::HiddenTable, {"payroll"}};
        applyLanguage(Language::SimplifiedChinese);
        QCOMPARE(problem.message(), "表 payroll 已隐藏。");
        QCOMPARE(problem.englishMessage(), "The table payroll is hidden.");
        applyLanguage(Language::English);
        QCOMPARE(problem.message(), problem.englishMessage());
    }
};

BRIDGE_TEST(TranslationsTest)

} // namespace bridge

#include "translations_test.moc"
