#pragma once

#include <QDialog>

namespace bridge {

class ServerSupervisor;

// The state of the app's server, why it failed, and its log.
class ServerLogDialog : public QDialog {
    Q_OBJECT

public:
    explicit ServerLogDialog(ServerSupervisor &server, QWidget *parent = nullptr);
};

} // namespace bridge
