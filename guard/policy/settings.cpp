#include "guard/policy/settings.h"

#include "guard/core/result.h"

namespace bridge {
namespace {

struct SettingRule {
    const char *defaultText;
    std::optional<NumberRange> range;
};

constexpr std::array<SettingRule, Names<Setting>::all.size()> settingRules{{
    {"200", NumberRange{1, 100'000}},
    {"65536", NumberRange{1024, 128 * 1024 * 1024}},
    {"3000", NumberRange{1, 3'600'000}},
    {"50000", NumberRange{0, 2'000'000'000}},
    {"1200", NumberRange{1, 2'000'000'000}},
    {"", std::nullopt},
    {"8050", NumberRange{0, 65535}},
    {"sqlite:///bridgemcp.db", std::nullopt},
}};

} // namespace

QString defaultValue(Setting setting)
{
    return QString::fromLatin1(settingRules.at(size_t(setting)).defaultText);
}

std::optional<NumberRange> numberRange(Setting setting)
{
    return settingRules.at(size_t(setting)).range;
}

Setting settingNamed(const QString &name)
{
    if (const auto setting = fromName<Setting>(name.toUpper()))
        return *setting;
    fail(Reason::UnknownSetting, {name, allNames<Setting>().join(", ")});
}

void checkSetting(Setting setting, const QString &value, const QString &shownAs)
{
    const auto range = numberRange(setting);
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    if (range && (!isNumber || number < range->lowest || number > range->highest))
        fail(Reason::InvalidNumber, {shownAs, QString::number(range->lowest), QString::number(range->highest), value});
}

Settings::Settings(SettingValues given) : values(std::move(given))
{
    for (size_t index = 0; index < settingRules.size(); ++index)
        values.try_emplace(Setting(index), SettingValue{defaultValue(Setting(index))});

    const auto number = [this](Setting setting) { return values[setting].text.toInt(); };
    maxRows = number(Setting::MaxRows);
    maxResultBytes = number(Setting::MaxResultBytes);
    queryTimeoutMs = number(Setting::QueryTimeoutMs);
    rowsPerHour = number(Setting::RowsPerHour);
    callsPerMinute = rowsPerHour == 0 ? 0 : number(Setting::CallsPerMinute);
    port = number(Setting::Port);

    // Chinese keyboards type a full-width comma.
    for (const QString &word : QString(values[Setting::MaskColumnPatterns].text).replace(u'，', u',').split(u',')) {
        if (!word.trimmed().isEmpty())
            maskWords += word.trimmed();
    }
}

} // namespace bridge
