#include "guard/policy/default_modes.h"
#include "guard/policy/masks.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace bridge::test {

class DefaultModesTest : public QObject {
    Q_OBJECT

private slots:
    void byName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("mode");
        const auto rows = [](const char *mode, const QString &names) {
            for (const QString &name : names.split(' '))
                QTest::newRow(qUtf8Printable(name)) << name << mode;
        };
        rows("partial",
             "phone Phone PHONE_NUMBER sbCustEmail telephone emailaddress 手机号 tel TelNo home-tel Fax mobile2 "
             "cellphone e_mail EMail email_id contactEmails 联系电话 客户邮箱 user手机 phone_home "
             "phone_day_time num_tel cell_number contact_number mail hometel 邮件");
        rows("redact",
             "id_card IDCardNo ssn SSN_last4 passport_no cardNumber credit_card IBAN password password_hash "
             "userPwd client_secret api_token accessToken salary BaseSalary 身份证号 密码 工资 银行卡号 api_key "
             "salary_full_time salary_to_date num_passport id_number user_pass pw_hash session_key ZSSN bankiban");
        rows("clear",
             "hotel_name hotel email_verified is_mobile token_count input_tokens has_phone phone_type name id "
             "microphone automobile secretary password_changed_at email_opt_in intel teller card_type "
             "phonetic_name classname urban 手机品牌 是否手机用户 num_emails tokenizer "
             "must_change_password receive_email email_optin user_is_mobile salary_currency scorecard_number halifax");
    }

    void byName()
    {
        QFETCH(QString, name);
        QFETCH(QString, mode);
        QCOMPARE(nameOf(modeByName({name, "TEXT"}, {})), mode);
    }

    void theTypeSettlesSomeNames()
    {
        QCOMPARE(modeByName({"email_id", "INTEGER"}, {}), ColumnMode::Clear);
        QCOMPARE(modeByName({"credit_card_id", "INTEGER"}, {}), ColumnMode::Clear);
        QCOMPARE(modeByName({"email_marketing", "tinyint(1)"}, {}), ColumnMode::Clear);
        QCOMPARE(modeByName({"passport_id", "INTEGER"}, {}), ColumnMode::Redact);
        QCOMPARE(modeByName({"mobile", "BOOLEAN"}, {}), ColumnMode::Clear);
    }

    void theOwnersWordsMatchAsWords()
    {
        const QStringList words{"birth date", "Bonus", "住址", "(.*"};
        for (const char *name : {"BirthDate", "annual_bonus", "家庭住址"})
            QCOMPARE(modeByName({name, "TEXT"}, words), ColumnMode::Redact);
        QCOMPARE(modeByName({"bonuses_paid", "TEXT"}, words), ColumnMode::Clear);
        QCOMPARE(modeByName({"phone", "TEXT"}, words), ColumnMode::Partial);
    }

    void byValues_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("values");
        QTest::addColumn<bool>("masked");
        const auto row = [](const char *name, const char *values, bool masked) {
            QTest::newRow(values) << name << values << masked;
        };
        row("contact", "ann@example.com|n/a|none", true);
        row("contact", "+55 (12) 3923-5555|+47 22 44 22 22", true);
        row("contact", "17611118944|138 0013 8000", true);
        row("contact", "(555) 010-4477|555-010-4478", true);
        for (const char *value : {"07700 900123", "06 12 34 56 78", "090-1234-5678", "010-12345678", "+1.415.555.2671",
                                  "(415) 555-2671 x12", "Ann <ann@example.com>"})
            row("contact", value, true);
        row("revenue", "15000000000", false);
        row("x", "01-02-2024|+12345678.50|01 02 2024", false);
        row("order_no", "17611118944|17611118945", false);
        row("x", "2024-01-31|2024-01-31 10:00:00|1706659200000|1706659200", false);
        row("x", "1234567.89|+12.50|20240131001|SO-2024-000123|192.168.100.200", false);
        row("x", "see you @ 5.pm|https://ann@example.com", false);
    }

    void byValues()
    {
        QFETCH(QString, name);
        QFETCH(QString, values);
        QFETCH(bool, masked);
        QCOMPARE(modeByValues({name, "TEXT"}, values.split('|')), masked ? ColumnMode::Partial : ColumnMode::Clear);
    }

    void partialMasks_data()
    {
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QByteArray>("masked");
        const auto row = [](const char *value, const char *masked) {
            QTest::newRow(QByteArray(value).toPercentEncoding()) << QByteArray(value) << QByteArray(masked);
        };
        row("17612348944", "176****8944");
        row("1761238944", "****");
        row("+55 (12) 3923-5555", "+55****5555");
        row("一二三四五六七八九十🙂", "一二三****八九十🙂");
        row("一二三四五", "****");
        row("ann@example.com", "a***@example.com");
        row("🙂x@example.com", "🙂***@example.com");
        row("ann@example.com,bob@example.com", "****");
        row("ann@example.com is her address", "****");
        row("ann@example.com\u3000secret", "****");
        row("@long_handle_name", "****");
        row("176\xff\xff\xff\xff\xff"
            "8944",
            "****");
        row("", "****");
    }

    void partialMasks()
    {
        QFETCH(QByteArray, value);
        QFETCH(QByteArray, masked);
        const auto [start, stars, end] = partialMask(value);
        QCOMPARE(start.toByteArray().append(stars).append(end), masked);
    }
};

BRIDGE_TEST(DefaultModesTest)

} // namespace bridge::test

#include "default_modes_test.moc"
