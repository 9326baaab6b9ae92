import './home.css';
import { Copy, FolderUp, Pencil, Plug } from 'lucide-react';
import { Link } from 'wouter';
import { copy, IconButton } from '../components/buttons.tsx';
import { useSession } from '../session/session.tsx';
import { urls } from '../shell/urls.ts';

export function FirstSteps() {
  const { authenticated, canWrite, prefix } = useSession();
  const url = `${location.origin}/mcp`;
  const header = authenticated ? ' --header "Authorization: Bearer TOKEN"' : '';
  const headers = authenticated ? { Authorization: 'Bearer TOKEN' } : undefined;
  const remote = `WIKI_URL=${location.origin} ${authenticated ? 'WIKI_TOKEN=TOKEN ' : ''}`;
  return (
    <div className="stack steps">
      <section className="card stack">
        <h2>
          <Plug /> Give an agent this wiki
        </h2>
        {authenticated && (
          <>
            <p>
              On the server, make a token for it. Its name will be the author of what it writes.
            </p>
            <Snippet text="wiki token create my-agent --role agent" />
          </>
        )}
        <p>In Claude Code:</p>
        <Snippet text={`claude mcp add --transport http wiki ${url}${header}`} />
        <p>In the settings of any other MCP client:</p>
        <Snippet
          text={JSON.stringify({ mcpServers: { wiki: { type: 'http', url, headers } } }, null, 2)}
        />
      </section>
      <section className="card stack">
        <h2>
          <FolderUp /> Import a folder of Markdown
        </h2>
        <p>Each file becomes a page, and the links between them keep working.</p>
        <Snippet text={`${remote}wiki import ./docs`} />
      </section>
      {canWrite && (
        <section className="card row">
          <h2>
            <Pencil /> Or write a page yourself
          </h2>
          <Link className="button primary" href={urls.create(prefix ? `${prefix}/` : '')}>
            New page
          </Link>
        </section>
      )}
    </div>
  );
}

function Snippet({ text }: { text: string }) {
  return (
    <div className="snippet">
      <pre>{text}</pre>
      <IconButton icon={Copy} label="Copy" onClick={() => copy(text, 'to the clipboard')} />
    </div>
  );
}
