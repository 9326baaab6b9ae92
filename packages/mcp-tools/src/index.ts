export { type Selection, selectTools } from './catalogue.ts';
export { createMcpServer, type McpOptions } from './server.ts';
