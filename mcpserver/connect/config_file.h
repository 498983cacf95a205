#pragma once

#include <QString>

#include <optional>

namespace bridge {

// Another program's config, as it was when it was read. These throw Failure.
class ConfigFile {
public:
    explicit ConfigFile(QString path);

    const QString &path() const { return m_path; }
    QByteArray text() const { return m_text.value_or(QByteArray()); }

    void checkWritable() const;

    // Backs the file up and replaces it in one step, keeping its permissions and any link to it.
    // Gives the backup's path, which is empty for a new file.
    QString replace(const QByteArray &text) const;

private:
    QString backUp() const;

    QString m_path;
    std::optional<QByteArray> m_text; // Nothing if there is no file.
};

} // namespace bridge
