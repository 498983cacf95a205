#pragma once

#include "app/supervision/server_supervisor.h"
#include "app/widgets/badge.h"

namespace bridge {

inline Pill serverPill(const ServerSupervisor &server)
{
    if (server.state() == ServerState::Running)
        return {server.stateText(), Token::Ok, Glyph::Ok};
    if (server.state() == ServerState::Failed)
        return {server.stateText(), Token::Refused, Glyph::Warning};
    return {server.stateText(), Token::Muted};
}

} // namespace bridge
