export const modernVersion = '2026-07-28';

export const rpc = (method, params = {}, id = 1) => ({ jsonrpc: '2.0', id, method, params });
export const queryCall = (sql, id) => rpc('tools/call', { name: 'query', arguments: { sql } }, id);
export const toolReply = (result) => JSON.parse(result.content[0].text);

export const initialize = (protocolVersion = '2025-11-25') =>
  rpc('initialize', { protocolVersion, capabilities: {}, clientInfo: { name: 'legacy client', version: '1' } });

export function modern(message, version = modernVersion) {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': version,
    'io.modelcontextprotocol/clientCapabilities': {},
    'io.modelcontextprotocol/clientInfo': { name: 'modern client', version: '1' },
  };
  return { ...message, params: { ...message.params, _meta } };
}

// The body and headers of a modern request over HTTP.
export function modernPost(message, headers = {}) {
  const name = message.params.name ? { 'Mcp-Name': message.params.name } : {};
  return {
    body: modern(message),
    headers: { 'MCP-Protocol-Version': modernVersion, 'Mcp-Method': message.method, ...name, ...headers },
  };
}
