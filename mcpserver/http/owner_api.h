#pragma once

#include "guard/core/cancellation.h"
#include "mcpserver/http/http_message.h"

namespace bridge {

class Workspace;

struct ApiCall {
    Workspace &workspace;
    const HttpRequest &request;
    QString subject; // The id or name in the path.
    const Cancellation &cancellation;
};

// The routes that need the admin token. They block, and throw Failure or BadRequest.
namespace owner_api {

HttpResponse stats(const ApiCall &call);
HttpResponse limits(const ApiCall &call);
HttpResponse listSources(const ApiCall &call);
HttpResponse addSource(const ApiCall &call);
HttpResponse refreshSource(const ApiCall &call);
HttpResponse removeSource(const ApiCall &call);
HttpResponse changeTable(const ApiCall &call);
HttpResponse listCalls(const ApiCall &call);
HttpResponse mcpConfig(const ApiCall &call);

} // namespace owner_api
} // namespace bridge
