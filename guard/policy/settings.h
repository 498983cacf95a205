#pragma once

#include "guard/core/names.h"

#include <array>
#include <map>

namespace bridge {

enum class Setting {
    MaxRows,
    MaxResultBytes,
    QueryTimeoutMs,
    RowsPerHour,
    CallsPerMinute,
    MaskColumnPatterns,
    Port,
    DatabaseUrl,
};

template <>
struct Names<Setting> {
    static constexpr std::array all{"MAX_ROWS",      "MAX_RESULT_BYTES", "QUERY_TIMEOUT_MS",
                                    "ROWS_PER_HOUR", "CALLS_PER_MINUTE", "MASK_COLUMN_PATTERNS",
                                    "PORT",          "DATABASE_URL"};
};

struct NumberRange {
    int lowest;
    int highest;
};

QString defaultValue(Setting setting);
std::optional<NumberRange> numberRange(Setting setting); // Nothing for a text setting.

// These throw Failure. `shownAs` is what the user called the setting.
Setting settingNamed(const QString &name);
void checkSetting(Setting setting, const QString &value, const QString &shownAs);

// From the weakest to the strongest.
enum class SettingOrigin { Default, Stored, EnvFile, Environment };

template <>
struct Names<SettingOrigin> {
    static constexpr std::array all{"default", "stored", "env-file", "environment"};
};

struct SettingValue {
    QString text;
    SettingOrigin origin = SettingOrigin::Default;
};

using SettingValues = std::map<Setting, SettingValue>;

// The settings in force.
struct Settings {
    // Gives the others their defaults.
    explicit Settings(SettingValues given = {});

    SettingValues values; // Every setting.
    int maxRows;
    int maxResultBytes;
    int queryTimeoutMs;
    int rowsPerHour;    // 0: no limit.
    int callsPerMinute; // 0: no limit.
    QStringList maskWords;
    int port;
    bool paused = false;
};

} // namespace bridge
