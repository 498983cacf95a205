#include "mcpserver/http/http_message.h"

#include "guard/core/json_writer.h"

namespace bridge {

HttpResponse errorResponse(HttpStatus status, const QString &code, const QString &message)
{
    return {status, JsonWriter().beginObject().key("code").text(code).key("error").text(message).endObject().bytes()};
}

} // namespace bridge
