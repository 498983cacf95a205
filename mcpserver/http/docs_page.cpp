#include "mcpserver/http/docs_page.h"

#include <QResource>

namespace bridge {

HttpResponse docsFile(const QString &name, const QByteArray &contentType)
{
    // The page is given the admin token, so it may load nothing from elsewhere, and nothing may frame it.
    const QByteArray policy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
                              "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    return {.body = QResource(":/http/" + name).uncompressedData().replace("@VERSION@", BRIDGEMCP_VERSION),
            .contentType = contentType,
            .headers = {{"Content-Security-Policy", policy}}};
}

} // namespace bridge
