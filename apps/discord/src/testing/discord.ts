import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { WebSocketServer } from 'ws';

// A loopback server with as much of Discord's REST API and gateway as the bot uses. It proves our side only.

const APPLICATION = '100000000000000001';
const userOf = (id) => ({ id, username: 'reader', discriminator: '0', avatar: null });
const channelOf = (id) => ({ id, type: 1, recipients: [userOf(id)] });

export async function discordStandIn({ closedInboxes = [] } = {}) {
  const requests = [];
  function answer({ path, body }) {
    if (path.endsWith('/gateway/bot')) {
      const session_start_limit = {
        total: 1000,
        remaining: 1000,
        reset_after: 1,
        max_concurrency: 1,
      };
      return [200, { url: `ws://${host}`, shards: 1, session_start_limit }];
    }
    if (path.endsWith('/commands'))
      return [
        200,
        body.map((command, index) => ({
          ...command,
          id: `${index + 1}`,
          application_id: APPLICATION,
        })),
      ];
    if (path.endsWith('/callback')) return [204];
    if (path.endsWith('/users/@me/channels')) return [200, channelOf(body.recipient_id)];
    if (closedInboxes.some((id) => path.includes(id)))
      return [403, { code: 50007, message: 'Cannot send messages to this user' }];
    return [
      200,
      {
        ...body,
        id: APPLICATION,
        channel_id: /channels\/(\d+)/.exec(path)?.[1] ?? APPLICATION,
        author: userOf(APPLICATION),
        type: 0,
      },
    ];
  }
  const server = createServer(async (incoming, response) => {
    const request = {
      path: decodeURIComponent(incoming.url.split('?')[0]),
      body: await json(incoming).catch(() => undefined),
    };
    requests.push(request);
    const [status, body] = answer(request);
    response
      .writeHead(status, body ? { 'Content-Type': 'application/json' } : {})
      .end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;

  const gateway = new WebSocketServer({ server });
  let sequence = 0;
  const dispatch = (t, d) => {
    for (const socket of gateway.clients)
      socket.send(JSON.stringify({ op: 0, s: ++sequence, t, d }));
  };
  gateway.on('connection', (socket) => {
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 45_000 } }));
    socket.on('message', (data) => {
      const { op } = JSON.parse(data);
      if (op === 1) socket.send(JSON.stringify({ op: 11 }));
      if (op !== 2) return;
      const application = { id: APPLICATION, flags: 0 };
      dispatch('READY', {
        v: 10,
        user: userOf(APPLICATION),
        guilds: [],
        session_id: 's',
        resume_gateway_url: `ws://${host}`,
        application,
      });
    });
  });
  onTestFinished(() => {
    for (const socket of gateway.clients) socket.terminate();
    server.close();
    server.closeAllConnections();
  });

  /** Sends a slash command, and returns the flags of the first response and the message that ends up shown. */
  async function command(user, name, options = {}) {
    const token = `interaction-${sequence}-token`;
    dispatch('INTERACTION_CREATE', {
      id: `${200000000000000000n + BigInt(sequence)}`,
      application_id: APPLICATION,
      type: 2,
      token,
      version: 1,
      user: userOf(user),
      channel: channelOf(user),
      app_permissions: '0',
      entitlements: [],
      authorizing_integration_owners: {},
      data: {
        id: '1',
        name,
        type: 1,
        options: Object.entries(options).map(([key, value]) => ({ name: key, type: 3, value })),
      },
    });
    return vi.waitUntil(
      () => {
        const [first, edit] = requests
          .filter(({ path }) => path.includes(token))
          .map(({ body }) => body);
        const shown = first?.type === 4 ? first.data : edit;
        return shown && { ...shown, flags: first.data.flags };
      },
      { timeout: 20_000, interval: 10 },
    );
  }

  return { api: `http://${host}/api`, requests, command };
}
