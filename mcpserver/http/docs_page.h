#pragma once

#include "mcpserver/http/http_message.h"

namespace bridge {

// One of the files of resources/http, which are compiled into the program.
HttpResponse docsFile(const QString &name, const QByteArray &contentType);

} // namespace bridge
